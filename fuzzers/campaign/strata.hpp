// What can be told of a failure without reducing it: which of the groups so far could account for it.
#pragma once

#include <vector>

#include "fuzzers/campaign/findings/ledger.hpp"

namespace cilfuzz::campaign {

/// Indices of groups, in rising order.
using Stratum = std::vector<size_t>;

/// The groups whose symptom a failure has, whose guilty pass was on, and whose shape its program holds.
Stratum stratum_of(const triage::Failure& failure, const triage::Shape& program,
                   const std::vector<FindingGroup>& groups);

/// How the runs part, without numbers: mostly, which exception was missed or thrown.
std::string symptom_of(const triage::Failure& failure);

/// Narrows a stratum by running the program again with passes switched off, at the cost of one trial.
class Screen {
 public:
  Screen(const triage::Failure& failure, const Stratum& stratum, const std::vector<FindingGroup>& groups);

  /// None if there is nothing to be learnt.
  const std::vector<verdict::EngineSpec>& engines() const { return engines_; }

  struct Result {
    Stratum stratum;
    /// The failure without the guilty passes, if that is what no group accounts for.
    const verdict::Verdict* other_bug = nullptr;
  };
  /// `failures` are those of the trial on engines().
  Result weigh(const std::vector<verdict::Verdict>& failures) const;

 private:
  struct Suspect {
    size_t group = 0;
    bool has_pass = false;
    /// Without its pass, on which the failure goes; or else without any pass, on which it stays.
    std::string engine;
  };

  std::string add_engine(const verdict::EngineSpec& engine);

  std::vector<verdict::EngineSpec> engines_;
  std::vector<Suspect> suspects_;
  std::string without_guilty_passes_;
};

/// The engine without the guilty pass of each group that a good part of the programs so far have shown. Such
/// a bug hides others, and its failures take time.
verdict::EngineSpec without_frequent_bugs(verdict::EngineSpec engine, const std::vector<FindingGroup>& groups,
                                          uint64_t programs);

}  // namespace cilfuzz::campaign
