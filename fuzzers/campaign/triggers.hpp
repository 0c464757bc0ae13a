// Learns which features of the generator lead to a bug. Each program has a mix of its own, so those are the
// ones in whose absence the bug is rarest.
#pragma once

#include <deque>
#include <set>

#include "fuzzers/generator/generator.hpp"

namespace cilfuzz::campaign {

class Triggers {
 public:
  /// Of a generated program, and the bugs that it has shown.
  void note(const generator::FeatureSet& mix, const std::set<size_t>& buckets);

  /// Without the likeliest triggers of a bug, as many as make it rare, and the features that need them. A
  /// wrong guess gathers evidence against itself, and gives way to the next.
  generator::FeatureSet without_triggers_of(size_t bucket, generator::FeatureSet features) const;

 private:
  std::deque<std::pair<generator::FeatureSet, std::set<size_t>>> latest_;
};

}  // namespace cilfuzz::campaign
