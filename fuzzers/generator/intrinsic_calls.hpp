// Calls of the library's pure methods, and operands for them. Each function pushes one value, unless it
// returns false.
#pragma once

#include "fuzzers/generator/method.hpp"

namespace cilfuzz::generator {

/// What is needed of a value. library::Nans says why.
enum class Need : uint8_t {
  Nothing,
  Exact,  ///< The bits of its NaNs are known.
  Mask,   ///< Each lane has all of its bits set, or none.
};

/// A call of some method that gives the type. One that gives library::kNothing stores through a pointer.
bool call_giving(Method& m, const Datum& result, Need need = Need::Nothing);
/// A call of some method that takes the type and gives another. Returns that, or none.
std::optional<Datum> call_converting(Method& m, const Datum& operand, bool (*suits)(const Datum& result));

/// Any value of the type.
void datum(Method& m, const Datum& type, Need need);
/// A value that is made from numbers alone.
void new_datum(Method& m, const Type& type);

/// A method that makes the type from `count` numbers, or null. It pushes nothing.
const library::Entry* maker_of(Method& m, const Datum& type, size_t count);
/// Its operands are on the stack.
void finish_call(Method& m, const library::Entry& entry);

}  // namespace cilfuzz::generator
