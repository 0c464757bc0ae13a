// What steers a reduction, and what it gives.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>

#include "reference-runtime/cil/verifier.hpp"

namespace cilfuzz::reducer {

struct Progress {
  std::string_view pass;
  size_t instructions = 0;  ///< In the whole file.
  uint64_t candidates = 0;  ///< Those that were tested. The cache and the verifier turn away many more.
};

struct Options {
  /// What the program's outside references are checked against, beginning with the core library.
  cil::Libraries libraries;
  /// Leaves out the passes that merge or rename methods, so that those of the original can still be told.
  bool keeps_methods = false;
  /// Prefers a longer program if it uses fewer unusual operations. That is for telling bugs apart, not for
  /// reading.
  bool prefers_plain_code = false;

  /// Names what a program has and should not. No step brings in one that the best so far lacks.
  std::function<std::set<std::string>(const cil::Module&)> unwanted_in;

  /// Called with each program that is better than the last.
  std::function<void(const cil::Module&)> improved;
  /// Called after each test. It may throw Interrupted.
  std::function<void(const Progress&)> tested;
};

struct Reduction {
  cil::Module best;
  uint64_t candidates = 0;
  bool is_complete = true;  ///< It was not stopped.
};

size_t instruction_count(const cil::Module& program);

}  // namespace cilfuzz::reducer
