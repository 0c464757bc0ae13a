#include "fuzzers/guide/schedule.hpp"

#include <algorithm>
#include <cmath>

namespace cilfuzz::guide {

size_t Schedule::next(std::span<const size_t> open) {
  const size_t earliest = std::ranges::min(open, {}, [&](size_t way) { return ways_[way].clock; });
  now_ = std::max(now_, ways_[earliest].clock);
  return earliest;
}

void Schedule::note(size_t way, Seconds cost, size_t new_blocks) {
  total_ += cost;
  // The last fifth of the time weighs as much as all before it, however long the campaign has run.
  const double weight = total_.count() * total_.count();
  Way& noted = ways_[way];
  noted.cost += weight * cost.count();
  // One lucky program finds a whole function, and says no more of the next than one that finds a few blocks.
  noted.gain += weight * std::log2(1.0 + static_cast<double>(new_blocks));
  noted.clock = std::max(noted.clock, now_) + cost / share_of(noted);
}

double Schedule::share_of(const Way& way) const {
  constexpr double kLeastShare = 0.15;
  const double best_rate = std::ranges::max(ways_, {}, &Way::rate).rate();
  const double merit = best_rate > 0 ? way.rate() / best_rate : 1;
  return std::max(merit * merit, kLeastShare);
}

}  // namespace cilfuzz::guide
