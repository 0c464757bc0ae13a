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

/// Puts a wrong program in the folder `pending`, and returns its path.
std::string leave_pending(const store::OutFolder& out, const verdict::Runtime& engine,
                          const cil::Module& program);
/// Those that were left there by a probe of one of the lineup's kinds of engine, the smallest first.
std::vector<campaign::SuiteProgram> left_by_probe(const std::string& out, const compare::Lineup& lineup);

}  // namespace cilfuzz::cli
