// The tables of `switch` that are about as long as a word has bits. A compiler may turn one with few targets
// into a test of one bit, or test for its commonest target first.
#pragma once

#include <algorithm>
#include <vector>

#include "fuzzers/generator/random.hpp"

namespace cilfuzz::generator {

/// Each target has an entry, and one of them has most. There are at most ten.
template <class Target>
std::vector<Target> wide_table(Random& random, std::vector<Target> targets) {
  const size_t size = random.pick({31U, 32U, 32U, 33U, 63U, 64U, 64U, 65U});
  std::swap(targets.front(), targets[random.below(targets.size())]);
  std::vector<Target> table(size - 3 * (targets.size() - 1), targets.front());
  // The others may keep to the lower half, where a narrower word would do for them.
  const size_t span = random.coin() ? std::min<size_t>(8, table.size()) : table.size();
  for (size_t other = 1; other < targets.size(); ++other) {
    for (int count = random.between(1, 3); count > 0; --count)
      table.insert(table.begin() + random.below(span + 1), targets[other]);
  }
  table.resize(size, targets.front());
  return table;
}

}  // namespace cilfuzz::generator
