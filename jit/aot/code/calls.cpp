// Calls, returns and function pointers.
#include <fmt/format.h>

#include "jit/aot/code/writer.hpp"
#include "reference-runtime/vm/classes/dispatch.hpp"
#include "reference-runtime/vm/methods/internal_call.hpp"

namespace cilfuzz::aot {
namespace {

struct Callee {
  const vm::Signature& signature;
  std::string function;
  std::vector<std::string> before;  ///< Arguments that come before the method's own.
  std::vector<std::string> after;
};

Callee through_invoker(Writer& writer, const vm::Signature& signature, std::string_view how,
                       std::vector<std::string> before) {
  return {signature, fmt::format("Invoke<{}>::{}", writer.names.function_type(signature), how),
          std::move(before)};
}

Callee through_record(Writer& writer, const vm::Signature& signature, const std::string& record) {
  return through_invoker(writer, signature, "method", {record});
}

/// The processor has an instruction for each of these, which gives the same result as the internal call.
std::string_view builtin_for(vm::MetadataCache& metadata, vm::Method& method) {
  constexpr std::pair<std::string_view, std::string_view> kBuiltins[] = {
      {"System.Math::Sqrt(float64)", "__builtin_sqrt"},
      {"System.MathF::Sqrt(float32)", "__builtin_sqrtf"},
      {"System.Math::Abs(float64)", "__builtin_fabs"},
      {"System.MathF::Abs(float32)", "__builtin_fabsf"},
  };
  const vm::InternalCall* call = metadata.internal_call(method);
  for (const auto& [name, builtin] : kBuiltins) {
    if (call != nullptr && call->name == name) return builtin;
  }
  return {};
}

/// For an exact method. One that another unit defines, or that cannot run, goes by its record.
Callee direct(Writer& writer, vm::Method& method) {
  const vm::Signature& signature = writer.metadata.sized_signature(method);
  if (const std::string_view builtin = builtin_for(writer.metadata, method); !builtin.empty())
    return {signature, std::string(builtin)};
  const vm::Method* shared = nullptr;
  vm::failure_of([&] { shared = &writer.metadata.canonical(method); });
  const std::string* function = shared != nullptr ? writer.names.function(*shared) : nullptr;
  if (function == nullptr) return through_record(writer, signature, writer.names.record(method));
  return {signature, *function, {}, {shared == &method ? "kNoMethod" : writer.names.record(method)}};
}

/// The current instruction's method, without dispatch.
Callee named_callee(Writer& writer) {
  vm::Method& method = writer.operand().method();
  if (writer.operand().context_slot == vm::Operand::kNoSlot) return direct(writer, method);
  return through_record(writer, writer.metadata.sized_signature(method),
                        writer.from_context(writer.operand()));
}

/// Pops the arguments and pushes the result. C++ converts each argument just as IL does (III.1.6).
void call(Writer& writer, const Callee& callee, const std::string& new_object = {}) {
  std::vector<std::string> arguments(callee.signature.parameters.size(), new_object);
  for (size_t i = arguments.size(); i > (new_object.empty() ? 0 : 1); --i)
    arguments[i - 1] = writer.stack.pop().text;
  arguments.insert(arguments.begin(), callee.before.begin(), callee.before.end());
  arguments.insert(arguments.end(), callee.after.begin(), callee.after.end());
  const std::string text = fmt::format("{}({})", callee.function, fmt::join(arguments, ", "));
  const vm::Class& result = *callee.signature.result;
  if (result.storage == vm::Storage::Void || !new_object.empty()) return writer.stack.emit(text + ";");
  writer.stack.push(with_effect(text, stack_value(result)));
}

void write_ret(Writer& writer) {
  vm::Class& result = *writer.body.signature.result;
  if (result.storage == vm::Storage::Void) return writer.end_with("return;");
  const std::string type = writer.names.variable_type(result);
  const Value value = writer.stack.pop();
  const bool is_small = type != writer.names.passed_type(result);
  writer.end_with(fmt::format("return {};", (is_small ? cast(value, type, value.type) : value).text));
}

void write_plain_call(Writer& writer) {
  // Every constructor ends here, and the function may be in another unit, where it could not be inlined.
  const vm::Method& method = writer.operand().method();
  if (method.owner->kind == cil::TypeKind::Object && method.name == ".ctor") return writer.stack.discard(1);
  call(writer, named_callee(writer));
}

/// III.3.20. A function pointer is the address of a method record.
void write_calli(Writer& writer) {
  writer.stack.wrap(0, "not_null");
  call(writer, through_record(writer, writer.operand().signature(), writer.stack.pop().text));
}

/// III.2.1: turns the pointer that stands for `this` into an object, or else makes the call and returns true.
bool apply_constraint(Writer& writer, const vm::Operand& constraint, size_t receiver) {
  vm::Class& type = constraint.type();
  vm::Method& declared = writer.operand().method();
  if (!type.is_value_type) {
    writer.stack.wrap(receiver, "not_near_null");
    writer.stack.wrap(receiver, "load<Object>");
  } else if (writer.operand().context_slot != vm::Operand::kNoSlot) {
    const std::string record = writer.from_context(writer.operand());
    writer.stack.wrap(receiver, "constrained_receiver", writer.record_of(constraint, type) + ", " + record);
    call(writer, through_record(writer, writer.metadata.signature(declared), record));
    return true;
  } else if (vm::Method* own = vm::own_implementation(writer.metadata, type, declared)) {
    call(writer, direct(writer, *own));
    return true;
  } else {
    writer.stack.wrap(receiver, "not_near_null");
    writer.stack.wrap(receiver, "box_at", writer.names.record(type));
  }
  writer.stack.peek(receiver).type = {StackKind::Object};
  return false;
}

Callee virtual_callee(Writer& writer, vm::Method& declared) {
  const vm::Signature& signature = writer.metadata.signature(declared);
  const std::string slot = std::to_string(declared.slot);
  // A slot of a class has the same number in every instantiation.
  if (!declared.owner->is_interface() && declared.generic_arity() == 0)
    return through_invoker(writer, signature, "virtual_slot", {slot});
  const std::string record = writer.record_of(writer.operand(), declared);
  if (declared.generic_arity() != 0 || declared.owner->has_variants())
    return through_invoker(writer, signature, "search", {record});
  return through_invoker(writer, signature, "interface_slot", {record, slot});
}

/// III.4.2
void write_callvirt(Writer& writer) {
  vm::Method& declared = writer.operand().method();
  const size_t receiver = writer.metadata.sized_signature(declared).parameters.size() - 1;
  const vm::Operand* constraint = writer.prefix(Operation::Constrained);
  if (constraint != nullptr && apply_constraint(writer, *constraint, receiver)) return;
  if (declared.is_virtual() && writer.stack.peek(receiver).kind() == StackKind::Object)
    return call(writer, virtual_callee(writer, declared));
  writer.stack.wrap(receiver, "not_null");
  call(writer, named_callee(writer));
}

/// III.4.21
void write_newobj(Writer& writer) {
  const Callee callee = named_callee(writer);
  const vm::Method& constructor = writer.operand().method();
  if (constructor.is_static()) return call(writer, callee);
  vm::Class& type = *constructor.owner;
  if (type.is_value_type) {
    // The constructor of a small integer writes the low bytes of an int32.
    const Value made = writer.stack.hold({writer.names.passed_type(type) + "()", stack_value(type)});
    call(writer, callee, fmt::format("address_of({})", made.text));
    const std::string stored = writer.names.variable_type(type);
    const bool is_small = stored != writer.names.passed_type(type);
    return writer.push_from_variable(is_small ? cast(made, stored, made.type) : made, type);
  }
  const std::string record =
      type.is_canonical ? fmt::format("owner_of({})", callee.before.front()) : writer.names.record(type);
  const Value made =
      writer.stack.hold(with_effect(fmt::format("new_object({})", record), {StackKind::Object}));
  call(writer, callee, made.text);
  writer.stack.push(made);
}

/// III.3.37
void write_jmp(Writer& writer) {
  for (const Variable& argument : writer.body.arguments) push_variable(writer, argument);
  call(writer, named_callee(writer));
  write_ret(writer);
}

void write_function_pointer(Writer& writer) {
  const std::string record = writer.record_of(writer.operand(), writer.operand().method());
  if (writer.operation() == Operation::Ldftn) return writer.stack.push({record, {StackKind::NativeInt}});
  writer.stack.push(with_effect(fmt::format("find_method({}, {})", writer.stack.pop().text, record),
                                {StackKind::NativeInt}));
}

}  // namespace

void write_call(Writer& writer) {
  switch (writer.operation()) {
    case Operation::Call: return write_plain_call(writer);
    case Operation::Callvirt: return write_callvirt(writer);
    case Operation::Calli: return write_calli(writer);
    case Operation::Newobj: return write_newobj(writer);
    case Operation::Jmp: return write_jmp(writer);
    case Operation::Ret: return write_ret(writer);
    case Operation::Ldftn:
    case Operation::Ldvirtftn: return write_function_pointer(writer);
    default: return push_variable(writer, writer.body.arguments.back());  // III.3.4 `arglist`
  }
}

}  // namespace cilfuzz::aot
