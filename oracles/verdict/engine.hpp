// An engine as the harness sees it: a program goes in, and an observation comes out.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "oracles/verdict/engine_spec.hpp"
#include "oracles/verdict/observation.hpp"
#include "oracles/workers/breadcrumb.hpp"
#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::verdict {

using workers::Breadcrumb;

inline constexpr uint64_t kNoStepLimit = UINT64_MAX;

struct Budget {
  uint64_t fuel = kNoStepLimit;  ///< In steps, each about one IL instruction.
  /// An engine need not enforce this. If it does not, its worker is killed a little later.
  Seconds cpu_time = kNoTimeLimit;
  Seconds compilation = kNoTimeLimit;  ///< For any one stage of compiling one method.

  /// Neither this run nor a later one in the worker needs a file or a process, so the engine may bar them.
  bool may_confine = false;

  // Only for an engine that runs programs in another process.
  Seconds backstop = kNoTimeLimit;  ///< Reaching this before `cpu_time` is a limit, and not a hang.
  size_t output = SIZE_MAX;         ///< In bytes.
  bool may_share_process = false;   ///< With other programs, which could then affect the result.
  bool expects_exceptions = false;  ///< Some of the programs that are anticipated end with one.
  std::string_view trace;           ///< The path of a coverage::Trace that is to get the blocks that run.
};

/// Receives the number of a counter to increment.
using Feedback = std::function<void(size_t counter)>;

/// One serves every spec with its name, so the options may change from run to run at no cost.
class Engine {
 public:
  virtual ~Engine() = default;

  /// The result depends on nothing that ran before. Throws BadInput if the program has no entry point, or no
  /// method as `options.method` describes.
  virtual Observation run(const EngineSpec& spec, const cil::Module& program, vm::RunOptions options,
                          Budget budget) = 0;

  /// These programs end, and are about to be run, each with this budget. An engine may run them together now.
  virtual void anticipate(const EngineSpec& /*spec*/, std::span<const cil::Module* const> /*programs*/,
                          Budget /*budget*/) {}

  /// For every later run. An engine that keeps no counters for a coverage-guided fuzzer ignores it.
  virtual void set_feedback(const Feedback& /*feedback*/) {}
};

/// Runs single calls of a runtime's own library, with arguments that its compiler cannot see.
class Lender {
 public:
  virtual ~Lender() = default;

  // These throw Unsupported if the runtime does not answer.

  /// The files that hold its library.
  virtual std::vector<std::string> assemblies() = 0;
  /// `method` is as library::reflection_name() gives it. The result is empty if there is no such method.
  virtual vm::BorrowedResult call(std::string_view method, std::string_view arguments) = 0;
};

}  // namespace cilfuzz::verdict
