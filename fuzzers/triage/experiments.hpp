// Runs variations of one failing program: rewritten, or on the engine with other options.
#pragma once

#include <map>
#include <optional>

#include "fuzzers/reducer/reducer.hpp"
#include "fuzzers/triage/triage.hpp"

namespace cilfuzz::triage {

/// What experiments run on. Its processes last from one failure to the next.
class Bench {
 public:
  explicit Bench(const compare::Lineup& runtimes);

  const compare::Lineup lineup;

  /// Quickly, and perhaps in a process that other programs have used. None if the program is refused.
  std::optional<compare::Comparison> run(const compare::FileCase& file);
  /// As `diff` would.
  compare::Comparison run_afresh(const compare::FileCase& file);

  /// Those that run() and run_afresh() use.
  const reducer::SharedJudges& judges() const { return judges_; }

  /// Of the processes that are still there. The kernel has added that of the others to their parent's.
  Seconds cpu_time() const;

  /// This one; or, if the failure has a baseline of its own, one with that.
  Bench& suited_to(const Failure& failure);

 private:
  reducer::SharedJudges judges_;
  std::map<std::string, std::unique_ptr<Bench>> with_baselines_;
};

class Experiments {
 public:
  /// `reference` is that of the program, which is well defined. `path` is as in a Failure.
  Experiments(Bench& bench, std::string path, cil::Module program, compare::Reference reference);

  struct Result {
    compare::Comparison comparison;
    size_t places = 0;  ///< That the rewrite on trial changed.
  };

  const cil::Module& program() const { return file_.module(); }

  /// None if the guards do not keep the program's meaning, or the run is inconclusive. They may change
  /// nothing.
  std::optional<Result> run(const verdict::EngineSpec& engine, std::span<const Rewrite> guards = {});
  /// The same with one more rewrite. None if that changes nothing.
  std::optional<Result> run_with(const Rewrite& rewrite, const verdict::EngineSpec& engine,
                                 std::span<const Rewrite> guards = {});

  /// The others take a slow run for a hang. The guards must have been tried.
  compare::Comparison run_patiently(const verdict::EngineSpec& engine, std::span<const Rewrite> guards);

  /// Of a program with another meaning. None unless that is valid and well defined.
  std::optional<compare::Comparison> run_another(cil::Module program, const verdict::EngineSpec& engine,
                                                 std::span<const Rewrite> rewrites);

  /// The rewrites that each make the program pass.
  std::vector<Rewrite> cures(const verdict::EngineSpec& engine);

 private:
  bool is_valid(const cil::Module& changed);
  cil::Module guarded(std::span<const Rewrite> guards) const;
  std::optional<Result> run_rewritten(cil::Module rewritten, const verdict::EngineSpec& engine,
                                      size_t places);

  Bench& bench_;
  std::string path_;
  compare::ProgramFile file_;
  compare::Reference reference_;
};

/// Gives a run that was spared the checking mode the marks of one that was not.
void keep_marks(const compare::Reference& checked, compare::Reference& spared);

/// The engine with a pass switched off, or in its mode without optimisation for kOptimizer. None if that pass
/// is not on.
std::optional<verdict::Runtime> without_pass(const verdict::Runtime& engine, std::string_view pass);

/// The engine with every other switch off.
verdict::EngineSpec with_only(const verdict::Runtime& engine, const std::vector<std::string>& passes);

}  // namespace cilfuzz::triage
