// A process of an outside runtime that runs single methods of its library.
#pragma once

#include <memory>
#include <string_view>

#include "oracles/engines/outside/launch.hpp"
#include "oracles/verdict/engine.hpp"

namespace cilfuzz::engines {

/// Lender.cs, compiled.
std::string_view lender_assembly();

/// It starts its process when it is first asked something, and again if that dies.
std::unique_ptr<verdict::Lender> create_lender(const Launch& launch);

}  // namespace cilfuzz::engines
