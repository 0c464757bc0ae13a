// What the differential target needs of the fuzzer that it is linked with.
#pragma once

#include "fuzzers/targets/checks/block_feedback.hpp"
#include "jit/feedback.hpp"

namespace cilfuzz::targets {

inline constexpr size_t kCounters = jit::kFeedbackCounters + kBlockCounters;

/// Increments one of kCounters counters, which the fuzzer treats as it does an edge.
void count(size_t counter);

/// Called after each run: whether the input should run again, in which case the counters have been cleared.
bool wants_second_run();

}  // namespace cilfuzz::targets
