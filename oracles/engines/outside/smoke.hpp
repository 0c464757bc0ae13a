// The trivial programs that a runtime gets before any other.
#pragma once

#include "oracles/engines/outside/launch.hpp"
#include "oracles/engines/outside/settings.hpp"
#include "oracles/verdict/engine.hpp"

namespace cilfuzz::engines {

inline constexpr std::string_view kSmokeOutput = "42\n";
inline constexpr verdict::Budget kSmokeBudget{.cpu_time = Seconds(15), .output = size_t{1} << 20};

cil::Module smoke_program();

/// Has the runtime print the size of a pointer, and its architecture. `guess` stands for what it cannot say.
vm::Target ask_target(const Launch& launch, const Settings& settings, const vm::Target& guess);

}  // namespace cilfuzz::engines
