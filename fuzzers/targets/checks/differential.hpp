// The comparison that libFuzzer and AFL++ drive. It is that of `cilfuzz diff`, but in the fuzzer's own
// process, where the fuzzer sees the compiler's edges and catches its crashes.
#pragma once

#include <string_view>
#include <vector>

#include "fuzzers/targets/checks/tally.hpp"
#include "oracles/compare/compare.hpp"

namespace cilfuzz::targets {

class DifferentialCheck {
 public:
  /// `engines` are separated by spaces; with none it is the default. Throws BadInput.
  DifferentialCheck(std::string_view engines, verdict::Feedback feedback);

  /// Throws InternalError at a difference, with its explanation and the command that replays it.
  Fate operator()(std::string_view program);

  /// Runs some generated programs, and ignores the results. The runtime loads the core library's classes on
  /// first use, and a fuzzer would credit those edges to whichever input came first.
  void warm_up();

 private:
  compare::Lineup lineup_;  ///< The default engine is also in it, for warm_up().
  verdict::Breadcrumb breadcrumb_;
  compare::Judge judge_;
};

/// With the engines in CILFUZZ_ENGINES. If those are wrong, it says why and ends the process.
DifferentialCheck check_from_environment(verdict::Feedback feedback);

}  // namespace cilfuzz::targets
