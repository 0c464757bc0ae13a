#include "fuzzers/campaign/summary.hpp"

#include <algorithm>

#include "oracles/verdict/text.hpp"

namespace cilfuzz::campaign {

void Summary::add(const Trial& trial, uint64_t seed) {
  ++programs;
  coverage += trial.coverage;
  if (trial.touched_open_behaviour) ++open_behaviour;
  if (!trial.failures.empty()) ++failing;
  if (trial.doubt.empty()) return;

  constexpr size_t kMaxReasons = 100;
  ++inconclusive;
  std::string reason = trial.doubt;
  if (doubts.size() >= kMaxReasons && !doubts.contains(verdict::without_numbers(reason)))
    reason = "other reasons";
  ++doubts.try_emplace(verdict::without_numbers(reason), DoubtGroup{0, reason, seed}).first->second.programs;
}

std::vector<DoubtGroup> Summary::doubts_by_frequency() const {
  std::vector<DoubtGroup> sorted;
  for (const auto& entry : doubts) sorted.push_back(entry.second);
  std::stable_sort(sorted.begin(), sorted.end(),
                   [](const DoubtGroup& a, const DoubtGroup& b) { return a.programs > b.programs; });
  return sorted;
}

}  // namespace cilfuzz::campaign
