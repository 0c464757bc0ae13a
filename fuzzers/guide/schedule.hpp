// Shares a campaign's time among ways of making programs, by the new blocks that each has found lately for a
// second of it.
#pragma once

#include <span>
#include <vector>

#include "reference-runtime/support/time.hpp"

namespace cilfuzz::guide {

class Schedule {
 public:
  explicit Schedule(size_t ways) : ways_(ways) {}

  /// Of the first `among`, the one that is furthest behind its share. Even one that finds nothing has some.
  size_t next(size_t among) const;
  void note(size_t way, Seconds cost, size_t new_blocks);

 private:
  /// Later programs weigh more in both.
  struct Way {
    double cost = 0;
    double gain = 0;

    double rate() const { return cost > 0 ? gain / cost : 0; }
  };

  std::vector<Way> ways_;
  Seconds total_{};
};

}  // namespace cilfuzz::guide
