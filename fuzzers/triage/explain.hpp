// Turns one failing program into a finding: repeated, reduced, and put through the experiments.
#pragma once

#include "fuzzers/triage/experiments.hpp"

namespace cilfuzz::triage {

// See Triager.
std::optional<Finding> explain(const Failure& failure, Bench& bench);
std::optional<Finding> study(const Repro& repro, const verdict::EngineSpec& named_engine, Bench& bench);

}  // namespace cilfuzz::triage
