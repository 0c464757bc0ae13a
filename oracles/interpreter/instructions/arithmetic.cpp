// Arithmetic, bitwise operations and shifts. Integers that wrap around are computed as unsigned, where C++
// defines that. Floats follow IEC 60559 in the width of their operands (I.12.1.3).
#include <cmath>
#include <functional>
#include <limits>
#include <optional>

#include "oracles/interpreter/instructions/operand_pair.hpp"
#include "reference-runtime/cil/operand_types.hpp"
#include "reference-runtime/vm/objects/objects.hpp"

namespace cilfuzz::interpreter {
namespace {

/// III.3.1 `add`, III.3.64 `sub`, III.3.48 `mul`, III.3.3 `and`, III.3.53 `or`, III.3.67 `xor`, and `div` and
/// `rem` of floats.
template <class T, class Operation>
Step* binary(Machine& machine, Step& step) {
  const T left = machine.get<T>(step.a);
  const T right = machine.get<T>(step.b);
  const T result = Operation{}(left, right);
  if constexpr (std::is_same_v<T, float>) {
    const double wider = Operation{}(double{left}, double{right});
    if (std::islessgreater(wider, double{result})) machine.note(Rule::Float32Arithmetic, step);
  }
  return machine.yield(step, result);
}

/// III.3.55: the quotient is truncated, which is not the remainder operation of IEC 60559.
struct FloatRemainder {
  template <class T>
  T operator()(T left, T right) const {
    return std::fmod(left, right);
  }
};

/// III.3.31 `div`, III.3.32 `div.un`, III.3.55 `rem` and III.3.56 `rem.un`, of integers.
template <class T, class Operation>
Step* divide(Machine& machine, Step& step) {
  const T dividend = machine.get<T>(step.a);
  const T divisor = machine.get<T>(step.b);
  if (divisor == 0) return machine.raise(step, ExceptionKind::DivideByZero);
  if constexpr (std::is_signed_v<T>) {
    if (dividend == std::numeric_limits<T>::min() && divisor == -1) {
      machine.note(std::is_same_v<Operation, std::divides<>> ? Rule::DivOverflow : Rule::RemOverflow, step);
      return machine.raise(step, ExceptionKind::Overflow);
    }
  }
  return machine.yield<T>(step, Operation{}(dividend, divisor));
}

// The exact result, or nothing if it does not fit.

struct CheckedAdd {
  template <class T>
  std::optional<T> operator()(T left, T right) const {
    T result;
    return __builtin_add_overflow(left, right, &result) ? std::nullopt : std::optional(result);
  }
};

struct CheckedSubtract {
  template <class T>
  std::optional<T> operator()(T left, T right) const {
    T result;
    return __builtin_sub_overflow(left, right, &result) ? std::nullopt : std::optional(result);
  }
};

struct CheckedMultiply {
  template <class T>
  std::optional<T> operator()(T left, T right) const {
    T result;
    return __builtin_mul_overflow(left, right, &result) ? std::nullopt : std::optional(result);
  }
};

/// III.3.2 `add.ovf`, III.3.65 `sub.ovf`, III.3.49 `mul.ovf`, and their `.un` forms.
template <class T, class Operation>
Step* checked(Machine& machine, Step& step) {
  const std::optional<T> result = Operation{}(machine.get<T>(step.a), machine.get<T>(step.b));
  return result ? machine.yield(step, *result) : machine.raise(step, ExceptionKind::Overflow);
}

/// III.3.58 `shl`, III.3.59 `shr` for a signed T, and III.3.60 `shr.un` for an unsigned one.
template <class T, class Count, bool kLeft>
Step* shift(Machine& machine, Step& step) {
  constexpr Count kWidth = 8 * sizeof(T);
  const T value = machine.get<T>(step.a);
  const auto count = machine.get<Count>(step.b);
  if (count >= kWidth) machine.note(Rule::ShiftCount, step);
  return machine.yield<T>(step, kLeft ? value << count % kWidth : value >> count % kWidth);
}

/// III.3.50 `neg`, which for a float only flips the sign, and III.3.52 `not`.
template <class T, class Operation>
Step* unary(Machine& machine, Step& step) {
  return machine.yield<T>(step, Operation{}(machine.get<T>(step.a)));
}

/// III.3.24
template <class T>
Step* check_finite(Machine& machine, Step& step) {
  const T value = machine.get<T>(step.a);
  if (std::isfinite(value)) return machine.yield(step, value);
  const GuestAddress exception = vm::new_exception(machine.vm(), ExceptionKind::Overflow);
  machine.journal().remember_ckfinite(exception);
  return machine.unwinder().start(step, exception);
}

/// Where the result is not converted at once, any rounding may be put off. Where it is, it may be rounded
/// twice: first to the x87's digits or to those of T, with the x87's range.
template <class T, class Operation, bool kIsConverted>
Step* note_if_precision_matters(Machine& machine, Step& step) {
  const T left = machine.get<T>(step.a);
  const T right = machine.get<T>(step.b);
  const T result = Operation{}(left, right);
  const long double wider = Operation{}(static_cast<long double>(left), static_cast<long double>(right));
  const bool is_inexact = std::islessgreater(wider, static_cast<long double>(result));
  const bool is_tiny_double = sizeof(T) == sizeof(double) && std::fpclassify(result) == FP_SUBNORMAL;
  if (is_inexact && (!kIsConverted || static_cast<T>(wider) != result || is_tiny_double) &&
      !machine.journal().has(Rule::ExtraPrecision))
    machine.journal().add(Rule::ExtraPrecision, machine.place_of(step));
  return step.next();
}

Step* note_if_negative(Machine& machine, Step& step) {
  if (machine.get<int64_t>(step.a) < 0) machine.note(Rule::MixedArithmetic, step);
  return step.next();
}

// Decoding.

template <class Operation>
Handler on_integers(StackKind kind) {
  return for_unsigned(kind, []<class T>(T) -> Handler { return binary<T, Operation>; });
}

template <class Operation>
Handler on_floats(StackKind kind) {
  return for_float(kind, []<class T>(T) -> Handler { return binary<T, Operation>; });
}

template <class Operation>
Handler on_numbers(StackKind kind) {
  return is_float(kind) ? on_floats<Operation>(kind) : on_integers<Operation>(kind);
}

Handler binary_handler(Operation operation, StackKind kind) {
  const auto quotient = []<class T>(T) -> Handler { return divide<T, std::divides<>>; };
  const auto remainder = []<class T>(T) -> Handler { return divide<T, std::modulus<>>; };
  const auto sum = []<class T>(T) -> Handler { return checked<T, CheckedAdd>; };
  const auto difference = []<class T>(T) -> Handler { return checked<T, CheckedSubtract>; };
  const auto product = []<class T>(T) -> Handler { return checked<T, CheckedMultiply>; };
  switch (operation) {
    case Operation::Add: return on_numbers<std::plus<>>(kind);
    case Operation::Sub: return on_numbers<std::minus<>>(kind);
    case Operation::Mul: return on_numbers<std::multiplies<>>(kind);
    case Operation::Div: return is_float(kind) ? on_floats<std::divides<>>(kind) : for_signed(kind, quotient);
    case Operation::Rem:
      return is_float(kind) ? on_floats<FloatRemainder>(kind) : for_signed(kind, remainder);
    case Operation::DivUn: return for_unsigned(kind, quotient);
    case Operation::RemUn: return for_unsigned(kind, remainder);
    case Operation::And: return on_integers<std::bit_and<>>(kind);
    case Operation::Or: return on_integers<std::bit_or<>>(kind);
    case Operation::Xor: return on_integers<std::bit_xor<>>(kind);
    case Operation::AddOvf: return for_signed(kind, sum);
    case Operation::SubOvf: return for_signed(kind, difference);
    case Operation::MulOvf: return for_signed(kind, product);
    case Operation::AddOvfUn: return for_unsigned(kind, sum);
    case Operation::SubOvfUn: return for_unsigned(kind, difference);
    case Operation::MulOvfUn: return for_unsigned(kind, product);
    default: fail_invariant("every binary operation has a handler");
  }
}

/// Null unless the operation is one that zero-extends an int32.
Handler zero_extension_check(Operation operation) {
  switch (operation) {
    case Operation::AddOvfUn: return note_if_extension_matters<uint64_t, CheckedAdd>;
    case Operation::SubOvfUn: return note_if_extension_matters<uint64_t, CheckedSubtract>;
    case Operation::MulOvfUn: return note_if_extension_matters<uint64_t, CheckedMultiply>;
    default: return nullptr;
  }
}

template <class Operation>
Handler precision_check(StackKind kind, bool is_converted) {
  return for_float(kind, [&]<class T>(T) -> Handler {
    return is_converted ? note_if_precision_matters<T, Operation, true>
                        : note_if_precision_matters<T, Operation, false>;
  });
}

/// Null where floats of this kind have one right result.
Handler precision_check(Decoder& decoder, StackKind kind) {
  // A library stores each lane and each result, but it works them out with the same processor.
  const bool is_converted = !decoder.code().is_program || is_converted_next(decoder, kind);
  const bool may_fuse = decoder.target().may_fuse_products() && !is_converted;
  if (!decoder.target().may_extend_floats() && !(may_fuse && decoder.operation() == Operation::Mul))
    return nullptr;
  switch (decoder.operation()) {
    case Operation::Add: return precision_check<std::plus<>>(kind, is_converted);
    case Operation::Sub: return precision_check<std::minus<>>(kind, is_converted);
    case Operation::Mul: return precision_check<std::multiplies<>>(kind, is_converted);
    case Operation::Div: return precision_check<std::divides<>>(kind, is_converted);
    default: return nullptr;
  }
}

void decode_binary(Decoder& decoder) {
  const Operation operation = decoder.operation();
  const std::optional<StackKind> result =
      cil::binary_result(operation, decoder.peek(1).kind, decoder.peek().kind);
  const Handler check = zero_extension_check(operation);
  const OperandPair pair = pop_pair(decoder, check != nullptr ? Extension::Zero : Extension::Sign);
  if (pair.is_mixed && check != nullptr) {
    decoder.emit(check, pair.left, pair.right, pair.extended);
  } else if (pair.is_mixed && decoder.code().is_program) {
    decoder.emit(note_if_negative, pair.extended);
  } else if (is_float(pair.kind)) {
    if (const Handler note = precision_check(decoder, pair.kind)) decoder.emit(note, pair.left, pair.right);
  }
  decoder.produce(result.value_or(pair.kind), binary_handler(operation, pair.kind), pair.left, pair.right);
}

void decode_shift(Decoder& decoder) {
  const Value count = decoder.pop();
  const Value value = decoder.pop();
  const StackKind kind = decoder.sized(value.kind);
  decoder.see_mixed_widths(count.kind, StackKind::NativeInt);
  const Handler handler = for_unsigned(decoder.sized(count.kind), [&]<class Count>(Count) {
    const auto left = []<class T>(T) -> Handler { return shift<T, Count, true>; };
    const auto right = []<class T>(T) -> Handler { return shift<T, Count, false>; };
    if (decoder.operation() == Operation::Shl) return for_unsigned(kind, left);
    return decoder.operation() == Operation::Shr ? for_signed(kind, right) : for_unsigned(kind, right);
  });
  decoder.produce(value.kind, handler, value.slot, count.slot);
}

Handler unary_handler(Operation operation, StackKind kind) {
  const auto negate = []<class T>(T) -> Handler { return unary<T, std::negate<>>; };
  if (operation == Operation::Neg)
    return is_float(kind) ? for_float(kind, negate) : for_unsigned(kind, negate);
  if (operation == Operation::Not) {
    return for_unsigned(kind, []<class T>(T) -> Handler { return unary<T, std::bit_not<>>; });
  }
  return for_float(kind, []<class T>(T) -> Handler { return check_finite<T>; });
}

void decode_unary(Decoder& decoder) {
  const Value value = decoder.pop();
  decoder.produce(value.kind, unary_handler(decoder.operation(), decoder.sized(value.kind)), value.slot);
}

}  // namespace

void decode_arithmetic(Decoder& decoder) {
  switch (decoder.operation()) {
    case Operation::Shl:
    case Operation::Shr:
    case Operation::ShrUn: return decode_shift(decoder);
    case Operation::Neg:
    case Operation::Not:
    case Operation::Ckfinite: return decode_unary(decoder);
    default: return decode_binary(decoder);
  }
}

}  // namespace cilfuzz::interpreter
