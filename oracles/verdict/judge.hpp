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

#include "oracles/interpreter/interpreter.hpp"
#include "oracles/verdict/engine.hpp"
#include "oracles/verdict/limits.hpp"
#include "oracles/verdict/registry.hpp"
#include "oracles/verdict/verdict.hpp"

namespace cilfuzz::verdict {

/// Whether an outside runtime may run a program in a process that others have used, which is much faster.
enum class Sharing : uint8_t {
  Never,
  Confirmed,  ///< A difference stands only if it also shows in a process of the program's own.
  Trusted,
};

struct JudgeOptions {
  Limits limits;
  /// Runs the checking mode on every program, and not only before reporting a difference.
  bool always_check = false;
  bool coverage = false;
  Feedback feedback;  ///< For each engine.
  Sharing sharing = Sharing::Never;
  /// The engine that says what a program should do. The oracle still decides whether it is well defined.
  std::string reference{kOracleName};
};

struct Case {
  const cil::Module& program;  ///< Valid, and with an entry point.
  const vm::RunOptions& options;
  std::span<const EngineSpec> engines;
  std::span<const Death> deaths;       ///< Of the workers that have had this case before.
  uint64_t steps = kNoStepLimit;       ///< A limit for the oracle, if it is below that of the options.
  bool is_known_well_defined = false;  ///< Then a difference stands without the checking mode.
  /// The programs of the next cases, which an engine may run together with this one.
  std::span<const cil::Module> upcoming;
};

class Judge {
 public:
  Judge(JudgeOptions options, Breadcrumb& breadcrumb);

  Comparison compare(const Case& subject);

  /// What the oracle executed in the last comparison, if JudgeOptions::coverage is set.
  const std::vector<interpreter::MethodCoverage>& coverage() const { return coverage_; }

 private:
  Reference consult_oracle(const Case& subject);
  /// Returns whether it finished. If not, the comparison says so.
  bool consult_reference(const Case& subject, Comparison& comparison, Budget budget);
  Budget budget_after(const cil::Module& program, const Reference& reference, Seconds oracle_time) const;
  void anticipate(const Case& subject);
  Engine& engine_for(const EngineSpec& spec);
  Verdict try_engine(const Case& subject, size_t index, const Reference& reference, Budget budget);
  Observation run_engine(const Case& subject, uint32_t run, const EngineSpec& spec, Budget budget);
  /// Whether the program is well defined. If it is not, the comparison is changed to say why.
  bool check(const Case& subject, const Observation& unchecked, Comparison& comparison);
  template <class Run>
  Observation supervised(const Case& subject, uint32_t run, Seconds allowance, const Run& body);

  JudgeOptions options_;
  Breadcrumb& breadcrumb_;
  interpreter::Interpreter oracle_;
  std::map<const EngineType*, std::unique_ptr<Engine>> engines_;
  std::vector<interpreter::MethodCoverage> coverage_;
};

/// Whether to ask for the comparison again, with this death added to the earlier ones. If not, the death
/// belongs to no run: it is the harness's own.
bool can_resume_after(const Death& death, std::span<const Death> earlier);

}  // namespace cilfuzz::verdict
