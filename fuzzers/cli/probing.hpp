// A probe with its progress on the screen, for `probe` and for `fuzz`.
#pragma once

#include "fuzzers/campaign/campaign.hpp"
#include "fuzzers/cli/stop_signals.hpp"
#include "fuzzers/probe/probe.hpp"

namespace cilfuzz::cli {

/// Throws LimitExceeded if a signal arrives.
probe::Conformance probe_with_progress(const verdict::Runtime& runtime, size_t jobs,
                                       const StopSignals& signals);

/// Probes each command that has no engine file, and keeps the lineup to what that can do. With a baseline it
/// is the baseline that is probed, so that what the engine has lost is still tested. Returns the programs
/// that failed, or none if there was nothing to probe.
std::optional<std::vector<campaign::SuiteProgram>> probe_bare_commands(compare::Lineup& lineup, size_t jobs,
                                                                       const StopSignals& signals);

}  // namespace cilfuzz::cli
