// Arguments, locals, constants, and the instructions that only move values about.
#include <cmath>

#include <fmt/core.h>

#include "jit/aot/code/writer.hpp"
#include "reference-runtime/cil/operand_types.hpp"

namespace cilfuzz::aot {
namespace {

using Grade = Value::Grade;
using Form = Value::Form;

/// The shortest decimal that reads back as the same number. Other numbers go by their bits.
template <class Float>
std::string float_literal(Float value, uint64_t bits, std::string_view type, std::string_view suffix) {
  if (!std::isnormal(value) && value != 0) return fmt::format("{}_from_bits({:#x})", type, bits);
  const std::string digits = fmt::format("{}", value);
  return digits + (digits.find_first_of(".e") == std::string::npos ? ".0" : "") + std::string(suffix);
}

std::string literal(const cil::Instruction& load, StackKind kind) {
  switch (kind) {
    case StackKind::Float32: return float_literal(load.float32(), load.bits(), "float", "f");
    case StackKind::Float64: return float_literal(load.float64(), load.bits(), "double", "");
    case StackKind::Int64:
      return load.integer() == INT64_MIN ? "INT64_MIN" : fmt::format("{}L", load.integer());
    default: return load.integer() == INT32_MIN ? "INT32_MIN" : std::to_string(load.integer());
  }
}

void push_constant(Writer& writer) {
  const StackKind kind = cil::stack_kind_of(writer.instruction().info().type);
  writer.stack.push({literal(writer.instruction(), kind), {kind}, Grade::Fixed, Form::Name});
}

/// C++ converts in an assignment just as IL does in a store (III.1.6).
void store_variable(Writer& writer, const Variable& variable) {
  const Value value = writer.stack.pop();
  writer.stack.detach_from_variables();
  writer.stack.emit(fmt::format("{} = {};", variable.name, value.text));
}

void push_address(Writer& writer, const Variable& variable) {
  writer.stack.push(
      {fmt::format("address_of({})", variable.name), {StackKind::ByRef}, Grade::Fixed, Form::Name});
}

}  // namespace

void push_variable(Writer& writer, const Variable& variable) {
  writer.push_from_variable(
      {variable.name, {}, variable.is_exposed ? Grade::Effect : Grade::Variable, Form::Name}, *variable.type);
}

void write_basic(Writer& writer) {
  const Body& body = writer.body;
  const uint32_t number = writer.instruction().variable();
  switch (writer.operation()) {
    case Operation::Dup: return writer.stack.duplicate();
    case Operation::Pop: return writer.stack.discard(1);
    case Operation::Ldarg: return push_variable(writer, body.arguments[number]);
    case Operation::Ldloc: return push_variable(writer, body.locals[number]);
    case Operation::Ldarga: return push_address(writer, body.arguments[number]);
    case Operation::Ldloca: return push_address(writer, body.locals[number]);
    case Operation::Starg: return store_variable(writer, body.arguments[number]);
    case Operation::Stloc: return store_variable(writer, body.locals[number]);
    case Operation::Ldc: return push_constant(writer);
    case Operation::Ldnull: return writer.stack.push({"null", {StackKind::Object}, Grade::Fixed, Form::Name});
    case Operation::Ldstr:
      return writer.stack.push({writer.names.literal(writer.operand().string()), {StackKind::Object}});
    default: return;  // A label mark, `nop` or `break`.
  }
}

}  // namespace cilfuzz::aot
