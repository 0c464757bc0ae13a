// A copy of some of a method's code, on its way to another place.
#pragma once

#include "fuzzers/editing/edits.hpp"

namespace cilfuzz::editing {

/// Its labels and switch tables are still those of the method that it came from.
struct Cutting {
  /// The span must hold every label that it uses.
  Cutting(const cil::MethodBody& source, Span span);

  /// Gives the code labels of `body`, and gives `body` its clauses, as the innermost. The code must then be
  /// inserted.
  Code plant(cil::MethodBody& body) &&;

  Code code;
  std::vector<std::vector<cil::Label>> switch_tables;
  std::vector<cil::ExceptionClause> clauses;
};

}  // namespace cilfuzz::editing
