// The probe's small programs, with which a gate on a command begins. Such a runtime may get through few
// programs of the usual size, and a small one that fails is soon reduced.
#pragma once

#include "fuzzers/campaign/plan.hpp"
#include "fuzzers/campaign/suite.hpp"

namespace cilfuzz::campaign {

/// Those that keep to the plan. None unless it has a baseline, and an engine that is a command.
std::vector<SuiteProgram> exercises_for(const Plan& plan);

}  // namespace cilfuzz::campaign
