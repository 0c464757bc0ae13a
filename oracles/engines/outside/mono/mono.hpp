// The engine `mono`: Mono's JIT, or with the option `interp` its interpreter.
#pragma once

#include "oracles/engines/outside/host.hpp"

namespace cilfuzz::engines::mono {

verdict::EngineType engine_type(std::shared_ptr<EngineFiles> files);
Conventions conventions();

// What it makes of the methods that a run of the program reaches.
std::string machine_code(const Launch& launch, const cil::Module& program, const vm::Target& target);
std::string interpreter_code(const Launch& launch, const cil::Module& program);

}  // namespace cilfuzz::engines::mono
