// Vectors, and the library's other structs that are only lanes of numbers: what values a program gives them,
// and code that makes such a value.
#pragma once

#include "fuzzers/reducer/session.hpp"
#include "oracles/library/datum.hpp"

namespace cilfuzz::reducer {

/// The functions that take a module take the best program, or a copy of it.
struct LibraryValue {
  Fragment expression;
  Instruction maker;  ///< The last of the expression, which says what its type is.
  library::Datum datum;
  /// As the interpreter last saw them, and as constant() takes them. Zeros if it never got there.
  std::vector<int64_t> lanes;

  cil::TypeId type(Module& program) const;
  StackKind lane_kind() const;
  /// Pushes the value.
  Code as_constant(Module& program) const;
  /// Stack: a number of lane_kind() -> a value of this type, with that in each lane.
  Code broadcast(Module& program) const;
};

/// An expression comes before its operands.
std::vector<LibraryValue> library_values_in(Session& session, const MethodEdits& site);

}  // namespace cilfuzz::reducer
