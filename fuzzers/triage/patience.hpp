#pragma once

#include <cstddef>
#include <cstdint>

#include "reference-runtime/support/time.hpp"

namespace cilfuzz::triage {

/// When to give up on a reduction: once it has gone on for too long without halving the program. Each step
/// waits if the bug is a hang, so a limit on the whole would stop those just before their end.
class Patience {
 public:
  static constexpr Seconds kLimit{60};

  /// `instructions` is the size of the best program at `now`, the time since the reduction began.
  bool has_run_out(size_t instructions, Seconds now) {
    if (instructions < halved_to_ && instructions <= halved_to_ / 2) {
      halved_to_ = instructions;
      halved_at_ = now;
    }
    return now - halved_at_ > kLimit;
  }

 private:
  size_t halved_to_ = SIZE_MAX;
  Seconds halved_at_{};
};

}  // namespace cilfuzz::triage
