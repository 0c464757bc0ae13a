// Binary operators on operands that nothing guards, so that those which can throw do.
#pragma once

#include <span>

#include "fuzzers/generator/method.hpp"

namespace cilfuzz::generator {

/// Some operators that a compiler could take for one another, such as `add`, `add.ovf` and `add.ovf.un`. Any
/// two values of the kind may be given to any of them. If they can throw, the method has taken that risk.
std::span<const Opcode> operator_family(Method& m, Kind kind);

/// Emits one of them, and leaves a value of the kind.
void apply_operator(Method& m, Kind kind, Opcode opcode);

/// Any operator on a constant and a value, in either order; or on two values, which may be the same.
void any_operation(Method& m, Kind kind);

/// Combines the integer on top of the stack with one that is always zero if its computation does not throw,
/// such as `a / b - a / b`. An optimiser can see through it, and must keep the exception.
void disguise(Method& m, Kind kind);

}  // namespace cilfuzz::generator
