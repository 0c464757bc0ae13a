// Which bugs a job keeps out of its next programs, so that the rest of the engine gets tested without paying
// for one failure after another.
#pragma once

#include <map>
#include <vector>

#include "fuzzers/campaign/plan.hpp"
#include "fuzzers/store/store.hpp"

namespace cilfuzz::campaign {

/// Of the programs, for a bug to be frequent.
inline constexpr uint64_t kFrequentIsOneIn = 16;

bool is_frequent(const store::Bucket& bucket, const store::Summary& summary);

/// Those that are rare for the sake of a known bug, for a guided campaign to try all the same. Each failure
/// of the bug gives its features a rest, so a bug that is seldom met hides little of the compiler.
generator::FeatureSet features_to_unavoid(const Plan& plan, const store::Summary& summary);

class Avoidance {
 public:
  /// Notes time that went on peeling a bucket's bug, or on waiting for its hang.
  void charge(size_t bucket, Seconds toll) { tolls_[bucket] += toll; }
  /// Those that are frequent and have a narrow cure, and those that have cost more than an equal share of
  /// `spare_time`.
  std::vector<triage::Signature> bugs(const store::Summary& summary, Seconds spare_time) const;

 private:
  std::map<size_t, Seconds> tolls_;
};

}  // namespace cilfuzz::campaign
