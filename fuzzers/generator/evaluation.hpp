// What integer instructions compute, for the parts of the generator that try code out before they keep it.
// Numbers are sign-extended from the width of their kind. No kind or type here is a native int.
#pragma once

#include <optional>

#include "fuzzers/generator/numbers.hpp"

namespace cilfuzz::generator {

/// What an integer becomes in a variable of that type, once it is loaded again.
int64_t stored_as(TypeKind type, int64_t number);
/// The bits of an integer, with zeros above them.
uint64_t as_unsigned(Kind kind, int64_t number);

/// Of an operation on two integers. None if it overflows. A divisor is not zero, and a count is below the
/// width.
std::optional<int64_t> evaluate(Opcode opcode, Kind kind, int64_t first, int64_t second);
/// Of a branch on two integers.
bool is_taken(Opcode branch, int64_t first, int64_t second);

}  // namespace cilfuzz::generator
