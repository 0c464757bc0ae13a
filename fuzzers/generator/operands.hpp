// Operands of the kinds that idioms need: constant, within a range, near a boundary, or fit for a type.
// Each function pushes one value, unless its comment says otherwise.
#pragma once

#include "fuzzers/generator/method.hpp"

namespace cilfuzz::generator {

Kind any_integer_kind(Method& m);
Kind any_number_kind(Method& m);

void constant(Method& m, Kind kind);
/// Adds 2^width to the integer on top of the stack, in two steps. That changes nothing, unless a compiler
/// folds it in a wider type and forgets to truncate.
void wrap_round(Method& m, Kind kind);
/// A variable, converted if need be. This is what ends an expression.
void simple_value(Method& m, Kind kind);
/// For the second operand of an operation: often a constant.
void value_or_constant(Method& m, Kind kind);

/// An integer within `range`, which is no wider than the kind.
void value_within(Method& m, Kind kind, Range range);
/// An integer from `centre` - 2 to `centre` + 1, wrapping round.
void value_near(Method& m, Kind kind, int64_t centre);
/// A float, never NaN, that truncates to an integer within `range`.
void float_within(Method& m, Kind kind, Range range);

/// A float that is infinite or NaN for some inputs.
void perhaps_infinite(Method& m, Kind kind);
/// The int32 0 or 1, from a comparison.
void flag(Method& m);

/// Pushes nothing. An unused value still has its side effects and exceptions.
void discard_value(Method& m);

/// Converts the top of the stack. It may widen an integer either way, and never takes a float to one.
void convert(Method& m, Kind from, Kind to);
/// Pushes nothing. The array may be new, and shorter than kMinLength, so only its length may be used.
VariableId array_to_measure(Method& m);
/// Replaces the array on top of the stack by its length.
void length_of_array(Method& m, Kind kind);
/// Combines the top two values with an operation that loses neither.
void combine(Method& m, Kind kind);
/// Pushes nothing. `odds` is a power of two.
void branch_one_in(Method& m, int odds, Label target);
/// The opposite: falls through one time in `odds`.
void skip_unless_one_in(Method& m, int odds, Label target);

/// Emits `first`, or `second` where `condition` branches to the label that it is given.
template <class Condition, class First, class Second>
void choose(Method& m, Condition condition, First first, Second second) {
  const Label other = m.code.new_label();
  const Label join = m.code.new_label();
  condition(other);
  first();
  m.code.jump(Opcode::Br, join);
  m.code.place(other);
  second();
  m.code.place(join);
}

/// Runs `transfer`, which is usually a jump or a throw, one time in `odds`.
template <class Action>
void one_time_in(Method& m, int odds, Action transfer) {
  const Label skip = m.code.new_label();
  skip_unless_one_in(m, odds, skip);
  transfer();
  m.code.place(skip);
}

/// Where a value is going. Runtimes differ in what they convert by themselves at each.
enum class Transfer : uint8_t { Store, Element, Argument, Return, Box };

/// Makes the top of the stack, which has the kind of the numeric `type`, fit for it.
void fit(Method& m, const Type& type, Transfer transfer);
/// Stack: int32 -> its lowest bit.
void make_bool(Emitter& code, const verdict::Omissions& omitted);
void value_for(Method& m, const Type& type, Transfer transfer, bool nullable = false);

/// A variable or a static field, or failing those a new instance.
void simple_composite(Method& m, const Type& type);
void reference_or_null(Method& m, const Type& type);
/// A reference to be used at once. It may be null where a hazard is allowed.
void reference_to_use(Method& m, const Type& type);
/// The same, for an instruction that compilers expand into a check for null and more, which must come after
/// the operands that follow it.
void reference_to_use_late(Method& m, const Type& type);

/// Replaces the reference on top of the stack by an instance of `type`, if it is null.
void replace_null(Method& m, const Type& type);
/// Replaces the reference on top of the stack by 0 if it is null, and otherwise by 1.
void is_not_null(Method& m, Kind kind);

}  // namespace cilfuzz::generator
