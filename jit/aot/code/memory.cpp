// Access through pointers, to fields and to the elements of vectors.
#include <fmt/core.h>

#include "jit/aot/code/writer.hpp"
#include "reference-runtime/vm/target.hpp"

namespace cilfuzz::aot {
namespace {

constexpr cil::StackValue kAddress{StackKind::ByRef};

/// `place` is the arguments of `load` or `store` that say where: an address, and perhaps an offset.
void push_loaded(Writer& writer, vm::Class& type, const std::string& place) {
  writer.push_from_variable(
      with_effect(fmt::format("load<{}>({})", writer.names.variable_type(type), place), {}), type);
}

void emit_store(Writer& writer, vm::Class& type, const std::string& place, const std::string& value) {
  writer.stack.emit(fmt::format("store<{}>({}, {});", writer.names.variable_type(type), place, value));
}

/// Before an access through an object or a pointer.
void check_for_null(Stack& stack, size_t depth) {
  const Value& pointer = stack.peek(depth);
  if (pointer.form == Value::Form::Name && pointer.text.starts_with("address_of(")) return;
  stack.wrap(depth, pointer.kind() == StackKind::Object ? "not_null" : "not_near_null");
}

// Pointers and blocks.

void write_ldind(Writer& writer) {
  check_for_null(writer.stack, 0);
  push_loaded(writer, writer.named_type(), writer.stack.pop().text);
}

void write_stind(Writer& writer) {
  check_for_null(writer.stack, 1);
  const Value value = writer.stack.pop();
  emit_store(writer, writer.named_type(), writer.stack.pop().text, value.text);
}

/// III.4.5
void write_initobj(Writer& writer) {
  check_for_null(writer.stack, 0);
  vm::Class& type = writer.named_type();
  emit_store(writer, type, writer.stack.pop().text, writer.names.variable_type(type) + "()");
}

/// A size is unsigned.
Value pop_size(Stack& stack) {
  const Value size = stack.pop();
  return cast(size.kind() == StackKind::Int32 ? applied(size, "as_unsigned", size.type) : size, "NativeInt",
              {StackKind::NativeInt});
}

/// III.3.30, III.3.36
void write_block_operation(Writer& writer, std::string_view function) {
  const Value size = pop_size(writer.stack);
  const Value source = writer.stack.pop();
  writer.stack.emit(
      fmt::format("runtime->{}({}, {}, {});", function, writer.stack.pop().text, source.text, size.text));
}

/// III.3.47. No function can do this for its caller, and C++ has no place for `alloca` among arguments.
void write_localloc(Writer& writer) {
  const Value size = writer.stack.hold(pop_size(writer.stack));
  const Value block = writer.stack.hold(
      with_effect(fmt::format("reinterpret_cast<Address>(__builtin_alloca(stack_block_size({})))", size.text),
                  size.type));
  writer.stack.push(with_effect(fmt::format("zeroed_block({}, {})", block.text, size.text), size.type));
}

// Fields.

/// II.10.5.3: the static constructor runs first, if it is due. So this must come before anything is popped.
std::string static_address(Writer& writer, vm::Field& field) {
  vm::Class& owner = *field.owner;
  if (owner.is_canonical && field.is_mapped_on_data())
    throw Unsupported(fmt::format("{}, a generic field mapped on data", describe(field)));
  const bool needs_record = owner.is_canonical || owner.static_constructor != nullptr;
  const std::string record = needs_record ? writer.record_of(writer.operand(), owner) : "";
  if (owner.static_constructor != nullptr) writer.stack.emit(fmt::format("initialize({});", record));
  return owner.is_canonical ? fmt::format("offset(statics_of({}), {})", record, writer.names.offset(field))
                            : writer.names.address_of_static(field);
}

/// The forms for instance fields may name a static one, and then ignore the instance (III.4.10).
void write_static_field(Writer& writer, vm::Field& field) {
  const Operation operation = writer.operation();
  const size_t instances = operation <= Operation::Stfld ? 1 : 0;
  const std::string address = static_address(writer, field);
  if (operation == Operation::Stfld || operation == Operation::Stsfld) {
    const Value value = writer.stack.pop();
    writer.stack.discard(instances);
    return emit_store(writer, *field.type, address, value.text);
  }
  writer.stack.discard(instances);
  if (operation == Operation::Ldfld || operation == Operation::Ldsfld)
    return push_loaded(writer, *field.type, address);
  writer.stack.push({address, kAddress});
}

void write_field_of_struct(Writer& writer, vm::Field& field) {
  const vm::Class& held = writer.metadata.struct_type(writer.stack.peek().type);
  if (uint64_t{field.offset} + field.type->size >
      vm::align_up(held.size, writer.metadata.target().pointer_size))
    throw vm::ManagedError(vm::ExceptionKind::InvalidProgram,
                           "The struct has no field " + describe(field) + ".");
  const Value value = writer.stack.pop();
  const std::string type = writer.names.variable_type(*field.type);
  writer.push_from_variable(
      derived(fmt::format("field_of<{}>({}, {})", type, value.text, writer.names.offset(field)), {}, {value}),
      *field.type);
}

void write_instance_field(Writer& writer, vm::Field& field) {
  Stack& stack = writer.stack;
  const auto pop_place = [&] { return fmt::format("{}, {}", stack.pop().text, writer.names.offset(field)); };
  if (writer.operation() == Operation::Ldflda) {
    // III.4.11. Nothing is read, so only a pointer that is exactly null is refused.
    stack.wrap(0, "not_null");
    stack.push(with_effect(fmt::format("offset({})", pop_place()), kAddress));
  } else if (writer.operation() == Operation::Stfld) {
    check_for_null(stack, 1);
    const Value value = stack.pop();
    emit_store(writer, *field.type, pop_place(), value.text);
  } else if (stack.peek().kind() == StackKind::Value) {
    write_field_of_struct(writer, field);
  } else {
    check_for_null(stack, 0);
    push_loaded(writer, *field.type, pop_place());
  }
}

// Vectors. Each access checks for null, then the index, then the type.

std::string pop_array_and_index(Stack& stack) {
  const Value index = stack.pop();
  return fmt::format("{}, {}", stack.pop().text, index.text);
}

std::string pop_element(Writer& writer, vm::Class& type) {
  const std::string name = writer.names.variable_type(type);
  return fmt::format("element<{}>({})", name, pop_array_and_index(writer.stack));
}

/// III.4.20
void write_newarr(Writer& writer) {
  const std::string record =
      writer.record_of(writer.operand(), writer.metadata.vector_of(writer.operand().type()));
  writer.stack.push(
      with_effect(fmt::format("new_vector({}, {})", record, writer.stack.pop().text), {StackKind::Object}));
}

/// III.4.9
void write_ldelema(Writer& writer) {
  vm::Class& type = writer.operand().type();
  if (!type.is_reference() || writer.prefix(Operation::Readonly) != nullptr)
    return writer.stack.push(with_effect(pop_element(writer, type), kAddress));
  const std::string record = writer.record_of(writer.operand(), type);
  writer.stack.push(with_effect(
      fmt::format("writable_element({}, {})", pop_array_and_index(writer.stack), record), kAddress));
}

/// III.4.26
void write_stelem(Writer& writer) {
  Stack& stack = writer.stack;
  vm::Class& type = writer.named_type();
  if (type.is_reference()) {
    const Value value = stack.pop();
    return stack.emit(fmt::format("store_object({}, {});", pop_array_and_index(stack), value.text));
  }
  // The value comes before the checks.
  if (stack.peek().grade == Value::Grade::Effect) stack.settle();
  const Value value = stack.pop();
  emit_store(writer, type, pop_element(writer, type), value.text);
}

}  // namespace

void write_memory(Writer& writer) {
  switch (writer.operation()) {
    case Operation::Ldind: return write_ldind(writer);
    case Operation::Stind: return write_stind(writer);
    case Operation::Cpobj: write_ldind(writer); return write_stind(writer);
    case Operation::Initobj: return write_initobj(writer);
    case Operation::Cpblk: return write_block_operation(writer, "copy_block");
    case Operation::Initblk: return write_block_operation(writer, "fill_block");
    case Operation::Localloc: return write_localloc(writer);
    default: return writer.stack.push({std::to_string(writer.operand().type().size), {StackKind::Int32}});
  }
}

void write_field(Writer& writer) {
  vm::Field& field = writer.operand().field();
  field.is_static() ? write_static_field(writer, field) : write_instance_field(writer, field);
}

void write_array(Writer& writer) {
  switch (writer.operation()) {
    case Operation::Newarr: return write_newarr(writer);
    case Operation::Ldlen:
      return writer.stack.push(
          with_effect(fmt::format("length_of({})", writer.stack.pop().text), {StackKind::NativeInt}));
    case Operation::Ldelem:
      return push_loaded(writer, writer.named_type(), pop_element(writer, writer.named_type()));
    case Operation::Ldelema: return write_ldelema(writer);
    default: return write_stelem(writer);
  }
}

}  // namespace cilfuzz::aot
