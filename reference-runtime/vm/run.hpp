// Runs one program from start to end, on whichever engine owns the VM.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::vm {

enum class Ending : uint8_t {
  Exited,              ///< Main returned, or the program called Environment.Exit.
  UnhandledException,  ///< `exception` is its class, and `reason` its message.
  Unsupported,
  LimitExceeded,
  Fault,          ///< A GuestFault, or a complaint of the heap checker.
  InternalError,  ///< One of the engine's or the runtime's own assertions failed.
};

struct RunResult {
  Ending ending = Ending::Exited;
  int32_t exit_code = 0;  ///< Exited only.
  std::string output;
  std::string error_output;
  std::string exception;
  std::string reason;               ///< One line, for every ending but Exited.
  std::string report;               ///< GuestFault::report
  std::string assertion;            ///< InternalError only: which one failed.
  std::vector<std::string> stack;   ///< Where it ended, innermost first: "Program::Main IL_0004".
  bool observed_collector = false;  ///< Heap::was_observed()
};

/// The program should have passed cil::validate(). Throws BadInput if it has no entry point, or no method as
/// `options.method` describes.
RunResult run_program(Vm& vm, const cil::Module& program, RunOptions options = {});

}  // namespace cilfuzz::vm
