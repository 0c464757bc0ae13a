// What can be seen of one run from outside, in the same terms for every engine.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "oracles/workers/worker.hpp"

namespace cilfuzz::verdict {

enum class Outcome : uint8_t {
  // The program finished.
  Exited,
  UnhandledException,
  // The engine gave up.
  Unsupported,
  LimitExceeded,
  OutOfSteps,
  // The engine broke.
  Fault,      ///< The guest faulted the CPU, or damaged the heap.
  Assertion,  ///< One of the engine's own checks failed.
  Crash,      ///< The engine's process died.
  Hang,       ///< The engine's process had to be killed.
};

/// "unhandled-exception"
std::string_view name_of(Outcome outcome);

/// How much of a run can be seen, in falling order.
enum class View : uint8_t {
  Whole,
  /// Eight bits of the exit code, and no error output, since the runtime writes there too.
  Process,
  Command,  ///< Nor can an unhandled exception be told from another way to fail.
};

/// How an engine broke, in terms that do not vary from one program to the next.
struct Breakage {
  /// Of a crash.
  enum class Cause : uint8_t { None, Signal, Exit, Memory, AccessViolation, StackOverflow };

  Cause cause = Cause::None;
  int signal = 0;
  std::string stage;      ///< Of compiling, if the engine says.
  std::string assertion;  ///< Which check failed. It holds nothing of the program.

  bool operator==(const Breakage&) const = default;
  static auto fields(auto& self) { return std::tie(self.cause, self.signal, self.stage, self.assertion); }
};

/// "stack-overflow"
std::string_view name_of(Breakage::Cause cause);

struct Observation {
  Outcome outcome = Outcome::Exited;
  int32_t exit_code = 0;  ///< Of any but Exited, that of the process if it had one.
  std::string output;
  std::string error_output;
  std::string exception;  ///< The class of an unhandled exception.
  /// The program saw when the collector ran, which no two engines need agree on.
  bool observed_collector = false;
  View view = View::Whole;
  bool shared_process = false;  ///< Its process may have run other programs.
  Breakage breakage;
  std::string method;  ///< That was being compiled when the engine broke, if it says.

  // These explain a run, and are never compared.
  std::string reason;              ///< For every outcome but Exited. Of an exception, its message.
  std::string report;              ///< Of a fault: registers and disassembly. Of a process: its error output.
  std::vector<std::string> stack;  ///< Innermost first.

  bool finished() const { return outcome <= Outcome::UnhandledException; }
  bool gave_up() const { return outcome == Outcome::Unsupported || outcome == Outcome::LimitExceeded; }
  bool broke() const { return outcome >= Outcome::Fault; }
  /// How it ended, on one line: "exit code 3", "unhandled System.OverflowException".
  std::string ending() const;
  /// The stack and the report, each line indented and ended; or nothing.
  std::string details(std::string_view indent) const;

  static auto fields(auto& self) {
    return std::tie(self.outcome, self.exit_code, self.output, self.error_output, self.exception,
                    self.observed_collector, self.view, self.shared_process, self.breakage, self.method,
                    self.reason, self.report, self.stack);
  }
};

/// A crash or a hang; or a limit, if the death says nothing about the engine or came at the `backstop`.
Observation observation_of(const workers::Death& death, Seconds backstop);
/// For a worker that answers with an encoded Observation.
Observation observation_of(const workers::Reply& reply, Seconds backstop);

}  // namespace cilfuzz::verdict
