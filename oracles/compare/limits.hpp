// How long a run may go on.
#pragma once

#include <cstdint>

#include "oracles/verdict/engine.hpp"

namespace cilfuzz::compare {

using verdict::Budget;

/// A run that reaches one of these is inconclusive.
struct Limits {
  uint64_t steps = 1'000'000'000;
  Seconds cpu_time{600};  ///< The backstop, for each run.
  /// A stage of compiling a small method that takes longer than this is a hang.
  Seconds compilation{2};
  /// Scales the time after which a whole run is a hang.
  double patience = 1;
};

/// A bug that shows one time in fifty passes this many runs less than one time in a thousand.
inline constexpr int kRunsToRuleOutFlakiness = 350;

/// What one engine may spend on a program that the oracle finished. Spending more is a finding.
/// `oracle_time` may be wall-clock time: that is never less than CPU time, so load only adds to the budget.
Budget budget_for(const cil::Module& program, uint64_t oracle_steps, Seconds oracle_time);

/// For any one stage of compiling one method of the program.
Seconds compilation_allowance(const cil::Module& program, const Limits& limits = {});

}  // namespace cilfuzz::compare
