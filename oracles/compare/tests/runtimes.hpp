// The built-in engines, for the tests of the harness.
#pragma once

#include <string>
#include <vector>

#include "oracles/compare/compare.hpp"
#include "oracles/engines/engines.hpp"

namespace cilfuzz::compare {

inline Runtime runtime_named(std::string_view name) {
  static const engines::Registry registry({engines::jit_engine_type()});
  return registry.resolve(name);
}

inline Lineup lineup_of(const std::vector<std::string>& names) {
  Lineup lineup;
  for (const std::string& name : names) lineup.engines.push_back(runtime_named(name));
  return lineup;
}

/// As `diff` would.
inline Comparison compare_text(const std::string& text, const Lineup& lineup) {
  return FileJudge({.lineup = lineup, .always_check = true})
      .compare({.path = "test.il", .content = text, .engines = lineup.specs()})
      .value();
}

}  // namespace cilfuzz::compare
