// A fuzzing campaign. The supervisor hands one seed at a time to each worker, and does nothing itself but
// count and write files: it never generates, runs or reduces a program, so nothing that a program does can
// end it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fuzzers/campaign/seeds.hpp"
#include "fuzzers/campaign/summary.hpp"

namespace cilfuzz::campaign {

struct Options {
  TrialPlan plan;
  /// If not, an unfinished campaign is resumed whatever its seed was.
  bool is_seed_given = true;
  std::optional<uint64_t> runs;  ///< How many seeds all shards cover together.
  std::optional<verdict::Seconds> time;
  Shard shard;
  size_t jobs = 1;
  std::string out;
  std::vector<std::string> known;  ///< See KnownFindings.
  std::string cilfuzz;             ///< How replay commands name the binary.
};

class Observer {
 public:
  virtual ~Observer() = default;

  /// Called after each program, and many times a second in any case.
  virtual void progress(const Summary& summary) = 0;
  /// Called for each new finding, once it is on disk.
  virtual void found(const FindingGroup& group) = 0;
  /// If this becomes true, the campaign ends at once, and the programs still running are not counted.
  virtual bool wants_to_stop() const = 0;
};

/// Throws BadInput if the folders cannot be read or written.
Summary run_campaign(const Options& options, Observer& observer);

}  // namespace cilfuzz::campaign
