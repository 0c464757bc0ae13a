// Boxing, casts, tokens and typed references.
#include "reference-runtime/vm/objects/objects.hpp"

#include "oracles/interpreter/instructions/families.hpp"

namespace cilfuzz::interpreter {
namespace {

/// III.4.1
Step* box_value_at(Machine& machine, Step& step, GuestAddress value) {
  const GuestAddress box = vm::box(machine.vm(), *step.type, value);
  if (box != vm::kNull && machine.vm().heap().class_of(box).kind == cil::TypeKind::Bool &&
      machine.memory().read<uint8_t>(box + machine.layout().object.fields) > 1) {
    machine.note(Rule::BoxedBool, step);
  }
  return machine.yield(step, box);
}

Step* box(Machine& machine, Step& step) { return box_value_at(machine, step, machine.address_of(step.a)); }

Step* box_through_pointer(Machine& machine, Step& step) {
  return box_value_at(machine, step, machine.get<GuestAddress>(step.a));
}

/// III.4.32
Step* unbox(Machine& machine, Step& step) {
  const auto object = machine.get<GuestAddress>(step.a);
  if (object == vm::kNull) return machine.raise(step, ExceptionKind::NullReference);
  vm::Class& boxed = machine.vm().heap().class_of(object);
  if (&boxed != step.type) {
    if (&underlying_type(boxed) != &underlying_type(*step.type))
      return machine.raise(step, ExceptionKind::InvalidCast);
    machine.note(Rule::UnboxEnum, step);
  }
  return machine.yield(step, object + machine.layout().object.fields);
}

/// A Nullable<T> is boxed as null or as a T (I.8.2.4).
bool stands_for_nullable(Machine& machine, GuestAddress object, const vm::Class& nullable) {
  return object == vm::kNull || &machine.vm().heap().class_of(object) == nullable.type_arguments[0];
}

/// III.4.32: no box holds a Nullable, so one has to be made to point at.
Step* unbox_nullable(Machine& machine, Step& step) {
  const auto object = machine.get<GuestAddress>(step.a);
  if (!stands_for_nullable(machine, object, *step.type))
    return machine.raise(step, ExceptionKind::InvalidCast);
  const GuestAddress nullable = vm::new_object(machine.vm(), *step.type) + machine.layout().object.fields;
  vm::unbox_nullable(machine.vm(), *step.type, object, nullable);
  return machine.yield(step, nullable);
}

/// III.4.33
Step* unbox_any_nullable(Machine& machine, Step& step) {
  const auto object = machine.get<GuestAddress>(step.a);
  if (!stands_for_nullable(machine, object, *step.type))
    return machine.raise(step, ExceptionKind::InvalidCast);
  vm::unbox_nullable(machine.vm(), *step.type, object, machine.address_of(step.to));
  return step.next();
}

/// III.4.3
Step* cast(Machine& machine, Step& step) {
  const auto object = machine.get<GuestAddress>(step.a);
  if (object == vm::kNull || is_instance(machine, step, object, *step.type))
    return machine.yield(step, object);
  return machine.raise(step, ExceptionKind::InvalidCast);
}

/// III.4.6
Step* test_instance(Machine& machine, Step& step) {
  const auto object = machine.get<GuestAddress>(step.a);
  const bool passes = object != vm::kNull && is_instance(machine, step, object, *step.type);
  return machine.yield(step, passes ? object : vm::kNull);
}

/// III.4.17. A handle holds the address of a record.
Step* load_token(Machine& machine, Step& step) {
  vm::Records& records = machine.vm().records();
  const vm::Operand& token = *step.operand;
  if (std::holds_alternative<vm::Class*>(token.value)) return machine.yield(step, records.of(token.type()));
  if (std::holds_alternative<vm::Method*>(token.value))
    return machine.yield(step, records.of(token.method()));
  return machine.yield(step, records.of(token.field()));
}

/// III.4.19
Step* make_typed_reference(Machine& machine, Step& step) {
  const auto address = machine.get<GuestAddress>(step.a);
  const GuestAddress made = machine.address_of(step.to);
  machine.memory().write(made + machine.layout().typed_reference.type, machine.vm().records().of(*step.type));
  machine.memory().write(made + machine.layout().typed_reference.address, address);
  return step.next();
}

/// III.4.23
Step* load_typed_reference_address(Machine& machine, Step& step) {
  const GuestAddress given = machine.address_of(step.a);
  const auto type = machine.memory().read<GuestAddress>(given + machine.layout().typed_reference.type);
  if (type != machine.vm().records().of(*step.type)) return machine.raise(step, ExceptionKind::InvalidCast);
  return machine.yield(step,
                       machine.memory().read<GuestAddress>(given + machine.layout().typed_reference.address));
}

// Decoding.

Shape handle(Decoder& decoder) { return {Storage::Struct, decoder.machine().layout().pointer_size}; }
Shape typed_reference(Decoder& decoder) {
  return {Storage::Struct, decoder.machine().layout().typed_reference.size};
}

/// For an instruction with one operand on the stack and a type.
template <class KindOrShape>
void decode_typed(Decoder& decoder, KindOrShape result, Handler handler,
                  StackKind operand = StackKind::Object) {
  decoder.produce(result, handler, decoder.pop_as(operand).slot).type = &decoder.operand().type();
}

bool is_nullable(Decoder& decoder) {
  return decoder.machine().vm().metadata().nullable_value(decoder.operand().type()) != nullptr;
}

/// Boxing a reference type does nothing.
void decode_box(Decoder& decoder) {
  const Shape shape = decoder.named_shape();
  if (shape.storage != Storage::Reference) decode_typed(decoder, StackKind::Object, box, shape.kind());
}

void decode_unbox_any(Decoder& decoder) {
  const Shape shape = decoder.named_shape();
  if (shape.storage == Storage::Reference) return decode_typed(decoder, StackKind::Object, cast);
  if (is_nullable(decoder)) return decode_typed(decoder, shape, unbox_any_nullable);
  decode_typed(decoder, StackKind::ByRef, unbox);
  produce_load(decoder, shape, decoder.pop().slot);
}

/// III.4.22
void decode_refanytype(Decoder& decoder) {
  produce_from_slot(decoder, handle(decoder),
                    decoder.pop().slot + decoder.machine().layout().typed_reference.type);
}

}  // namespace

bool is_instance(Machine& machine, const Step& step, GuestAddress object, vm::Class& type) {
  if (machine.journal().came_from_ckfinite(object) && tells_ckfinite_exceptions_apart(type)) {
    machine.note(Rule::CkfiniteException, step);
  }
  const Answer answer = machine.types().test(machine.vm().heap().class_of(object), type);
  if (answer == Answer::OnlyIfNativeIntIsSized) machine.note(Rule::NativeIntArray, step);
  return answer == Answer::Yes;
}

void emit_box_through_pointer(Decoder& decoder, vm::Class& type, Value& pointer) {
  Step& step = decoder.emit(box_through_pointer, pointer.slot);
  step.type = &type;
  step.to = pointer.slot = pointer.home;
  pointer.kind = StackKind::Object;
}

void decode_object(Decoder& decoder) {
  switch (decoder.operation()) {
    case Operation::Box: return decode_box(decoder);
    case Operation::Unbox:
      return decode_typed(decoder, StackKind::ByRef, is_nullable(decoder) ? unbox_nullable : unbox);
    case Operation::UnboxAny: return decode_unbox_any(decoder);
    case Operation::Castclass: return decode_typed(decoder, StackKind::Object, cast);
    case Operation::Isinst: return decode_typed(decoder, StackKind::Object, test_instance);
    case Operation::Ldtoken:
      decoder.produce(handle(decoder), load_token).operand = &decoder.operand();
      return;
    case Operation::Mkrefany:
      return decode_typed(decoder, typed_reference(decoder), make_typed_reference, StackKind::ByRef);
    case Operation::Refanyval:
      return decode_typed(decoder, StackKind::ByRef, load_typed_reference_address, StackKind::Value);
    default: return decode_refanytype(decoder);
  }
}

}  // namespace cilfuzz::interpreter
