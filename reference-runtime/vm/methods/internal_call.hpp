// Methods of the core library that the host implements. One table serves every engine.
#pragma once

#include <cstdint>
#include <string_view>

namespace cilfuzz::vm {

class Vm;

/// Each argument, `this` included, is one word, and so is the result: no struct is passed by value. A float
/// is its bits, a float32 in the low half. Bits above a narrow argument's width may hold anything; a narrow
/// result is extended to 32 bits as its type requires. The function may allocate, and may throw any error of
/// vm/errors.hpp. It never calls managed code.
struct InternalCall {
  /// The class, the method and its parameters as cil::describe() gives them:
  /// "System.Math::Pow(float64,float64)".
  std::string_view name;
  uint64_t (*function)(Vm& vm, const uint64_t* arguments);
};

/// Null if the table has no such name.
const InternalCall* find_internal_call(std::string_view name);

}  // namespace cilfuzz::vm
