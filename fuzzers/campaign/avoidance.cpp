#include "fuzzers/campaign/avoidance.hpp"

#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::campaign {

bool is_frequent(const store::Bucket& bucket, const store::Summary& summary) {
  constexpr uint64_t kFewest = 5;
  return bucket.programs >= std::max(kFewest, summary.programs / kFrequentIsOneIn);
}

generator::FeatureSet features_to_unavoid(const Plan& plan, const store::Summary& summary) {
  constexpr uint64_t kProgramsOfRest = 200;
  // A failure that the baseline shares is put down to no bug, so nothing would ever rest.
  if (plan.lineup.baseline) return {};
  const auto counted = summary.sources.find(std::string(name_of(guide::Source::Unavoided)));
  const uint64_t programs = counted != summary.sources.end() ? counted->second : 0;
  generator::FeatureSet avoided;
  generator::FeatureSet resting;
  for (const Plan::Weakness& weakness : plan.known_bugs) {
    if (weakness.bug.features.empty()) continue;
    const generator::FeatureSet features = generator::parse_features(weakness.bug.features);
    avoided = avoided | features;
    const auto is_its = [&](const store::Bucket& it) { return it.is_known && it.id == weakness.bug.id; };
    const store::Bucket* bucket = find_first(summary.buckets, is_its);
    const bool hangs = weakness.bug.shown && weakness.bug.shown->kind == triage::Symptom::Kind::Hang;
    if (hangs || (bucket != nullptr && bucket->programs * kProgramsOfRest > programs))
      resting = resting | features;
  }
  return (avoided & plan.rare) - resting;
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
