// Reads how a run went from what the process of an outside runtime left behind.
#pragma once

#include "oracles/external/process.hpp"
#include "oracles/verdict/observation.hpp"

namespace cilfuzz::verdict {

Observation observation_of(external::Completion completion, View view);

}  // namespace cilfuzz::verdict
