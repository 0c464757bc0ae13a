// One job of a campaign. It takes a seed through its trial, and then each failure through an inquiry. Only
// one of its workers is busy at a time.
//
// An old bug that stops the baseline early, or spoils what it prints from then on, would hide the rest of the
// program. So such a program has a second trial, with the detours that the lane has found round such bugs.
// Once a bug has wasted too much of the time, programs get its detour, or its switch, from the start.
#pragma once

#include <deque>
#include <set>

#include "fuzzers/campaign/avoidance.hpp"
#include "fuzzers/campaign/campaign.hpp"
#include "fuzzers/campaign/guidance.hpp"
#include "fuzzers/campaign/job.hpp"
#include "fuzzers/campaign/triggers.hpp"

namespace cilfuzz::campaign {

class Lane {
 public:
  /// `source` is the campaign's name.
  Lane(const Options& options, const store::OutFolder& out, buckets::Ledger& ledger, Guidance& guidance,
       const store::Summary& summary, std::string source);

  struct Result {
    uint64_t seed = 0;
    guide::Recipe recipe;
    Trial trial;
    guide::Cost cost;
    std::set<size_t> buckets;  ///< Of its failures.
    uint64_t reductions = 0;
    uint64_t unattributed = 0;
    std::string pending;  ///< The program's file, if a failure is unattributed.
    Seconds elapsed{};
    std::set<std::string> modes;  ///< That its engines ran in.
  };

  /// It must have none left. The first is started at once.
  void assign(const std::vector<uint64_t>& seeds);
  /// Returns false if it has none left.
  bool start_next();
  /// The result if the seed is done, without waiting. Throws BadInput if something cannot be saved.
  std::optional<Result> collect();
  /// What can be said of its seed now, if it has one. The lane is of no further use.
  std::optional<Result> abandon();

  /// Null if it has no seed.
  workers::Worker* busy_worker();
  Seconds trial_time() { return job_.worker().cpu_time(); }
  Seconds triage_time() const { return inquiry_.cpu_time() + scout_.cpu_time(); }

 private:
  enum class Step : uint8_t { Idle, Trial, Detour, SecondTrial, Inquiry };

  void choose_what_to_avoid();
  generator::Options program_for(uint64_t seed, const guide::Pedigree& pedigree) const;
  void start(uint64_t seed, std::span<const uint64_t> upcoming);
  void advance();
  void take_trial(Trial trial);
  void take_second_trial(Trial trial);
  void seek_detour(const verdict::EngineSpec& baseline);
  void collect_detour();
  void start_second_trial();
  void take_failures();
  std::vector<triage::EarlierProgram> history_for(const triage::Failure& failure) const;
  std::vector<triage::EarlierProgram> earlier_in_same_mode(const triage::Failure& failure) const;
  bool is_given_by_seed() const {
    return request_.recipe.source == guide::Source::Fresh && request_.detours.empty();
  }
  Seconds spare_time() const;
  void start_inquiry();
  void close_inquiry(const buckets::Attribution& attribution);
  Result finish();
  void charge_tolls();
  std::string replay_of_failure() const;
  std::string pending_name() const;
  std::string rewritten_name() const;

  const Options& options_;
  const store::OutFolder& out_;
  const store::Summary& summary_;
  std::string source_;
  Guidance& guidance_;
  std::unique_ptr<coverage::Trace> trace_;
  Job job_;
  buckets::Inquiry inquiry_;
  triage::Triager scout_;  ///< Finds the detours.
  std::vector<triage::Rewrite> detours_;
  std::vector<triage::Rewrite> thrifty_detours_;  ///< Those that were found for a wasted trial.
  Seconds wasted_time_{};
  bool is_latest_wasted_ = false;
  Step step_ = Step::Idle;
  std::deque<uint64_t> seeds_;   ///< Those that are not started.
  std::vector<uint64_t> batch_;  ///< All that were assigned together.
  Avoidance avoidance_;
  Triggers triggers_;
  // In this batch.
  std::vector<triage::Signature> avoided_;
  generator::FeatureSet harmless_features_ =
      generator::FeatureSet::all();  ///< For the seeds that are spared.
  Seconds triage_time_before_{};
  std::deque<triage::EarlierProgram> history_;  ///< See triage::Failure.
  TrialRequest request_;
  Stopwatch stopwatch_;
  Result result_;
  std::vector<triage::Failure> failures_;  ///< Still to be dealt with. The inquiry is into the last.
};

}  // namespace cilfuzz::campaign
