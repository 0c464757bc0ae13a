// Tests candidates with an engine against the interpreter, in worker processes.
#pragma once

#include <deque>

#include "fuzzers/reducer/tester.hpp"
#include "oracles/verdict/isolation.hpp"

namespace cilfuzz::reducer {

/// Whether the interpreter finished the second program, and that touches no open behaviour that the first
/// does not.
bool is_as_well_defined(const verdict::Reference& original, const verdict::Reference& candidate);

/// Whether the second is a failure of the first one's kind: for an exception the same classes, and for a
/// crash the same place. Each is of one engine.
bool fails_alike(const verdict::Comparison& original, const verdict::Comparison& candidate);

/// One miscompilation prints a wrong number in one program, and throws, loops or faults in another. Otherwise
/// the engine itself broke, or only the real CPU goes wrong.
bool shows_wrong_code(const verdict::Verdict& failure);

/// Lets a candidate run for somewhat longer than the original, since removing code can make a loop endless.
uint64_t step_limit_after(const verdict::Reference& original);

class EngineTester final : public Tester {
 public:
  /// `failure` is the original's comparison with `engine`. `path` is where assemblies that it refers to are
  /// sought.
  EngineTester(verdict::EngineSpec engine, verdict::Comparison failure, std::string path, size_t jobs,
               verdict::Limits limits, const std::function<void()>& while_waiting = {});

  size_t width() const override { return judges_.size() * batch_; }
  std::vector<bool> still_fail(std::span<const Candidate> candidates) override;
  bool is_understood() const override { return failure_.reference.is_understood; }
  std::string output_of(const std::string& text) override;
  bool fears_corners() const override;
  bool confirm(const Candidate& result) override;

  /// From now on it tests on this engine; and if the original shows wrong code, any wrong result will do.
  void widen(verdict::EngineSpec engine);

  /// The comparison, if a valid program fails on another engine as the original does on this one.
  std::optional<verdict::Comparison> failure_on(const verdict::EngineSpec& engine, const std::string& text);

 private:
  void make_judges(size_t count, const verdict::JudgeOptions& options);
  verdict::FileCase case_of(const std::string& text, std::vector<verdict::EngineSpec> engines) const;
  std::optional<verdict::Comparison> finish(verdict::FileJudge& judge) const;

  verdict::EngineSpec engine_;
  verdict::Comparison failure_;
  std::string path_;
  verdict::JudgeOptions careful_options_;
  std::function<void()> while_waiting_;
  /// An outside runtime runs candidates in a shared process, and is soon taken to hang.
  bool is_hasty_ = false;
  size_t batch_ = 1;  ///< Candidates for each judge.
  bool is_widened_ = false;
  std::deque<verdict::FileJudge> judges_;
};

/// None if the runtime refuses the program, which is no reason to end a reduction.
std::optional<verdict::Comparison> finish_candidate(verdict::FileJudge& judge);

/// What the interpreter prints for a program that has had probes added.
std::string probed_output(verdict::FileJudge& judge, const std::string& path, const std::string& text,
                          const verdict::Reference& original);

}  // namespace cilfuzz::reducer
