// Instance fields, static fields, and the static constructors that guard them. Loading or storing a field is
// an access through a pointer, at an offset, so those handlers are in memory.cpp.
#include "oracles/interpreter/instructions/families.hpp"

namespace cilfuzz::interpreter {
namespace {

/// III.4.11
Step* load_field_address(Machine& machine, Step& step) {
  const auto base = machine.get<GuestAddress>(step.a);
  if (base == vm::kNull) return machine.raise(step, ExceptionKind::NullReference);
  return machine.yield(step, base + step.offset);
}

/// III.4.15. The address is kept in the step once it is known.
Step* load_static_address(Machine& machine, Step& step) {
  if (step.offset == 0) {
    step.offset = static_cast<uint32_t>(raw(machine.vm().records().address_of_static(*step.field)));
  }
  if (machine.initializer_watch().is_watching()) machine.initializer_watch().see_static_access(step);
  return machine.yield(step, GuestAddress{step.offset});
}

/// II.10.5.3. The core library's initializer runs the constructor, or throws again for one that failed. While
/// the constructor is running, its own thread goes ahead (II.10.5.3.3).
Step* initialize_class(Machine& machine, Step& step) {
  vm::Class& type = *step.type;
  switch (machine.vm().records().init_state(type)) {
    case vm::InitState::Done: step.run = do_nothing; return step.next();
    case vm::InitState::Running: return step.next();
    case vm::InitState::NotStarted: machine.initializer_watch().see_start(type, step); break;
    case vm::InitState::Failed: break;
  }
  const GuestAddress record = machine.vm().records().of(type);
  Step* first = machine.enter(step, machine.code_of(machine.vm().class_initializer()));
  machine.set(0, record);
  return first;
}

// Decoding.

void produce_static_address(Decoder& decoder, vm::Field& field) {
  emit_class_initialization(decoder, *field.owner);
  decoder.produce(StackKind::ByRef, load_static_address).field = &field;
}

/// III.4.14
void decode_ldsfld(Decoder& decoder, vm::Field& field) {
  produce_static_address(decoder, field);
  produce_load(decoder, Shape::of(*field.type), decoder.pop().slot);
}

/// III.4.30
void decode_stsfld(Decoder& decoder, vm::Field& field) {
  const Shape shape = Shape::of(*field.type);
  const bool is_init_only = (field.definition->flags & cil::field_flags::kInitOnly) != 0;
  if (is_init_only && decoder.code().method != field.owner->static_constructor)
    decoder.emit(note<Rule::InitOnlyStore>);
  produce_static_address(decoder, field);
  const Slot address = decoder.pop().slot;
  emit_store(decoder, shape, address, decoder.pop_as(shape.kind()).slot);
}

/// III.4.10 also takes a struct that is itself on the stack.
void decode_field_of_value(Decoder& decoder, const vm::Field& field) {
  const Value value = decoder.pop();
  const Shape shape = Shape::of(*field.type);
  if (uint64_t{field.offset} + shape.size <= value.size) {
    return produce_from_slot(decoder, shape, value.slot + field.offset);
  }
  decoder.emit_failure(ExceptionKind::InvalidProgram, "The struct has no field " + describe(field) + ".");
  decoder.push(shape);
}

/// The forms for instance fields may name a static one, and then ignore the instance (III.4.10).
void decode_ldfld(Decoder& decoder, vm::Field& field) {
  if (field.is_static()) {
    decoder.pop();
    decode_ldsfld(decoder, field);
  } else if (decoder.peek().kind == StackKind::Value) {
    decode_field_of_value(decoder, field);
  } else {
    produce_load(decoder, Shape::of(*field.type), decoder.pop_address(), field.offset);
  }
}

void decode_ldflda(Decoder& decoder, vm::Field& field) {
  const StackKind instance = decoder.peek().kind;
  const bool is_managed = instance == StackKind::Object || instance == StackKind::ByRef;
  const Slot base = decoder.pop_address();
  if (field.is_static()) {
    produce_static_address(decoder, field);
  } else {
    decoder.produce(StackKind::ByRef, load_field_address, base).offset = field.offset;
  }
  if (!is_managed) decoder.peek().kind = StackKind::NativeInt;
}

void decode_stfld(Decoder& decoder, vm::Field& field) {
  if (field.is_static()) {
    decode_stsfld(decoder, field);
    decoder.pop();
    return;
  }
  const Shape shape = Shape::of(*field.type);
  const Slot value = decoder.pop_as(shape.kind()).slot;
  emit_store(decoder, shape, decoder.pop_address(), value, field.offset);
}

}  // namespace

void emit_class_initialization(Decoder& decoder, vm::Class& type) {
  if (type.static_constructor == nullptr) return;
  Machine& machine = decoder.machine();
  if (type.record != vm::kNull && machine.vm().records().init_state(type) == vm::InitState::Done) return;
  if (decoder.code().is_program)
    machine.initializer_watch().see_mention(type, {&decoder.code(), decoder.at()});
  decoder.emit(initialize_class).type = &type;
}

void decode_field(Decoder& decoder) {
  vm::Field& field = decoder.operand().field();
  switch (decoder.operation()) {
    case Operation::Ldfld: return decode_ldfld(decoder, field);
    case Operation::Ldflda: return decode_ldflda(decoder, field);
    case Operation::Stfld: return decode_stfld(decoder, field);
    case Operation::Ldsfld: return decode_ldsfld(decoder, field);
    case Operation::Ldsflda: return produce_static_address(decoder, field);
    default: return decode_stsfld(decoder, field);
  }
}

}  // namespace cilfuzz::interpreter
