// The small mistakes that ci/mutants makes. A rule knows nothing of types, so some of its changes do not
// compile.
#pragma once

#include <span>

#include "ci/mutants.d/source.hpp"

namespace cilfuzz::mutants {

struct Change {
  Span span;
  /// In place of the span. It has the mistake if `kSwitch` is true, and otherwise means what the span did.
  std::string text;
};

inline constexpr std::string_view kSwitch = "MUTANT";

struct Rule {
  std::string_view name;
  std::optional<Change> (*apply)(const Source& source, size_t at);
};

std::span<const Rule> all_rules();

}  // namespace cilfuzz::mutants
