// Which failures a campaign reduces. A reduction costs as much as a hundred programs, so a frequent bug must
// not get one each time; but a rare bug must not be lost among its failures either.
//
// So each failure is first put in a *stratum*: the set of the groups so far that could account for it. One
// that no group accounts for is always reduced, and the strata share a budget evenly, however many failures
// each has.
#pragma once

#include <map>
#include <vector>

#include "fuzzers/campaign/findings/ledger.hpp"

namespace cilfuzz::campaign {

/// Indices of groups, in rising order.
using Stratum = std::vector<size_t>;

/// The groups whose symptom a failure has, whose guilty pass was on, and whose shape its program holds.
Stratum stratum_of(const triage::Failure& failure, const triage::Shape& program,
                   const std::vector<FindingGroup>& groups);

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

class Rations {
 public:
  /// `effort` is the campaign's time so far, summed over its jobs.
  bool allows_screen(verdict::Seconds effort) const;
  bool allows_reduction(const Stratum& stratum, verdict::Seconds effort) const;

  void note_screen(verdict::Seconds cost) { screening_ += cost; }
  void note_reduction(const Stratum& stratum, verdict::Seconds cost, bool found_new_group);

 private:
  struct Account {
    verdict::Seconds spent{};
    unsigned repeats = 0;  ///< Reductions since the last that found a new group.
  };

  std::map<Stratum, Account> accounts_;
  verdict::Seconds screening_{};
};

}  // namespace cilfuzz::campaign
