// Calls, returns and function pointers.
#include "jit/import/importer.hpp"
#include "reference-runtime/vm/classes/dispatch.hpp"

namespace cilfuzz::jit {
namespace {

struct Callee {
  Linkage linkage = Linkage::Direct;
  Value selector = Value::None;
  vm::Method* method = nullptr;
  const vm::Signature* signature = nullptr;
};

/// The current instruction's method, without dispatch.
Callee named_callee(Importer& importer) {
  vm::Method& method = importer.operand().method();
  const vm::Signature* signature = &importer.metadata.sized_signature(method);
  if (importer.operand().context_slot == vm::Operand::kNoSlot)
    return {Linkage::Direct, importer.native_int(0), &method, signature};
  // Which body a static virtual method has depends on the exact type.
  vm::Method* known = method.is_static() && method.is_virtual() ? nullptr : &method;
  return {Linkage::Record, importer.from_context(importer.operand()), known, signature};
}

void import_ret(Importer& importer) {
  const Shape shape = importer.shape_of(*importer.signature.result);
  Value result = Value::None;
  if (shape.is_struct()) {
    importer.store_to(shape, importer.result_address, 0, importer.pop());
  } else if (shape.storage != vm::Storage::Void) {
    result = importer.narrowed(importer.pop(), shape);
  }
  if (const InlineSite* site = importer.inline_site) {
    if (result != Value::None) importer.assign(site->result, result);
    importer.jump(*site->continuation);
  } else if (result != Value::None) {
    importer.terminate(Op::Return, {result});
  } else {
    importer.terminate(Op::Return, {});
  }
}

/// A result that `ret` must convert, or truncate, needs the caller's frame to stay.
bool is_tail_call(const Importer& importer, const Callee& callee) {
  return (importer.operation() == Operation::Jmp || importer.prefix(Operation::Tail) != nullptr) &&
         callee.signature->result->storage == importer.signature.result->storage;
}

/// Pops the arguments and pushes the result.
void emit_call(Importer& importer, const Callee& callee) {
  const auto& parameters = callee.signature->parameters;
  const Shape result = importer.shape_of(*callee.signature->result);
  const size_t count = 1 + parameters.size() + (result.is_struct() ? 1 : 0);
  const std::span<Value> operands = importer.function.arena.array<Value>(count, callee.selector);
  const std::span<uint32_t> struct_sizes = importer.function.arena.array<uint32_t>(count);
  for (size_t i = parameters.size(); i-- > 0;) {
    const Shape shape = importer.shape_of(*parameters[i]);
    operands[1 + i] = importer.pop_as(shape.kind());
    if (shape.is_struct()) struct_sizes[1 + i] = shape.size();
  }

  const bool is_tail = is_tail_call(importer, callee);
  if (result.is_struct())
    operands.back() = is_tail ? importer.result_address : importer.stack_slot(*result.type);
  const bool has_value = !result.is_struct() && result.storage != vm::Storage::Void;
  Instruction& call =
      is_tail ? importer.terminate(Op::TailCall, {})
              : importer.add(Op::Call, Type::Void, has_value ? result.value_type() : Type::Void, {});
  call.operands = operands;
  call.struct_sizes = struct_sizes.data();
  call.linkage = callee.linkage;
  call.method = callee.method;
  if (result.is_struct()) importer.push({operands.back(), StackKind::Value, result.type});
  if (has_value) importer.push(call.result, result.kind());
}

/// III.3.20. A function pointer is the address of a method record.
void import_calli(Importer& importer) {
  const Value record = importer.pop_as(StackKind::NativeInt);
  importer.check(Condition::Eq, record, importer.native_int(0), Service::ThrowNullReference);
  emit_call(importer, {Linkage::Record, record, nullptr, &importer.operand().signature()});
}

/// In shared code, only the exact types say whether a struct has its own method, or has to be boxed.
void call_constrained_by_context(Importer& importer, const vm::Operand& constraint, Item& receiver) {
  vm::Method& declared = importer.operand().method();
  const Value record = importer.from_context(importer.operand());
  const Value type = importer.record_of(constraint, constraint.type());
  const Value self = importer.function.variable(importer.word);
  importer.assign(self, receiver.value);
  Block& ready = importer.new_block();
  importer.branch_away(Condition::Eq,
                       importer.load_invariant_word(record, importer.layout.method_record.type), type, ready);
  const Value box = box_from(importer, constraint.type(), type, importer.checked_for_null(receiver));
  importer.assign(self, importer.checked_for_null({box, StackKind::Object}));
  importer.jump(ready);
  importer.start(ready);
  receiver.value = self;
  emit_call(importer, {Linkage::Record, record, nullptr, &importer.metadata.sized_signature(declared)});
}

/// III.2.1: turns the pointer that stands for `this` into an object, or else makes the call and returns true.
bool apply_constraint(Importer& importer, const vm::Operand& constraint, Item& receiver) {
  vm::Class& type = constraint.type();
  receiver = {importer.as(receiver, StackKind::ByRef), StackKind::ByRef};
  if (!type.is_value_type) {
    receiver = {importer.load_word(importer.checked_for_null(receiver)), StackKind::Object};
    return false;
  }
  if (importer.operand().context_slot != vm::Operand::kNoSlot) {
    call_constrained_by_context(importer, constraint, receiver);
    return true;
  }
  if (vm::Method* own = vm::own_implementation(importer.metadata, type, importer.operand().method())) {
    emit_call(importer,
              {Linkage::Direct, importer.native_int(0), own, &importer.metadata.sized_signature(*own)});
    return true;
  }
  const Value record = importer.record_of(constraint, type);
  receiver = {box_from(importer, type, record, importer.checked_for_null(receiver)), StackKind::Object};
  return false;
}

/// III.4.2
void import_callvirt(Importer& importer) {
  vm::Method& declared = importer.operand().method();
  const vm::Signature& signature = importer.metadata.sized_signature(declared);
  Item& receiver = importer.stack[importer.stack.size() - signature.parameters.size()];
  const vm::Operand* constraint = importer.prefix(Operation::Constrained);
  if (constraint != nullptr && apply_constraint(importer, *constraint, receiver)) return;

  if (receiver.kind == StackKind::Object) {
    importer.checked_for_null(receiver);
  } else if (!importer.function.is_slot_address(receiver.value)) {
    importer.check(Condition::Eq, receiver.value, importer.constant_like(receiver.value, 0),
                   Service::ThrowNullReference);
  }
  if (!declared.is_virtual() || receiver.kind != StackKind::Object)
    return emit_call(importer, named_callee(importer));
  // A slot of a class has the same number in every instantiation.
  const bool needs_record =
      declared.is_canonical && (declared.owner->is_interface() || declared.generic_arity() != 0);
  const Value selector = needs_record ? importer.from_context(importer.operand()) : importer.native_int(0);
  emit_call(importer, {Linkage::Virtual, selector, &declared, &signature});
}

/// III.4.21
void import_newobj(Importer& importer) {
  const Callee callee = named_callee(importer);
  if (callee.method->is_static()) return emit_call(importer, callee);
  vm::Class& type = *callee.method->owner;
  Item self{Value::None, type.is_value_type ? StackKind::ByRef : StackKind::Object};
  if (type.is_value_type) {
    self.value = importer.function.add_slot({type.size, &type});
    importer.zero_block(self.value, type.size);
  } else {
    self.value = new_object(importer, type, importer.owner_of(*callee.method, callee.selector));
  }
  const size_t depth = importer.stack.size() + 1 - callee.signature->parameters.size();
  importer.stack.insert(importer.stack.begin() + static_cast<ptrdiff_t>(depth), self);
  emit_call(importer, callee);
  importer.stack.resize(depth);
  if (!type.is_value_type) return importer.push(self);
  importer.push_from(importer.shape_of(type), self.value);
}

/// III.3.37
void import_jmp(Importer& importer) {
  for (const Variable& argument : importer.arguments) push_variable(importer, argument);
  emit_call(importer, named_callee(importer));
  if (importer.block() != nullptr) import_ret(importer);
}

Value method_record(Importer& importer) {
  return importer.record_of(importer.operand(), importer.operand().method());
}

/// III.4.18
void import_ldvirtftn(Importer& importer) {
  const Value object = importer.checked_for_null(importer.pop());
  importer.push(
      importer.service(Service::FindMethod, importer.word, {object, method_record(importer)}).result,
      StackKind::NativeInt);
}

}  // namespace

void import_call(Importer& importer) {
  switch (importer.operation()) {
    case Operation::Call: return emit_call(importer, named_callee(importer));
    case Operation::Callvirt: return import_callvirt(importer);
    case Operation::Calli: return import_calli(importer);
    case Operation::Newobj: return import_newobj(importer);
    case Operation::Jmp: return import_jmp(importer);
    case Operation::Ret: return import_ret(importer);
    case Operation::Ldftn: return importer.push(method_record(importer), StackKind::NativeInt);
    case Operation::Ldvirtftn: return import_ldvirtftn(importer);
    default: return push_variable(importer, importer.arguments.back());  // III.3.4 `arglist`
  }
}

}  // namespace cilfuzz::jit
