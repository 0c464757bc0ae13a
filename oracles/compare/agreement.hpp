// Who agrees with whom, when a program has run on several engines.
#pragma once

#include <string>
#include <vector>

#include "oracles/compare/verdict.hpp"

namespace cilfuzz::compare {

struct Agreement {
  /// Engines that did the same. The first begins with the reference. An inconclusive run is in none.
  std::vector<std::vector<std::string>> camps;
  /// At least two outside runtimes ran it, and all finished alike, and unlike the interpreter.
  bool oracle_is_suspect = false;

  /// Lines, each indented and ended; or nothing unless there are at least three runs and two camps.
  std::string describe(std::string_view indent) const;

  static auto fields(auto& self) { return std::tie(self.camps, self.oracle_is_suspect); }
};

Agreement agreement_in(const Comparison& comparison);

}  // namespace cilfuzz::compare
