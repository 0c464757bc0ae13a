// What the differential target needs of the fuzzer that it is linked with.
#pragma once

#include <cstddef>

namespace cilfuzz::targets {

/// Increments one of jit::kFeedbackCounters counters, which the fuzzer treats as it does an edge.
void count(size_t counter);

/// Called after each run: whether the input should run again, in which case the counters have been cleared.
bool wants_second_run();

}  // namespace cilfuzz::targets
