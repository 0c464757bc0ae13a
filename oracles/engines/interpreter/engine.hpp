// The interpreter as an engine like any other, for `run` and for the options of the runtime.
#pragma once

#include "oracles/verdict/registry.hpp"

namespace cilfuzz::engines {

verdict::EngineType interpreter_engine_type();

}  // namespace cilfuzz::engines
