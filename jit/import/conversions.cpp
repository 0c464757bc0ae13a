// The `conv` instructions (III.3.27 to III.3.29).
#include <cmath>

#include "jit/import/importer.hpp"
#include "reference-runtime/cil/operand_types.hpp"

namespace cilfuzz::jit {
namespace {

using cil::TypeKind;

struct IntegerTarget {
  IntegerTarget(TypeKind named, Type word)
      : type(type_of(cil::stack_kind_of(named), word)),
        access(Shape{vm::storage_of(named), word}.access()),
        is_signed(named == TypeKind::I1 || named == TypeKind::I2 || named == TypeKind::I4 ||
                  named == TypeKind::I8 || named == TypeKind::I),
        value_bits(8 * size_of(access) - (is_signed ? 1 : 0)) {}

  uint64_t greatest() const { return UINT64_MAX >> (64 - value_bits); }
  bool is_small() const { return size_of(access) < 4; }

  Type type;
  Access access;
  bool is_signed;
  uint32_t value_bits;  ///< Without the sign.
};

/// A small result is saturated as an int32 and then truncated, as .NET does.
Value from_float(Importer& importer, Value value, const IntegerTarget& target) {
  const Value wide = importer.convert(Op::Saturate, target.type, value);
  importer.function[wide].definition->access =
      target.is_signed || target.is_small() ? Access::I32 : Access::U32;
  return target.is_small() ? importer.extend(Type::I32, target.access, wide) : wide;
}

Value from_integer(Importer& importer, Value value, const IntegerTarget& target, bool zero_extends) {
  if (target.is_small()) return importer.extend(Type::I32, target.access, value);
  if (importer.function.type_of(value) == target.type) return value;
  const bool widens = target.type == Type::I64;
  return importer.extend(target.type, widens && zero_extends ? Access::U32 : Access::I32, value);
}

/// The value is truncated first, so it must lie strictly between least - 1 and greatest + 1.
void check_float_range(Importer& importer, Value value, const IntegerTarget& target) {
  Function& function = importer.function;
  const Type type = function.type_of(value);
  const double beyond = std::ldexp(1.0, static_cast<int>(target.value_bits));
  const Value least = function.real(type, target.is_signed ? -beyond : 0);
  const Value below = function.real(type, target.is_signed ? -beyond - 1 : -1);
  // Where least - 1 is no float, there is none between it and the least either.
  importer.check(below == least ? Condition::LtUn : Condition::LeUn, value, below, Service::ThrowOverflow);
  importer.check(Condition::Ge, value, function.real(type, beyond), Service::ThrowOverflow);
}

void check_integer_range(Importer& importer, Value value, bool is_signed, const IntegerTarget& target) {
  const uint32_t source_bits = bit_width(importer.function.type_of(value)) - (is_signed ? 1 : 0);
  const bool rejects_negative = is_signed && !target.is_signed;
  if (target.value_bits >= source_bits && !rejects_negative) return;
  if (is_signed && target.is_signed) {
    const Value wrapped = importer.extend(importer.function.type_of(value), target.access, value);
    return importer.check(Condition::Ne, wrapped, value, Service::ThrowOverflow);
  }
  if (target.value_bits >= source_bits) {
    return importer.check(Condition::Lt, value, importer.constant_like(value, 0), Service::ThrowOverflow);
  }
  importer.check(Condition::GtUn, value,
                 importer.constant_like(value, static_cast<int64_t>(target.greatest())),
                 Service::ThrowOverflow);
}

Value to_integer(Importer& importer, Value value, const IntegerTarget& target) {
  const Operation operation = importer.operation();
  const bool is_checked = operation != Operation::Conv;
  if (is_float(importer.function.type_of(value))) {
    if (is_checked) check_float_range(importer, value, target);
    return from_float(importer, value, target);
  }
  if (is_checked) check_integer_range(importer, value, operation == Operation::ConvOvf, target);
  return from_integer(importer, value, target, !target.is_signed || operation == Operation::ConvOvfUn);
}

Value to_float(Importer& importer, const Item& item, StackKind kind) {
  if (is_float(importer.type_of(item.kind))) return importer.as(item, kind);
  return importer.convert(Op::IntToFloat, importer.type_of(kind), item.value);
}

/// With `conv.r4` next, the value is rounded only once.
void import_conv_r_un(Importer& importer, const Item& item) {
  if (is_float(importer.type_of(item.kind)))
    return importer.push(importer.as(item, StackKind::Float64), StackKind::Float64);
  const bool is_narrowed = importer.il.code[importer.at() + 1].opcode() == cil::Opcode::ConvR4;
  const StackKind kind = is_narrowed ? StackKind::Float32 : StackKind::Float64;
  importer.push(importer.convert(Op::UnsignedToFloat, importer.type_of(kind), item.value), kind);
}

}  // namespace

void import_conversion(Importer& importer) {
  const Item item = importer.pop();
  if (importer.operation() == Operation::ConvRUn) return import_conv_r_un(importer, item);
  const TypeKind named = importer.instruction().info().type;
  const StackKind kind = cil::stack_kind_of(named);
  importer.push(is_float(importer.type_of(kind))
                    ? to_float(importer, item, kind)
                    : to_integer(importer, item.value, IntegerTarget(named, importer.word)),
                kind);
}

}  // namespace cilfuzz::jit
