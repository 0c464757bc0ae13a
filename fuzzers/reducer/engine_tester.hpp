// Tests candidates with an engine against the interpreter, in worker processes.
#pragma once

#include <functional>
#include <memory>

#include "fuzzers/reducer/tester.hpp"
#include "oracles/compare/compare.hpp"

namespace cilfuzz::reducer {

/// Each run that hangs has to be waited for. These are still many times what a run takes that does not.
inline constexpr compare::Limits kHastyLimits{.compilation = Seconds(0.05), .patience = 0.05};

/// Whether the interpreter finished the second program, and that touches no open behaviour that the first
/// does not.
bool is_as_well_defined(const compare::Reference& original, const compare::Reference& candidate);

/// Whether the second is a failure of the first one's kind: for an exception the same classes, and for a
/// crash the same place. Each is of one engine.
bool fails_alike(const compare::Comparison& original, const compare::Comparison& candidate);

/// One miscompilation prints a wrong number in one program, and throws, loops or faults in another. Otherwise
/// the engine itself broke, or only the real CPU goes wrong.
bool shows_wrong_code(const compare::Verdict& failure, const compare::Reference& reference);

/// Lets a candidate run for somewhat longer than the original, since removing code can make a loop endless.
uint64_t step_limit_after(const compare::Reference& original);

/// Judges that outlast a reduction, and may have the runtime running already.
struct SharedJudges {
  std::shared_ptr<compare::FileJudge> hasty;  ///< It has kHastyLimits, and trusts shared processes.
  std::shared_ptr<compare::FileJudge> careful;
};

class EngineTester final : public Tester {
 public:
  /// `failure` is the original's comparison with `engine`. `path` is where assemblies that it refers to are
  /// sought. If the lineup has a baseline, that must stay right.
  EngineTester(compare::JudgeOptions options, verdict::Runtime engine, compare::Comparison failure,
               std::string path, size_t jobs = 1, std::function<void()> while_waiting = {});

  /// If set, it is what this makes of a candidate that has to fail.
  std::function<cil::Module(cil::Module)> rewrite;

  size_t width() const override { return judges_.size() * batch_; }
  std::vector<bool> still_fail(std::span<const cil::Module> candidates) override;
  size_t foresight() const override;
  void foresee(std::span<const cil::Module> candidates) override;
  bool is_understood() const override { return failure_.reference.is_understood; }
  std::string output_of(const cil::Module& program) override;
  bool avoids_unusual_il() const override;
  bool take_for_well_defined(bool does) override;
  bool confirm(const cil::Module& result) override;

  /// On a real runtime, it uses these in place of its own.
  void share(SharedJudges judges);
  /// From now on, one class of exception is as good as another.
  void ignore_classes() { ignores_classes_ = true; }
  /// From now on it tests on this engine; and if the original shows wrong code, any wrong result will do.
  void widen(verdict::Runtime engine);
  /// Whether a program that is well defined fails on another engine as the original does on this one.
  bool fails_on(const verdict::EngineSpec& engine, const cil::Module& program);

 private:
  void make_judges(size_t count, const compare::JudgeOptions& options);
  cil::Module to_test(const cil::Module& candidate) const { return rewrite ? rewrite(candidate) : candidate; }
  compare::FileCase case_of(const cil::Module& candidate, const verdict::EngineSpec& engine) const;
  bool finish(compare::FileJudge& judge) const;

  compare::JudgeOptions careful_options_;
  verdict::Runtime engine_;
  compare::Comparison failure_;
  std::string path_;
  std::function<void()> while_waiting_;
  /// A real runtime runs candidates in a shared process, and is soon taken to hang.
  bool is_hasty_ = avoids_unusual_il();
  size_t batch_ = 1;  ///< Candidates for each judge.
  bool skips_checks_ = false;
  bool is_widened_ = false;
  bool ignores_classes_ = false;
  std::vector<std::shared_ptr<compare::FileJudge>> judges_;
  std::shared_ptr<compare::FileJudge> confirmer_;
};

/// None if the runtime refuses the program, which is no reason to end a reduction.
std::optional<compare::Comparison> finish_candidate(compare::FileJudge& judge);

/// What the interpreter prints for a program that has had probes added.
std::string probed_output(compare::FileJudge& judge, const std::string& path, const cil::Module& program,
                          const compare::Reference& original);

}  // namespace cilfuzz::reducer
