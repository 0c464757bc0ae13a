// The `conv` instructions (III.3.27 to III.3.29).
#include <fmt/core.h>

#include "jit/aot/code/writer.hpp"
#include "reference-runtime/cil/operand_types.hpp"

namespace cilfuzz::aot {
namespace {

using cil::TypeKind;

struct Integer {
  uint32_t bits;
  bool is_signed;

  std::string name() const { return fmt::format("{}int{}_t", is_signed ? "" : "u", bits); }
};

Integer integer_named(TypeKind kind) {
  switch (kind) {
    case TypeKind::I1: return {8, true};
    case TypeKind::U1: return {8, false};
    case TypeKind::I2: return {16, true};
    case TypeKind::U2: return {16, false};
    case TypeKind::I4: return {32, true};
    case TypeKind::U4: return {32, false};
    default: return {64, kind == TypeKind::I8 || kind == TypeKind::I};
  }
}

/// For the steps on the way, whose C++ types are not those of the stack.
Value step(const Value& value, std::string_view function) { return applied(value, function, value.type); }

Value checked(Operation operation, const Value& value, Integer target) {
  const bool is_float = cil::kFloats.contains(value.kind());
  Value result = step(operation == Operation::ConvOvfUn && !is_float ? step(value, "as_unsigned") : value,
                      fmt::format("checked_{}<{}>", is_float ? "truncate" : "cast", target.name()));
  result.grade = Value::Grade::Effect;
  return result;
}

/// A float becomes a small integer by way of int32, as on .NET.
Value unchecked(Value value, Integer target) {
  if (cil::kFloats.contains(value.kind())) {
    value = step(value, fmt::format("saturate<{}>", target.bits < 32 ? "int32_t" : target.name()));
  } else if (value.kind() == StackKind::Int32 && target.bits == 64 && !target.is_signed) {
    value = step(value, "as_unsigned");
  }
  return target.bits < 32 ? cast(value, target.name(), value.type) : value;
}

/// With `conv.r4` next, the value is rounded only once.
Value unsigned_to_float(const Writer& writer, const Value& value) {
  if (cil::kFloats.contains(value.kind())) return value;
  const bool is_narrowed = writer.body.il.code[writer.at() + 1].opcode() == cil::Opcode::ConvR4;
  return is_narrowed ? cast(step(value, "as_unsigned"), "float", value.type) : step(value, "as_unsigned");
}

}  // namespace

void write_conversion(Writer& writer) {
  const Operation operation = writer.operation();
  const TypeKind named = operation == Operation::ConvRUn ? TypeKind::R8 : writer.instruction().info().type;
  const cil::StackValue type{cil::stack_kind_of(named)};
  const Value source = writer.stack.pop();
  Value value = source;
  if (operation == Operation::ConvRUn) {
    value = unsigned_to_float(writer, source);
  } else if (!cil::kFloats.contains(type.kind)) {
    const Integer target = integer_named(named);
    value = operation == Operation::Conv ? unchecked(source, target) : checked(operation, source, target);
  }
  const bool changes_nothing = value.text == source.text && source.type == type;
  writer.stack.push(changes_nothing ? source : cast(value, writer.names.stack_type(type), type));
}

}  // namespace cilfuzz::aot
