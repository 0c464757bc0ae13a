// What a campaign has seen so far. Its size does not grow with the number of programs.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "fuzzers/campaign/trial.hpp"

namespace cilfuzz::campaign {

/// The failures that share a signature.
struct FindingGroup {
  std::string id;
  std::string signature;
  bool is_known = false;  ///< Then it is not new, and nothing was saved.
  uint64_t programs = 0;

  // Of the first failure.
  verdict::DifferenceKind kind{};
  std::string engine;
  uint64_t seed = 0;
  std::string explanation;
  std::string folder;
  std::string replay;
};

/// The inconclusive programs whose reasons differ only in numbers.
struct DoubtGroup {
  uint64_t programs = 0;
  std::string reason;  ///< Of the first.
  uint64_t seed = 0;
};

struct Summary {
  std::vector<std::string> engines;
  uint64_t first_seed = 0;

  uint64_t programs = 0;
  uint64_t failing = 0;
  uint64_t inconclusive = 0;
  uint64_t open_behaviour = 0;
  Coverage coverage;
  std::vector<FindingGroup> groups;
  std::map<std::string, DoubtGroup> doubts;

  verdict::Seconds elapsed{};
  verdict::Seconds cpu_time{};  ///< Workers included. Set when the campaign ends.
  bool interrupted = false;

  /// Counts the program. Its failures are for the caller to group.
  void add(const Trial& trial, uint64_t seed);
  size_t new_findings() const;
  /// The most frequent first.
  std::vector<DoubtGroup> doubts_by_frequency() const;
};

}  // namespace cilfuzz::campaign
