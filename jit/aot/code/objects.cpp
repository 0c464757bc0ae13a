// Boxing, casts, tokens and typed references.
#include <fmt/core.h>

#include "jit/aot/code/writer.hpp"

namespace cilfuzz::aot {
namespace {

constexpr cil::StackValue kObject{StackKind::Object};
constexpr cil::StackValue kAddress{StackKind::ByRef};

cil::StackValue core_struct(Writer& writer, std::string_view name) {
  return stack_value(writer.metadata.core_class(name));
}

bool names_nullable(const Writer& writer) {
  return writer.metadata.nullable_value(writer.operand().type()) != nullptr;
}

/// Replaces the top of the stack with FUNCTION(top, the record of the instruction's type).
void apply(Writer& writer, std::string_view function, cil::StackValue result) {
  const std::string record = writer.record_of(writer.operand(), writer.operand().type());
  writer.stack.push(
      with_effect(fmt::format("{}({}, {})", function, writer.stack.pop().text, record), result));
}

std::string for_named_type(Writer& writer, std::string_view function) {
  return fmt::format("{}<{}>", function, writer.names.variable_type(writer.operand().type()));
}

/// III.4.1. Boxing a reference type does nothing.
void write_box(Writer& writer) {
  if (writer.operand().type().is_reference()) return;
  apply(writer, for_named_type(writer, names_nullable(writer) ? "box_nullable" : "box"), kObject);
}

/// III.4.33
void write_unbox_any(Writer& writer) {
  vm::Class& type = writer.operand().type();
  if (type.is_reference()) return apply(writer, "cast", kObject);
  if (names_nullable(writer))
    return apply(writer, for_named_type(writer, "nullable_from"), stack_value(type));
  apply(writer, "unbox", kAddress);
  writer.push_from_variable(applied(writer.stack.pop(), for_named_type(writer, "load"), {}), type);
}

/// III.4.17. A handle holds the address of a record.
void write_ldtoken(Writer& writer) {
  const vm::Operand& token = writer.operand();
  const auto push = [&](std::string_view handle_class, auto& member) {
    writer.stack.push(
        {fmt::format("handle({})", writer.record_of(token, member)), core_struct(writer, handle_class)});
  };
  switch (writer.instruction().holds()) {
    case cil::Instruction::Holds::Type: return push("System.RuntimeTypeHandle", token.type());
    case cil::Instruction::Holds::Method: return push("System.RuntimeMethodHandle", token.method());
    default: return push("System.RuntimeFieldHandle", token.field());
  }
}

}  // namespace

void write_object_model(Writer& writer) {
  switch (writer.operation()) {
    case Operation::Box: return write_box(writer);
    case Operation::Unbox:
      return apply(writer, names_nullable(writer) ? "unbox_nullable" : "unbox", kAddress);
    case Operation::UnboxAny: return write_unbox_any(writer);
    case Operation::Castclass: return apply(writer, "cast", kObject);
    case Operation::Isinst: return apply(writer, "as_instance", kObject);
    case Operation::Ldtoken: return write_ldtoken(writer);
    case Operation::Mkrefany:
      return apply(writer, "typed_reference", core_struct(writer, "System.TypedReference"));
    case Operation::Refanyval: return apply(writer, "address_in", kAddress);
    default:
      return writer.stack.push(
          applied(writer.stack.pop(), "type_of", core_struct(writer, "System.RuntimeTypeHandle")));
  }
}

}  // namespace cilfuzz::aot
