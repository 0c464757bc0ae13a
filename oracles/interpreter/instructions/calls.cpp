// Calls and returns. A call has two independent parts: finding the callee, which is direct, virtual or
// through a pointer, and transferring control to it, in a new frame or in place of the caller's.
#include <algorithm>
#include <array>
#include <memory>

#include "oracles/interpreter/checking/checks.hpp"
#include "oracles/interpreter/checking/transitions.hpp"
#include "oracles/interpreter/checking/variations.hpp"
#include "oracles/interpreter/instructions/families.hpp"
#include "reference-runtime/vm/metadata/image.hpp"
#include "reference-runtime/vm/metadata/member_resolution.hpp"
#include "reference-runtime/vm/methods/internal_call.hpp"
#include "reference-runtime/vm/objects/objects.hpp"

namespace cilfuzz::interpreter {
namespace {

// Finding the callee. Null stands for NullReferenceException.

using Finder = Code* (*)(Machine&, Step&);

/// III.3.19
Code* find_direct(Machine& machine, Step& step) {
  CallSite& site = *step.site;
  if (site.code == nullptr) site.code = &machine.code_of(*site.method);
  return site.code;
}

/// III.4.2, for a method that is not virtual.
Code* find_direct_unless_null(Machine& machine, Step& step) {
  return machine.get<GuestAddress>(step.a) == vm::kNull ? nullptr : find_direct(machine, step);
}

/// A value type's method takes a pointer, so on an object it is reached through a stub that unboxes.
vm::Method& implementation_on_object(Machine& machine, vm::Class& receiver, vm::Method& declared) {
  return machine.vm().metadata().callable_on_object(
      machine.virtual_methods().implementation(receiver, declared));
}

/// III.4.2
Code* find_virtual(Machine& machine, Step& step) {
  const auto object = machine.get<GuestAddress>(step.a);
  if (object == vm::kNull) return nullptr;
  vm::Class& receiver = machine.vm().heap().class_of(object);
  std::vector<Code*>& known = *step.site->implementations;
  if (receiver.id >= known.size() || known[receiver.id] == nullptr) [[unlikely]] {
    Code& code = machine.code_of(implementation_on_object(machine, receiver, *step.site->method));
    if (receiver.id >= known.size()) known.resize(receiver.id + 1);
    known[receiver.id] = &code;
  }
  return known[receiver.id];
}

/// III.3.20. A function pointer is the address of a method record.
Code* find_indirect(Machine& machine, Step& step) {
  const auto pointer = machine.get<GuestAddress>(step.a);
  if (pointer == vm::kNull) return nullptr;
  vm::Method& method = machine.vm().records().method_at(pointer);
  CallSite& site = *step.site;
  if (site.code == nullptr || site.code->method != &method) site.code = &machine.code_of(method);
  return site.code;
}

// Transferring control.

void copy_arguments(const CallSite& site, const std::byte* caller, std::byte* to) {
  for (const Argument& argument : site.arguments) {
    copy_words(to, caller + argument.slot, argument.size);
    to += argument.size;
  }
}

template <Finder kFind>
Step* call(Machine& machine, Step& step) {
  Code* callee = kFind(machine, step);
  if (callee == nullptr) return machine.raise(step, ExceptionKind::NullReference);
  const std::byte* caller = machine.bytes(0);
  Step* first = machine.enter(step, *callee);
  copy_arguments(*step.site, caller, machine.bytes(0));
  return first;
}

/// III.2.4 `tail.` and III.3.37 `jmp`: the callee takes the caller's place, and returns to its caller.
Step* replace_frame(Machine& machine, Step& step, Code& callee) {
  CallStack& stack = machine.stack();
  const Frame& frame = stack.top();
  const uint32_t below = stack[stack.size() - 2].depth;
  within_stack_limit(below + callee.stack_cost);
  const uint32_t elided = std::min(frame.elided + frame.depth - below, kStackLimit);
  if (below + elided > Machine::kPortableDepth &&
      frame.code->instruction(step).operation() != Operation::Jmp) {
    machine.note(Rule::DeepTailCall, step);
  }
  std::vector<std::byte>& arguments = machine.arguments_in_transit();
  arguments.resize(step.size);
  copy_arguments(*step.site, frame.slots, arguments.data());
  stack.pop();
  Step* first = machine.enter(*stack.top().step, callee);
  stack.top().elided = elided;
  copy_words(machine.bytes(0), arguments.data(), arguments.size());
  return first;
}

template <Finder kFind>
Step* tail_call(Machine& machine, Step& step) {
  Code* callee = kFind(machine, step);
  if (callee == nullptr) return machine.raise(step, ExceptionKind::NullReference);
  return replace_frame(machine, step, *callee);
}

/// III.3.57. The size is 0 for a method that returns nothing.
Step* return_value(Machine& machine, Step& step) {
  const std::byte* result = machine.bytes(step.a);
  machine.stack().pop();
  Step* call = machine.stack().top().step;
  copy_words(machine.bytes(call->to), result, step.size);
  return call->next();
}

Step* call_host(Machine& machine, Step& step) {
  machine.stack().top().step = &step;
  const auto* arguments = reinterpret_cast<const uint64_t*>(machine.bytes(0));
  return machine.yield(step, step.internal_call->function(machine.vm(), arguments));
}

// The instructions around calls.

/// III.4.21
Step* allocate_object(Machine& machine, Step& step) {
  return machine.yield(step, vm::new_object(machine.vm(), *step.type));
}

/// For a value type, the constructor gets the address of a zeroed value.
Step* allocate_value(Machine& machine, Step& step) {
  std::memset(machine.bytes(step.a), 0, step.size);
  return machine.yield(step, machine.address_of(step.a));
}

/// III.3.41
Step* load_function(Machine& machine, Step& step) {
  return machine.yield(step, machine.vm().records().of(*step.method));
}

/// III.4.18
Step* load_virtual_function(Machine& machine, Step& step) {
  const auto object = machine.get<GuestAddress>(step.a);
  if (object == vm::kNull) return machine.raise(step, ExceptionKind::NullReference);
  vm::Method& method = implementation_on_object(machine, machine.vm().heap().class_of(object), *step.method);
  return machine.yield(step, machine.vm().records().of(method));
}

Step* note_if_from_ckfinite(Machine& machine, Step& step) {
  if (machine.journal().came_from_ckfinite(machine.get<GuestAddress>(step.a))) {
    machine.note(Rule::CkfiniteException, step);
  }
  return step.next();
}

/// In the frame of an internal call, on behalf of its caller.
template <Rule kRule>
Step* note_for_caller(Machine& machine, Step& step) {
  if (!machine.journal().has(kRule)) machine.journal().add(kRule, machine.place_of(step));
  return step.next();
}

Step* report_outside_effect(Machine& machine, Step& step) {
  if (machine.initializer_watch().is_watching()) machine.initializer_watch().see_effect();
  return step.next();
}

// Decoding.

enum class Linkage : uint8_t { Direct, DirectUnlessNull, Virtual, Indirect };

struct Call {
  Linkage linkage = Linkage::Direct;
  const vm::Signature* signature = nullptr;
  vm::Method* method = nullptr;
  Slot pointer = 0;  ///< Indirect only.
  bool is_tail = false;
};

template <Finder kFind>
Handler transfer(bool is_tail) {
  return is_tail ? tail_call<kFind> : call<kFind>;
}

Handler call_handler(Linkage linkage, bool is_tail) {
  switch (linkage) {
    case Linkage::Direct: return transfer<find_direct>(is_tail);
    case Linkage::DirectUnlessNull: return transfer<find_direct_unless_null>(is_tail);
    case Linkage::Virtual: return transfer<find_virtual>(is_tail);
    case Linkage::Indirect: break;
  }
  return transfer<find_indirect>(is_tail);
}

const vm::Signature& signature_of(Decoder& decoder, vm::Method& method) {
  return decoder.machine().vm().metadata().sized_signature(method);
}

/// Pops into the last of `arguments`, with the conversions of III.1.6.
void pop_arguments(Decoder& decoder, std::span<vm::Class* const> types, std::span<Argument> arguments) {
  for (size_t count = 1; count <= types.size(); ++count) {
    const Value value = decoder.pop_as(Shape::of(*types[types.size() - count]).kind());
    arguments[arguments.size() - count] = {value.slot, value.size};
  }
}

std::span<Argument> new_arguments(Decoder& decoder, const vm::Signature& signature) {
  const size_t count = signature.parameters.size();
  std::pmr::polymorphic_allocator<Argument> allocator(&decoder.machine().arena());
  const std::span arguments(allocator.allocate(count), count);
  std::uninitialized_value_construct(arguments.begin(), arguments.end());
  return arguments;
}

/// A compiler may make an instruction of a method of Math.
bool may_give_extra_precision(Decoder& decoder, vm::Method& callee) {
  if (!decoder.target().may_extend_floats()) return false;
  const StackKind kind = Shape::of(*signature_of(decoder, callee).result).kind();
  return is_float(kind) && describe(*callee.owner).starts_with("System.Math") &&
         !is_converted_next(decoder, kind);
}

/// The core library can reveal an object's class, and can act on the world.
void emit_core_library_notes(Decoder& decoder, vm::Method& callee, std::span<const Argument> arguments) {
  if (!decoder.code().is_program || callee.owner->image == nullptr || !callee.owner->image->is_core) return;
  if (acts_outside_program(callee)) decoder.emit(report_outside_effect);
  if (may_give_extra_precision(decoder, callee)) decoder.emit(note<Rule::ExtraPrecision>);
  if (callee.name == ".ctor" || callee.name == "ReferenceEquals" || !callee.owner->type_arguments.empty())
    return;
  const std::vector<vm::Class*>& types = signature_of(decoder, callee).parameters;
  for (size_t index = 0; index < types.size(); ++index) {
    if (types[index]->kind == cil::TypeKind::Object ||
        types[index] == decoder.machine().vm().metadata().core().exception) {
      decoder.emit(note_if_from_ckfinite, arguments[index].slot);
    }
  }
}

void emit_call(Decoder& decoder, const Call& call, std::span<const Argument> arguments) {
  Machine& machine = decoder.machine();
  if (call.method != nullptr) emit_core_library_notes(decoder, *call.method, arguments);
  auto* site = new (machine.arena().allocate(sizeof(CallSite))) CallSite{arguments, call.method};
  if (call.linkage == Linkage::Virtual) site->implementations = &machine.implementations_of(*call.method);

  const Handler handler = call_handler(call.linkage, call.is_tail);
  const Slot selector =
      call.linkage == Linkage::Indirect || arguments.empty() ? call.pointer : arguments[0].slot;
  const Shape result = Shape::of(*call.signature->result);
  Step& step = result.storage == Storage::Void ? decoder.emit(handler, selector)
                                               : decoder.produce(result, handler, selector);
  if (result.storage == Storage::Void)
    step.to = decoder.scratch(kWord);  // In case a `calli` is wrong about that.
  step.site = site;
  for (const Argument& argument : arguments) step.size += argument.size;
}

void decode_call_to(Decoder& decoder, Call call) {
  // A result that `ret` must convert, or truncate, needs the caller's frame to stay. So does the way back to
  // unmanaged code.
  call.is_tail = (decoder.operation() == Operation::Jmp || decoder.prefix(Operation::Tail) != nullptr) &&
                 call.signature->result->storage == decoder.signature().result->storage &&
                 !has_unmanaged_callers(*decoder.code().method);
  const std::span<Argument> arguments = new_arguments(decoder, *call.signature);
  pop_arguments(decoder, call.signature->parameters, arguments);
  emit_call(decoder, call, arguments);
}

void decode_method_call(Decoder& decoder, Linkage linkage, vm::Method& method) {
  decode_call_to(decoder, {linkage, &signature_of(decoder, method), &method});
}

void decode_calli(Decoder& decoder) {
  const Slot pointer = decoder.pop_address();
  decode_call_to(
      decoder,
      {.linkage = Linkage::Indirect, .signature = &decoder.operand().signature(), .pointer = pointer});
}

/// The value type's own implementation of a method, or null if it inherits one.
vm::Method* own_implementation(Decoder& decoder, vm::Class& type, vm::Method& declared) {
  try {
    vm::Method& found = decoder.machine().virtual_methods().implementation(type, declared);
    return found.owner == &type ? &found : nullptr;
  } catch (const vm::ManagedError&) {
    return nullptr;  // The call on a box then throws the same, if control gets there.
  }
}

/// A value's own method takes the pointer as it is, and only some runtimes test it first.
Step* note_null_value(Machine& machine, Step& step) {
  if (machine.get<GuestAddress>(step.a) == vm::kNull) machine.note(Rule::NullAddress, step);
  return step.next();
}

/// III.2.1: turns the pointer that stands for `this` into what the callee takes. Returns the callee if that
/// is now known.
vm::Method* decode_constraint(Decoder& decoder, vm::Class& type, vm::Method& declared, Value& receiver) {
  receiver = decoder.convert(receiver, StackKind::ByRef);
  if (!type.is_value_type) {
    emit_dereference(decoder, receiver);
    return nullptr;
  }
  vm::Method* own = own_implementation(decoder, type, declared);
  if (own == nullptr) emit_box_through_pointer(decoder, type, receiver);
  if (own != nullptr && decoder.machine().options().checking) decoder.emit(note_null_value, receiver.slot);
  return own;
}

void decode_callvirt(Decoder& decoder) {
  vm::Method& declared = decoder.operand().method();
  Value& receiver = decoder.peek(signature_of(decoder, declared).parameters.size() - 1);
  if (const vm::Operand* constraint = decoder.prefix(Operation::Constrained)) {
    if (vm::Method* own = decode_constraint(decoder, constraint->type(), declared, receiver)) {
      return decode_method_call(decoder, Linkage::Direct, *own);
    }
  }
  const bool dispatches = declared.is_virtual() && receiver.kind == StackKind::Object;
  decode_method_call(decoder, dispatches ? Linkage::Virtual : Linkage::DirectUnlessNull, declared);
}

/// What `call` or `ldftn` names. The loader has bound a static virtual method by the rules of compiled code,
/// so this starts again from the instruction.
vm::Method& named_method(Decoder& decoder) {
  const vm::Operand* constraint = decoder.prefix(Operation::Constrained);
  if (constraint == nullptr) return decoder.operand().method();
  Machine& machine = decoder.machine();
  const vm::Method& caller = *decoder.code().method;
  vm::Method& declared = resolve_method(machine.vm().metadata(), *caller.owner->image,
                                        decoder.instruction().method(), vm::GenericContext::of(caller));
  return machine.virtual_methods().static_implementation(constraint->type(), declared);
}

/// Whether the loader has put the body of an `.override` in place of the method that the instruction names.
bool is_body_replaced(Decoder& decoder) {
  const cil::Instruction& instruction = decoder.instruction();
  if (!decoder.code().is_program || instruction.holds() != cil::Instruction::Holds::Method) return false;
  const vm::Method& method = decoder.operand().method();
  return method.is_virtual() && !method.is_static() &&
         method.name != decoder.code().method->owner->image->module[instruction.method()].name;
}

/// III.4.21. The new object or value lies above the arguments until its constructor returns.
void decode_newobj(Decoder& decoder) {
  vm::Method& constructor = decoder.operand().method();
  if (constructor.is_static()) return decode_method_call(decoder, Linkage::Direct, constructor);
  vm::Class& type = *constructor.owner;
  const vm::Signature& signature = signature_of(decoder, constructor);
  const std::span<Argument> arguments = new_arguments(decoder, signature);
  const uint32_t size = type.is_value_type ? slot_size(type) : 0;
  const Slot made = decoder.scratch(size + kWord);
  arguments[0] = {made + size, kWord};

  Step& step = decoder.emit(type.is_value_type ? allocate_value : allocate_object, made);
  step.to = arguments[0].slot;
  step.size = size;
  step.type = &type;
  if (type.is_value_type && decoder.machine().options().checking) {
    decoder.code().layout.temporaries.push_back({&type, made, true});
  }
  pop_arguments(decoder, signature.parameters_after_this(), arguments);
  emit_call(decoder, {Linkage::Direct, &signature, &constructor}, arguments);
  const Shape shape = Shape::of(type);
  if (shape.is_small_integer()) return produce_from_slot(decoder, shape, made);
  decoder.produce_copy(shape, made);
}

/// III.1.6: a result of a small type is truncated.
void decode_ret(Decoder& decoder) {
  const Shape shape = Shape::of(*decoder.signature().result);
  if (shape.storage == Storage::Void) {
    decoder.emit(return_value);
    return;
  }
  if (shape.is_small_integer()) produce_from_slot(decoder, shape, decoder.pop().slot);
  const Value result = decoder.pop_as(shape.kind());
  decoder.emit(return_value, result.slot).size = result.size;
}

void decode_jmp(Decoder& decoder) {
  for (const Variable& argument : decoder.code().layout.arguments) push_variable(decoder, argument);
  decode_method_call(decoder, Linkage::Direct, decoder.operand().method());
  decode_ret(decoder);
}

void decode_function_pointer(Decoder& decoder, Handler handler, Slot object) {
  decoder.produce(StackKind::NativeInt, handler, object).method = &named_method(decoder);
}

/// III.3.4. The handle is the last argument of a method that takes any number.
void decode_arglist(Decoder& decoder) {
  if (decoder.signature().is_vararg) return push_variable(decoder, decoder.code().layout.arguments.back());
  decoder.emit_failure(ExceptionKind::InvalidProgram, "arglist is in a method that is not vararg.");
  decoder.push(StackKind::Value);
}

/// IEC 60559 fixes the result of a square root, but not of these, nor of Sinh, Log10 and their like.
bool is_transcendental(const vm::Method& method) {
  constexpr std::array kStems{"Acos", "Asin", "Atan", "Cbrt", "Cos", "Exp", "Log", "Pow", "Sin", "Tan"};
  return std::any_of(kStems.begin(), kStems.end(),
                     [&](const char* stem) { return method.name.starts_with(stem); }) &&
         describe(*method.owner).starts_with("System.Math");
}

}  // namespace

void decode_internal_call(Machine& machine, Code& code) {
  vm::MetadataCache& metadata = machine.vm().metadata();
  const vm::Signature& signature = metadata.sized_signature(*code.method);
  code.layout = lay_out_arguments(signature);
  const Slot result = code.layout.stack;
  code.frame_size = result + kWord;
  if (machine.options().checking) code.steps.push_back({.run = check_arguments});
  if (is_transcendental(*code.method)) code.steps.push_back({.run = note_for_caller<Rule::MathFunction>});
  if (code.method->name == "LeaveToPlatform")
    code.steps.push_back({.run = note_for_caller<Rule::PlatformResult>});
  if (const Handler notice = notice_of_lot(machine, *code.method)) code.steps.push_back({.run = notice});
  code.steps.push_back({.run = call_host, .to = result, .weight = 1});
  code.steps.back().internal_call = metadata.internal_call(*code.method);
  if (const Handler vary = nan_variation_of_result(machine, *code.method))
    code.steps.push_back({.run = vary, .a = result});
  code.steps.push_back(
      {.run = return_value, .a = result, .size = signature.result->storage == Storage::Void ? 0 : kWord});
}

void decode_call(Decoder& decoder) {
  if (is_body_replaced(decoder)) decoder.emit(note<Rule::ReplacedBody>);
  switch (decoder.operation()) {
    case Operation::Call: return decode_method_call(decoder, Linkage::Direct, named_method(decoder));
    case Operation::Callvirt: return decode_callvirt(decoder);
    case Operation::Calli: return decode_calli(decoder);
    case Operation::Newobj: return decode_newobj(decoder);
    case Operation::Jmp: return decode_jmp(decoder);
    case Operation::Ret: return decode_ret(decoder);
    case Operation::Ldftn: return decode_function_pointer(decoder, load_function, 0);
    case Operation::Ldvirtftn:
      return decode_function_pointer(decoder, load_virtual_function, decoder.pop().slot);
    default: return decode_arglist(decoder);
  }
}

}  // namespace cilfuzz::interpreter
