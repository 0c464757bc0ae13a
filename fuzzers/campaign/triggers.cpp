#include "fuzzers/campaign/triggers.hpp"

#include <algorithm>

#include "fuzzers/campaign/avoidance.hpp"

namespace cilfuzz::campaign {
namespace {

using generator::Feature;
using generator::FeatureInfo;
using generator::FeatureSet;

struct Sample {
  FeatureSet mix;
  bool fails = false;
};

double failure_rate(const std::vector<Sample>& samples) {
  const auto failures = std::count_if(samples.begin(), samples.end(), std::mem_fn(&Sample::fails));
  return static_cast<double>(failures) / static_cast<double>(std::max<size_t>(samples.size(), 1));
}

std::optional<Feature> likeliest_trigger(const std::vector<Sample>& samples, const FeatureSet& features) {
  const double usual_rate = failure_rate(samples);
  std::optional<Feature> trigger;
  double lowest_rate = usual_rate;
  for (const FeatureInfo& row : generator::feature_table()) {
    // One more program, at the usual rate, favours the feature that most programs have done without.
    double programs = 1;
    double failures = usual_rate;
    for (const Sample& sample : samples) {
      if (sample.mix.has(row.feature)) continue;
      ++programs;
      failures += sample.fails ? 1 : 0;
    }
    if (features.has(row.feature) && failures / programs < lowest_rate)
      std::tie(trigger, lowest_rate) = std::pair(row.feature, failures / programs);
  }
  return trigger;
}

FeatureSet without(Feature unwanted, const FeatureSet& features) {
  FeatureSet left;
  for (const FeatureInfo& row : generator::feature_table()) {
    if (row.feature != unwanted && features.has(row.feature) && left.has_what_is_needed_by(row))
      left.add(row.feature);
  }
  return left;
}

}  // namespace

void Triggers::note(const FeatureSet& mix, const std::set<size_t>& buckets) {
  constexpr size_t kMostKept = 512;
  latest_.emplace_back(mix, buckets);
  if (latest_.size() > kMostKept) latest_.pop_front();
}

FeatureSet Triggers::without_triggers_of(size_t bucket, FeatureSet features) const {
  // A bug that needs no feature would otherwise take them all away.
  constexpr int kMostTriggers = 3;
  std::vector<Sample> samples;
  for (const auto& [mix, buckets] : latest_) samples.push_back({mix, buckets.contains(bucket)});
  for (int count = 0; count < kMostTriggers && failure_rate(samples) * kFrequentIsOneIn >= 1; ++count) {
    const std::optional<Feature> trigger = likeliest_trigger(samples, features);
    if (!trigger) break;
    features = without(*trigger, features);
    std::erase_if(samples, [&](const Sample& sample) { return sample.mix.has(*trigger); });
  }
  return features;
}

}  // namespace cilfuzz::campaign
