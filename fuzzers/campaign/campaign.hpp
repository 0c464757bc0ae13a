// A fuzzing campaign, which joins the stages in a loop: a Plan goes in, and a store::Summary comes out.
//
// The supervisor hands one seed at a time to each worker, and does nothing itself but count and write files:
// it never generates, runs or reduces a program, so nothing that a program does can end it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fuzzers/campaign/exercises.hpp"
#include "fuzzers/campaign/plan.hpp"
#include "fuzzers/campaign/seeds.hpp"
#include "fuzzers/campaign/selftest.hpp"
#include "fuzzers/campaign/suite.hpp"
#include "oracles/coverage/block_map.hpp"

namespace cilfuzz::campaign {

/// What is under way at the end of a campaign's time has this much longer.
inline constexpr Seconds kGrace{3};

struct Options {
  Plan plan;
  /// If not, an unfinished campaign is resumed whatever its seed was.
  bool is_seed_given = true;
  std::optional<uint64_t> runs;  ///< How many seeds all shards cover together.
  std::optional<Seconds> time;
  Stopwatch stopwatch;  ///< That the time is measured by.
  Shard shard;
  size_t jobs = 1;
  std::string out;
  std::vector<std::string> known;  ///< See buckets::KnownFindings.
  std::string cilfuzz;             ///< How replay commands name the binary.

  coverage::BlockFinder find_blocks = nullptr;  ///< Without one, nothing is traced.
  /// What earlier programs have reached decides the next, so a seed no longer says which program runs.
  bool is_guided = false;
  std::string corpus;             ///< The folder, if it is not the one in `out`.
  std::vector<std::string> aims;  ///< See coverage::blocks_aimed_at().
  std::vector<SuiteProgram> suite;
  // These take the place of the first seeds. A campaign has at most one of the two.
  std::vector<SuiteProgram> probed;     ///< Those that failed in a probe.
  std::vector<SuiteProgram> exercises;  ///< They get no more than half of the time.
};

class Observer {
 public:
  virtual ~Observer() = default;

  /// Called after each program, and many times a second in any case.
  virtual void progress(const store::Summary& summary) = 0;
  /// Called for each new finding, once it is on disk.
  virtual void found(const store::Bucket& bucket) = 0;
  /// If this becomes true, the campaign ends at once, and the programs still running are not counted.
  virtual bool wants_to_stop() const = 0;
};

/// Throws BadInput if the folders cannot be read or written.
store::Summary run_campaign(const Options& options, Observer& observer);

}  // namespace cilfuzz::campaign
