// The translation to C++ as an engine under test.
#pragma once

#include "oracles/engines/outside/installations.hpp"
#include "oracles/verdict/registry.hpp"

namespace cilfuzz::engines {

verdict::EngineType aot_engine_type(std::shared_ptr<EngineFiles> files);

}  // namespace cilfuzz::engines
