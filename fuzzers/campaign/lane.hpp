// One job of a campaign. It takes a seed through its trial, and then each failure through screen and triage.
// Only one of its workers is busy at a time.
#pragma once

#include <deque>
#include <set>

#include "fuzzers/campaign/campaign.hpp"
#include "fuzzers/campaign/job.hpp"
#include "fuzzers/campaign/rations.hpp"
#include "fuzzers/triage/triager.hpp"

namespace cilfuzz::campaign {

/// What the lanes of a campaign share.
struct Office {
  const Options& options;
  const KnownFindings& known;
  const OutFolder& out;
  std::string source;  ///< The campaign's name.
  Summary& summary;
  Ledger ledger{out, known, options.cilfuzz, summary.groups};
  Rations rations{options.plan.has_outside_engine()};
};

class Lane {
 public:
  explicit Lane(Office& office) : office_(office), job_(office.options.plan) {}

  struct Result {
    uint64_t seed = 0;
    Trial trial;
    std::set<size_t> groups;  ///< Of its failures.
    uint64_t unattributed = 0;
  };

  /// It must have none left. The first is started at once.
  void assign(std::vector<uint64_t> seeds);
  /// Returns false if it has none left.
  bool start_next();
  /// The result if the seed is done, without waiting. Throws BadInput if something cannot be saved.
  std::optional<Result> collect();

  /// Null if it has no seed.
  verdict::Worker* busy_worker();
  /// The program's file, if a failure that no group accounts for is being reduced.
  std::optional<std::string> pending() const;
  /// Of its trials, and of the triage that has ended.
  verdict::Seconds cpu_time() { return job_.worker().cpu_time() + triage_time_; }

 private:
  enum class Step : uint8_t { Idle, Trial, Screen, Triage };

  void start(uint64_t seed, std::vector<uint64_t> upcoming);
  void advance();
  void take_up(Trial trial);
  void consider();
  void weigh(const Trial& screened);
  void reduce_or_attribute();
  void record(triage::Report report);
  void attribute();
  /// Ends the work on a failure. `outcome` is for the log.
  void close(std::string_view outcome);
  std::string replay_of_failure() const;
  std::string pending_name() const;
  Rations::Account account() const;
  verdict::Seconds effort() const;

  Office& office_;
  Job job_;
  triage::Triager triager_;
  verdict::Seconds triage_time_{};
  Step step_ = Step::Idle;
  std::deque<uint64_t> seeds_;  ///< Those that are not started.
  TrialRequest request_;
  Result result_;
  /// Those still to be dealt with. The rest of the members are of the last.
  std::vector<triage::Failure> failures_;
  Stratum stratum_;
  std::optional<Screen> screen_;
  verdict::Seconds cpu_before_screen_{};
};

}  // namespace cilfuzz::campaign
