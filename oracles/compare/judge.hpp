// Runs one program on the oracle and on each engine, and compares them. A Judge lives in a worker.
//
// Any of its runs may kill that worker. The supervisor then asks a new worker for the same comparison, and
// passes on the deaths so far. A run that is among them is not tried again: its death is its observation. So
// a crash goes through the same rules as a wrong number, and the engines after it still get their turn.
#pragma once

#include <map>
#include <memory>
#include <span>
#include <vector>

#include "oracles/compare/limits.hpp"
#include "oracles/compare/verdict.hpp"
#include "oracles/interpreter/interpreter.hpp"
#include "oracles/library/borrower.hpp"
#include "oracles/verdict/registry.hpp"

namespace cilfuzz::compare {

/// Whether an outside runtime may run a program in a process that others have used, which is much faster.
enum class Sharing : uint8_t {
  Never,
  /// A program that differs there is run again by itself. That run gives the verdict, unless it passes.
  Confirmed,
  Trusted,
};

struct JudgeOptions {
  Lineup lineup;
  Limits limits;
  /// Runs the checking mode on every program, and not only before reporting a difference.
  bool always_check = false;
  bool coverage = false;
  verdict::Feedback feedback;  ///< For each engine.
  Sharing sharing = Sharing::Never;
  bool may_confine = false;  ///< See Budget.
  /// Beside a baseline, outside runtimes first get this share of their time, so that a hang which both have
  /// costs little. One that makes a difference is waited for in full.
  double first_patience = 1;
  /// An engine that is right, and was not named with a mode, is also run in those that are always tried. The
  /// first in which it is wrong gives the verdict.
  bool tries_modes = false;
  std::string trace;  ///< See Budget. It is for the first run on each engine under test.
};

struct Case {
  const cil::Module& program;  ///< Valid, and with an entry point.
  const vm::RunOptions& options;
  std::span<const EngineSpec> engines;     ///< Of the lineup, with any options.
  std::span<const workers::Death> deaths;  ///< Of the workers that have had this case before.
  uint64_t steps = verdict::kNoStepLimit;  ///< A limit for the oracle, if it is below that of the options.
  bool is_known_well_defined = false;      ///< Then a difference stands without the checking mode.
  /// The programs of the next cases, which an engine may run together with this one.
  std::span<const cil::Module> upcoming;
  /// No engine gets it unless the oracle runs it, finds it well defined, and meets no open behaviour.
  bool must_be_determinate = false;
};

class Judge {
 public:
  Judge(JudgeOptions options, workers::Breadcrumb& breadcrumb);

  Comparison compare(const Case& subject);

  /// What the oracle executed in the last comparison, if JudgeOptions::coverage is set.
  const std::vector<interpreter::MethodCoverage>& coverage() const { return coverage_; }

 private:
  Reference consult_oracle(const Case& subject);
  /// On what the program should do on that runtime. This may throw Unsupported.
  library::Borrower::Task task_for(const Case& subject, const cil::Module& program, size_t engine = 0);
  vm::RunResult run_oracle(const Case& subject, const cil::Module& program, size_t engine = 0);
  /// Where the library of this engine is not that of the first, the expected result may not be either.
  void allow_for_library(const Case& subject, size_t index, uint32_t run, const Reference& reference,
                         Verdict& verdict);
  /// The class of the exception by which a command refused a part of the program. It takes two numbers.
  std::optional<std::string_view> find_refusal(const Case& subject, size_t index, uint32_t run,
                                               const Reference& reference, const Verdict& failure,
                                               Budget budget);
  /// The lineup's. Without one, the engines' own unoptimised mode stands in for an oracle that cannot run the
  /// program.
  std::optional<Runtime> reference_for(const Case& subject, const Observation& oracles) const;
  /// Returns whether it finished. If not, the comparison says so.
  bool consult_reference(const Case& subject, const Runtime& engine, Comparison& comparison, Budget budget);
  /// In place of check(), for a program that only the reference can run.
  void check_steadiness(const Case& subject, const Runtime& engine, Comparison& comparison, Budget budget);
  Budget budget_after(const cil::Module& program, const Reference& reference, Seconds oracle_time) const;
  void anticipate(const Case& subject);
  verdict::Engine& engine_for(const Runtime& runtime, bool is_baseline);
  Verdict try_modes(const Case& subject, size_t index, const Reference& reference, const Budget& budget);
  /// `engine` is the one with that index, in the mode of its `turn`.
  Verdict try_engine(const Case& subject, size_t index, size_t turn, const Runtime& engine,
                     const Reference& reference, Budget budget);
  /// On the engine, and on the baseline if there is one. It takes two numbers, from `run` on.
  Budget first_budget(const Runtime& engine, Budget budget) const;
  Verdict try_briefly_first(const Case& subject, uint32_t run, const Runtime& engine,
                            const Reference& reference, const Budget& budget);
  Verdict try_once(const Case& subject, uint32_t run, const Runtime& engine, const Reference& reference,
                   Budget budget);
  Observation run_engine(const Case& subject, uint32_t run, const Runtime& engine, Budget budget,
                         bool is_baseline = false);
  /// Whether the program is well defined. If it is not, the comparison is changed to say why.
  bool check(const Case& subject, const Observation& unchecked, Comparison& comparison);
  template <class Run>
  Observation supervised(const Case& subject, uint32_t run, Seconds allowance, const Run& body);

  JudgeOptions options_;
  workers::Breadcrumb& breadcrumb_;
  library::Borrower borrower_;
  interpreter::Interpreter oracle_;
  std::map<std::pair<const verdict::EngineType*, bool>, std::unique_ptr<verdict::Engine>> engines_;
  std::vector<interpreter::MethodCoverage> coverage_;
};

/// The engine that was asked for, with the mode that gave the verdict. See JudgeOptions::tries_modes.
EngineSpec failing_mode(const EngineSpec& asked, const Verdict& verdict);

/// Whether to ask for the comparison again, with this death added to the earlier ones. If not, the death
/// belongs to no run: it is the harness's own.
bool can_resume_after(const workers::Death& death, std::span<const workers::Death> earlier);

}  // namespace cilfuzz::compare
