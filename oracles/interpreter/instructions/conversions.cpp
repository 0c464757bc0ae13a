// The `conv` instructions, and the conversions that other instructions make of their operands. A native int
// is an integer of the target's width, and so is a pointer or a reference that is taken as a number.
#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "oracles/interpreter/instructions/operand_pair.hpp"
#include "reference-runtime/cil/operand_types.hpp"

namespace cilfuzz::interpreter {
namespace {

using cil::TypeKind;

/// III.3.27: truncates an integer, extends it by the signedness of From, or rounds to the nearest float.
template <class From, class To>
Step* convert(Machine& machine, Step& step) {
  return machine.yield(step, static_cast<To>(machine.get<From>(step.a)));
}

/// Whether the value, once truncated towards zero, is one of T's. Both bounds are exact as float64.
template <class T>
bool truncates_into(double value) {
  constexpr auto kLeast = static_cast<double>(std::numeric_limits<T>::min());
  constexpr double kBeyond = 2.0 * static_cast<double>((std::numeric_limits<T>::max() >> 1) + 1);
  return std::trunc(value) >= kLeast && value < kBeyond;
}

template <class T>
T saturate(double value) {
  if (truncates_into<T>(value)) return static_cast<T>(value);
  if (std::isnan(value)) return 0;
  return value < 0 ? std::numeric_limits<T>::min() : std::numeric_limits<T>::max();
}

/// III.3.27 leaves the result unspecified out of range. This is what .NET does.
template <class From, class To>
Step* convert_float_to_integer(Machine& machine, Step& step) {
  using Saturated = std::conditional_t<sizeof(To) < sizeof(int32_t), int32_t, To>;
  const double value = machine.get<From>(step.a);
  if (!truncates_into<To>(value)) machine.note(Rule::FloatToInteger, step);
  return machine.yield(step, static_cast<To>(saturate<Saturated>(value)));
}

/// III.3.28, and III.3.29 for an unsigned From.
template <class From, class To>
Step* convert_checked(Machine& machine, Step& step) {
  const From value = machine.get<From>(step.a);
  bool fits = false;
  if constexpr (std::is_floating_point_v<From>) {
    fits = truncates_into<To>(value);
  } else {
    fits = std::in_range<To>(value);
  }
  return fits ? machine.yield(step, static_cast<To>(value)) : machine.raise(step, ExceptionKind::Overflow);
}

/// `conv.r.un` and then `conv.r4`. The type between them, F, may have any precision (I.12.1.3).
template <class From>
Step* convert_unsigned_to_float32(Machine& machine, Step& step) {
  const From value = machine.get<From>(step.a);
  const auto result = static_cast<float>(value);
  if (result != static_cast<float>(static_cast<double>(value))) machine.note(Rule::DoubleRounding, step);
  return machine.yield(step, result);
}

/// `conv.r.un` with no conversion after it.
Step* note_if_rounded(Machine& machine, Step& step) {
  const auto value = machine.get<uint64_t>(step.a);
  if (static_cast<long double>(value) != static_cast<double>(value)) machine.note(Rule::ExtraPrecision, step);
  return step.next();
}

Step* narrow_index(Machine& machine, Step& step) {
  const auto index = machine.get<int64_t>(step.a);
  return machine.yield(step, std::in_range<int32_t>(index) ? static_cast<int32_t>(index) : -1);
}

// Decoding.

template <class Choose>
Handler for_integer_type(TypeKind type, Choose choose) {
  switch (type) {
    case TypeKind::I1: return choose(int8_t{});
    case TypeKind::U1: return choose(uint8_t{});
    case TypeKind::I2: return choose(int16_t{});
    case TypeKind::U2: return choose(uint16_t{});
    case TypeKind::I4: return choose(int32_t{});
    case TypeKind::U4: return choose(uint32_t{});
    case TypeKind::I8: return choose(int64_t{});
    default: return choose(uint64_t{});
  }
}

TypeKind sized_type(const Decoder& decoder, TypeKind type) {
  if (type == TypeKind::I) return decoder.target().is_32_bit() ? TypeKind::I4 : TypeKind::I8;
  if (type == TypeKind::U) return decoder.target().is_32_bit() ? TypeKind::U4 : TypeKind::U8;
  return type;
}

/// Table III.8: only an unsigned target zero-extends an int32.
Handler unchecked_handler(StackKind from, TypeKind to) {
  if (const StackKind result = cil::stack_kind_of(to); is_float(result)) {
    return for_float(result, [&]<class To>(To) {
      const auto choose = []<class From>(From) -> Handler { return convert<From, To>; };
      return is_float(from) ? for_float(from, choose) : for_signed(from, choose);
    });
  }
  return for_integer_type(to, [&]<class To>(To) {
    const auto choose = []<class From>(From) -> Handler { return convert<From, To>; };
    if (!is_float(from)) return std::is_signed_v<To> ? for_signed(from, choose) : for_unsigned(from, choose);
    return for_float(from, []<class From>(From) -> Handler { return convert_float_to_integer<From, To>; });
  });
}

/// `.un` says how to read an integer, and so has no effect on a float.
Handler checked_handler(StackKind from, bool is_unsigned, TypeKind to) {
  return for_integer_type(to, [&]<class To>(To) {
    const auto choose = []<class From>(From) -> Handler { return convert_checked<From, To>; };
    if (is_float(from)) return for_float(from, choose);
    return is_unsigned ? for_unsigned(from, choose) : for_signed(from, choose);
  });
}

void decode_conv_r_un(Decoder& decoder, const Value& value) {
  if (is_float(value.kind)) {
    decoder.produce(StackKind::Float64, unchecked_handler(value.kind, TypeKind::R8), value.slot);
  } else if (decoder.is_followed_by(cil::Opcode::ConvR4)) {
    const auto choose = []<class From>(From) -> Handler { return convert_unsigned_to_float32<From>; };
    decoder.produce(StackKind::Float32, for_unsigned(value.kind, choose), value.slot);
  } else {
    if (value.kind == StackKind::Int64 && decoder.target().may_extend_floats() &&
        !decoder.is_followed_by(cil::Opcode::ConvR8))
      decoder.emit(note_if_rounded, value.slot);
    const auto choose = []<class From>(From) -> Handler { return convert<From, double>; };
    decoder.produce(StackKind::Float64, for_unsigned(value.kind, choose), value.slot);
  }
}

Slot rewrite(Decoder& decoder, const Value& value, Handler handler) {
  decoder.emit(handler, value.slot).to = value.home;
  return value.home;
}

Slot widen(Decoder& decoder, const Value& value, Extension extension) {
  if (decoder.sized(value.kind) != StackKind::Int32) return value.slot;
  return rewrite(decoder, value,
                 extension == Extension::Sign ? convert<int32_t, int64_t> : convert<uint32_t, uint64_t>);
}

}  // namespace

/// III.1.6
Handler implicit_conversion(const Decoder& decoder, StackKind from, StackKind to) {
  if (from == to) return nullptr;
  if (from == StackKind::Float32) return convert<float, double>;
  if (from == StackKind::Float64) return convert<double, float>;
  if (decoder.sized(to) == StackKind::Int64)
    return decoder.sized(from) == StackKind::Int32 ? convert<int32_t, int64_t> : nullptr;
  return is_pointer_sized(to) && !is_pointer_sized(from) ? convert<uint32_t, uint32_t> : nullptr;
}

Slot pop_index(Decoder& decoder) {
  const Value index = decoder.pop();
  decoder.see_mixed_widths(index.kind, StackKind::NativeInt);
  return decoder.sized(index.kind) == StackKind::Int32 ? index.slot : rewrite(decoder, index, narrow_index);
}

Slot pop_length(Decoder& decoder) {
  return widen(decoder, decoder.pop_as(StackKind::NativeInt), Extension::Sign);
}

Slot pop_size(Decoder& decoder) {
  decoder.see_mixed_widths(decoder.peek().kind, StackKind::NativeInt);
  return widen(decoder, decoder.pop(), Extension::Zero);
}

OperandPair pop_pair(Decoder& decoder, Extension extension) {
  const Value right = decoder.pop();
  const Value left = decoder.pop();
  decoder.see_mixed_widths(left.kind, right.kind);
  const StackKind kind = decoder.sized(left.kind);
  if (kind == decoder.sized(right.kind)) return {left.slot, right.slot, kind};
  if (is_float(left.kind)) {
    const Slot wide_left = decoder.convert(left, StackKind::Float64).slot;
    return {wide_left, decoder.convert(right, StackKind::Float64).slot, StackKind::Float64};
  }
  OperandPair pair{widen(decoder, left, extension), widen(decoder, right, extension), StackKind::Int64, true};
  pair.extended = kind == StackKind::Int32 ? pair.left : pair.right;
  return pair;
}

void decode_conversion(Decoder& decoder) {
  Value value = decoder.pop();
  value.kind = decoder.sized(value.kind);
  const Operation operation = decoder.operation();
  if (operation == Operation::ConvRUn) return decode_conv_r_un(decoder, value);
  const TypeKind to = decoder.instruction().info().type;
  const Handler handler =
      operation == Operation::Conv
          ? unchecked_handler(value.kind, sized_type(decoder, to))
          : checked_handler(value.kind, operation == Operation::ConvOvfUn, sized_type(decoder, to));
  decoder.produce(cil::stack_kind_of(to), handler, value.slot);
}

}  // namespace cilfuzz::interpreter
