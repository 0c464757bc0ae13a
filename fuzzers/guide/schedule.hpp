// Shares a campaign's time among ways of making programs, by the new blocks that each has found lately for a
// second of it. It is a stride scheduler: each way has a virtual clock, which runs the slower the more the
// way deserves, and the way whose clock is earliest goes next.
#pragma once

#include <span>
#include <vector>

#include "reference-runtime/support/time.hpp"

namespace cilfuzz::guide {

class Schedule {
 public:
  explicit Schedule(size_t ways) : ways_(ways) {}

  /// One of `open`, which is not empty. Even a way that finds nothing gets some turns. One that was not open
  /// has no claim to those that it missed.
  size_t next(std::span<const size_t> open);
  void note(size_t way, Seconds cost, size_t new_blocks);

 private:
  struct Way {
    // Later programs weigh more in both.
    double cost = 0;
    double gain = 0;
    Seconds clock{};

    double rate() const { return cost > 0 ? gain / cost : 0; }
  };

  /// Beside the best way, which has 1.
  double share_of(const Way& way) const;

  std::vector<Way> ways_;
  Seconds total_{};
  Seconds now_{};  ///< On the virtual clocks.
};

}  // namespace cilfuzz::guide
