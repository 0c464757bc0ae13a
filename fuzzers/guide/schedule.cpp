#include "fuzzers/guide/schedule.hpp"

#include <algorithm>
#include <cmath>

namespace cilfuzz::guide {

size_t Schedule::next(size_t among) const {
  double best_rate = 0;
  for (const Way& way : ways_) best_rate = std::max(best_rate, way.rate());
  const auto progress = [&](const Way& way) {
    constexpr double kLeastShare = 0.15;  // Of the best way's.
    const double merit = best_rate > 0 ? way.rate() / best_rate : 1;
    return way.cost / std::max(merit * merit, kLeastShare);
  };
  const auto behind = std::min_element(ways_.begin(), ways_.begin() + static_cast<ptrdiff_t>(among),
                                       [&](const Way& a, const Way& b) { return progress(a) < progress(b); });
  return static_cast<size_t>(behind - ways_.begin());
}

void Schedule::note(size_t way, Seconds cost, size_t new_blocks) {
  total_ += cost;
  // The last fifth of the time weighs as much as all before it, however long the campaign has run.
  const double weight = total_.count() * total_.count();
  ways_[way].cost += weight * cost.count();
  // One lucky program finds a whole function, and says no more of the next than one that finds a few blocks.
  ways_[way].gain += weight * std::log2(1.0 + static_cast<double>(new_blocks));
}

}  // namespace cilfuzz::guide
