// Failures that show only after other programs have run in the same process, as those of a cache do.
#pragma once

#include "fuzzers/reducer/reducer.hpp"
#include "fuzzers/triage/triage.hpp"

namespace cilfuzz::triage {

/// Programs that run one after another in a new process, and of which the last fails.
class Sequence {
 public:
  /// With as few of the latest programs of its history as will make it fail again. None if none will.
  static std::optional<Sequence> that_repeats(const Failure& failure, const compare::Lineup& lineup);
  /// None if it passes.
  static std::optional<Sequence> of(const Repro& repro, const std::string& path,
                                    const compare::Lineup& lineup);

  /// Drops the programs that it does not need, and reduces the rest. Returns false if it was stopped.
  bool reduce(const reducer::Options& options);

  const cil::Module& last() const { return programs_.back(); }
  const compare::Comparison& comparison() const { return comparison_; }
  Repro repro() const;

 private:
  class Tester;

  Sequence(const compare::Lineup& lineup, std::string path, verdict::EngineSpec engine)
      : lineup_(&lineup), path_(std::move(path)), engine_(std::move(engine)) {}

  /// Takes these programs as its own if the last fails, and as its own last did.
  bool try_out(std::vector<cil::Module> programs);

  const compare::Lineup* lineup_;
  std::string path_;
  verdict::EngineSpec engine_;
  std::vector<cil::Module> programs_;
  compare::Comparison comparison_;  ///< Of the last.
};

/// Whether a failure is of a bug that needs other programs: each one's earlier programs make the other fail,
/// and it passes by itself.
bool shares_its_history(const Failure& failure, const Suspect& suspect, const compare::Lineup& lineup);

}  // namespace cilfuzz::triage
