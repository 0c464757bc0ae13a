// How the interpreter runs a program.
#pragma once

#include <cstdint>

namespace cilfuzz::interpreter {

/// What the checking mode changes between reruns, besides vm::RunOptions::variation. No well-defined program
/// can tell.
struct Variation {
  uint32_t stack_layout = 0;     ///< Each value gives frames and variables other addresses.
  bool high_stack = false;       ///< Puts the first frames near the top of the stack, as compiled code does.
  uint8_t fill = 0;              ///< For locals and `localloc` blocks that are not initialised.
  uint64_t nan = 0;              ///< If not 0, the float64 bits on which each new NaN's are based.
  uint8_t padding = 0;           ///< If not 0, what a struct has between its fields.
  bool exception_text = false;   ///< Replaces the messages and stack traces that the runtime writes.
  bool comparison_size = false;  ///< Keeps only the sign of a comparison of strings in a culture.
};

struct Options {
  uint64_t step_limit = UINT64_MAX;  ///< A longer run ends as vm::Ending::LimitExceeded.
  bool coverage = false;
  /// Checks every use of a pointer or a reference, and stops at undefined behaviour with vm::Ending::Fault.
  bool checking = false;
  Variation variation;  ///< In the checking mode only.
};

}  // namespace cilfuzz::interpreter
