// The supervisor's half of a trial: one worker, asked again after each death until there is an answer.
#pragma once

#include <optional>

#include "fuzzers/campaign/trial.hpp"

namespace cilfuzz::campaign {

class Job {
 public:
  /// The trace, if there is one, must outlast it.
  explicit Job(const Plan& plan, coverage::Trace* trace = nullptr)
      : worker_(trial_handler(plan, kLimits, trace)), starts_processes_(plan.starts_processes()) {}

  /// The last trial must have been collected.
  void start(TrialRequest request);
  /// The trial if it is over, without waiting. Whatever went wrong in it is part of the result.
  std::optional<Trial> collect();
  /// Starts a trial and waits for it.
  Trial run(TrialRequest request);

  const TrialRequest& request() const { return request_; }
  workers::Worker& worker() { return worker_; }

 private:
  static constexpr compare::Limits kLimits{};

  /// The harness itself has failed. Its program is asked for once more, to be saved.
  std::optional<Trial> give_up(verdict::Observation what_happened);

  workers::Worker worker_;
  bool starts_processes_;
  TrialRequest request_;
  std::optional<Trial> wreck_;  ///< A failure of the harness, waiting for its program.
};

}  // namespace cilfuzz::campaign
