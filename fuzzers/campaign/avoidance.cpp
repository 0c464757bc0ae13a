#include "fuzzers/campaign/avoidance.hpp"

#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::campaign {

bool is_frequent(const store::Bucket& bucket, const store::Summary& summary) {
  constexpr uint64_t kFewest = 5;
  return bucket.programs >= std::max(kFewest, summary.programs / kFrequentIsOneIn);
}

std::vector<triage::Signature> Avoidance::bugs(const store::Summary& summary, Seconds spare_time) const {
  std::vector<triage::Signature> avoided;
  for (const store::Bucket& bucket : summary.buckets) {
    if (is_frequent(bucket, summary) && bucket.signatures.front().has_narrow_cure())
      avoided.push_back(bucket.signatures.front());
  }
  // At the start there is hardly any spare time.
  constexpr Seconds kFree{1};
  for (const auto& [bucket, toll] : tolls_) {
    if ((toll - kFree) * static_cast<double>(tolls_.size()) > spare_time)
      add_once(avoided, summary.buckets[bucket].signatures.front());
  }
  return avoided;
}

}  // namespace cilfuzz::campaign
