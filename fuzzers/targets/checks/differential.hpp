// The comparison that libFuzzer and AFL++ drive. It is that of `cilfuzz diff`, but in the fuzzer's own
// process, where the fuzzer sees the compiler's edges and catches its crashes.
#pragma once

#include <string_view>
#include <vector>

#include "fuzzers/targets/checks/block_feedback.hpp"
#include "fuzzers/targets/checks/tally.hpp"
#include "oracles/compare/compare.hpp"

namespace cilfuzz::targets {

struct Difference : InternalError {
  using InternalError::InternalError;
};

class DifferentialCheck {
 public:
  /// `engines` are separated by spaces; with none it is the default. Throws BadInput.
  DifferentialCheck(std::string_view engines, const verdict::Feedback& feedback);

  /// Throws Difference, with its explanation and the command that replays it.
  Fate operator()(std::string_view program);

  /// Whether every engine runs in a process of its own, so that a wrong one cannot harm the fuzzer.
  bool is_isolated() const;

  /// Runs some generated programs, and ignores the results. The runtime loads the core library's classes on
  /// first use, and a fuzzer would credit those edges to whichever input came first.
  void warm_up();

 private:
  compare::Lineup lineup_;  ///< The default engine is also in it, for warm_up().
  std::unique_ptr<BlockFeedback> blocks_;
  verdict::Breadcrumb breadcrumb_;
  compare::Judge judge_;
};

/// With the engines in CILFUZZ_ENGINES. If those are wrong, it says why and ends the process.
DifferentialCheck check_from_environment(const verdict::Feedback& feedback);

}  // namespace cilfuzz::targets
