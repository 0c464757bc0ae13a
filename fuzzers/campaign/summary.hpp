// What a campaign has seen so far. Its size does not grow with the number of programs.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "fuzzers/campaign/findings/ledger.hpp"
#include "fuzzers/campaign/trial.hpp"

namespace cilfuzz::campaign {

/// The inconclusive programs whose reasons differ only in numbers.
struct DoubtGroup {
  uint64_t programs = 0;
  std::string reason;  ///< Of the first.
  uint64_t seed = 0;
};

struct Summary {
  std::vector<std::string> engines;
  std::vector<std::string> versions;    ///< Of each.
  std::vector<std::string> known_bugs;  ///< The ids of those that it steers clear of.
  uint64_t first_seed = 0;

  uint64_t programs = 0;
  uint64_t failing = 0;
  uint64_t inconclusive = 0;
  uint64_t open_behaviour = 0;
  Coverage coverage;
  std::vector<FindingGroup> groups;
  std::map<std::string, DoubtGroup> doubts;

  /// Failures that were not reduced, and that no one group accounts for.
  uint64_t unattributed = 0;
  uint64_t triaged = 0;
  verdict::Seconds triage_time{};
  /// The programs, in files, whose triage an interruption cut short, though no group accounts for them.
  std::vector<std::string> pending;

  verdict::Seconds elapsed{};
  verdict::Seconds cpu_time{};  ///< Workers included.
  bool interrupted = false;
  bool was_resumed = false;  ///< Then all the counts and times include those from before.

  /// Counts the program. Its failures are for the caller to group.
  void add(const Trial& trial, uint64_t seed);
  size_t new_findings() const { return count_new(groups); }
  /// The most frequent first.
  std::vector<DoubtGroup> doubts_by_frequency() const;
};

}  // namespace cilfuzz::campaign
