// Finds a way round a bug that stops a program early or spoils most of its output, so that the rest of the
// program can be judged.
#pragma once

#include "fuzzers/triage/experiments.hpp"

namespace cilfuzz::triage {

/// See Triager.
std::optional<Rewrite> find_detour(const Roadblock& roadblock, const compare::Lineup& lineup);

}  // namespace cilfuzz::triage
