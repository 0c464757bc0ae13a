// The worker's half of a campaign: one seed becomes a program, and the program a comparison.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "fuzzers/campaign/plan.hpp"
#include "fuzzers/guide/guide.hpp"
#include "oracles/coverage/trace.hpp"

namespace cilfuzz::campaign {

store::Coverage measure_coverage(const generator::Program& program,
                                 std::span<const interpreter::MethodCoverage> executed);

/// As in a TrialRequest.
struct LaterProgram {
  generator::Options program;
  guide::Recipe recipe;

  static auto fields(auto& self) { return std::tie(self.program, self.recipe); }
};

struct TrialRequest {
  generator::Options program;
  std::vector<verdict::EngineSpec> engines;
  /// The programs that this worker gets next, for an engine that wants batches.
  std::vector<LaterProgram> upcoming;
  std::vector<workers::Death> deaths;  ///< Of the workers that have had this request before.
  bool is_only_printed = false;
  std::vector<triage::Rewrite> detours;  ///< Applied to the program first.
  /// If it has a parent, the program is bred from that, and `program` says what new code may use.
  guide::Recipe recipe;
  bool wants_program = false;  ///< In the harvest.

  static auto fields(auto& self) {
    return std::tie(self.program, self.engines, self.upcoming, self.deaths, self.is_only_printed,
                    self.detours, self.recipe, self.wants_program);
  }
};

TrialRequest request_for(const Plan& plan, uint64_t seed);

struct Trial {
  store::Coverage coverage;
  std::optional<generator::FeatureSet> mix;  ///< If the program was generated whole.
  bool touched_open_behaviour = false;
  // On any engine. See compare::Verdict.
  bool has_old_failure = false;
  bool has_fix = false;
  bool is_untested = false;  ///< The baseline got no line right.
  /// If that did not get to the program's end, or got most lines wrong.
  std::optional<verdict::EngineSpec> blocked_baseline;
  bool is_wasted = false;  ///< The baseline hung, or got most lines wrong.
  std::string doubt;       ///< Why it is inconclusive, if it is.
  bool has_reached_engine = false;

  guide::Harvest harvest;
  std::string assembly;  ///< Of a program that was bred.

  // Only for a program that failed.
  std::optional<compare::Comparison> failed;
  std::string il;
  std::string il_without_detours;  ///< If it had any.

  /// With their program, but no path and no history.
  std::vector<triage::Failure> failures(const TrialRequest& request, const compare::Lineup& lineup) const;

  static auto fields(auto& self) {
    return std::tie(self.coverage, self.mix, self.touched_open_behaviour, self.has_old_failure, self.has_fix,
                    self.is_untested, self.blocked_baseline, self.is_wasted, self.doubt, self.failed, self.il,
                    self.il_without_detours, self.has_reached_engine, self.harvest, self.assembly);
  }
};

/// Answers an encoded TrialRequest with an encoded Trial.
workers::Worker::Handler trial_handler(const Plan& plan, compare::Limits limits, coverage::Trace* trace);

/// A trial in which the generator or the harness failed, and not an engine.
Trial harness_failure(verdict::Observation what_happened);

}  // namespace cilfuzz::campaign
