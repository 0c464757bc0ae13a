// Vectors. Other arrays are reached through methods that the runtime writes (II.14.2). Each access checks
// for null, then the index, then the type.
#include "oracles/interpreter/instructions/families.hpp"
#include "reference-runtime/vm/objects/objects.hpp"

namespace cilfuzz::interpreter {
namespace {

/// The array in `a` and the index in `b`.
struct Element {
  Element(Machine& machine, const Step& step)
      : array(machine.get<GuestAddress>(step.a)),
        index(machine.get<int32_t>(step.b)),
        first(array + machine.layout().array.vector_elements) {
    exists = array != vm::kNull &&
             static_cast<uint64_t>(index) < machine.memory().read_word(array + machine.layout().array.length);
  }

  GuestAddress address(uint32_t size) const { return first + static_cast<uint64_t>(index) * size; }
  ExceptionKind why_missing() const {
    return array == vm::kNull ? ExceptionKind::NullReference : ExceptionKind::IndexOutOfRange;
  }

  GuestAddress array;
  int64_t index;
  GuestAddress first;
  bool exists;
};

vm::Class& element_type(Machine& machine, GuestAddress array) {
  vm::Class& type = machine.vm().heap().class_of(array);
  if (!type.is_array()) throw vm::GuestFault("an instance of " + describe(type) + " was used as an array");
  return *type.element;
}

/// III.4.20
Step* new_vector(Machine& machine, Step& step) {
  const auto length = machine.get<int64_t>(step.a);
  if (length < 0) return machine.raise(step, ExceptionKind::Overflow);
  return machine.yield(step, vm::new_vector(machine.vm(), *step.type, length));
}

/// III.4.12
Step* load_length(Machine& machine, Step& step) {
  const auto array = machine.get<GuestAddress>(step.a);
  if (array == vm::kNull) return machine.raise(step, ExceptionKind::NullReference);
  return machine.yield(step, machine.memory().read_word(array + machine.layout().array.length));
}

/// III.4.7, III.4.8
template <class T>
Step* load_element(Machine& machine, Step& step) {
  const Element element(machine, step);
  if (!element.exists) return machine.raise(step, element.why_missing());
  return machine.yield(step, machine.memory().read<T>(element.address(sizeof(T))));
}

/// III.4.26, III.4.27
template <class T>
Step* store_element(Machine& machine, Step& step) {
  const Element element(machine, step);
  if (!element.exists) return machine.raise(step, element.why_missing());
  machine.memory().write(element.address(sizeof(T)), machine.get<T>(step.c));
  return step.next();
}

/// Arrays are covariant, so the array's own element type decides what it may hold (I.8.7.1).
Step* store_reference_element(Machine& machine, Step& step) {
  const Element element(machine, step);
  const auto value = machine.get<GuestAddress>(step.c);
  const bool is_mismatch = element.array != vm::kNull && value != vm::kNull &&
                           !is_instance(machine, step, value, element_type(machine, element.array));
  if (!element.exists) {
    if (is_mismatch) machine.note(Rule::StelemCheckOrder, step);
    return machine.raise(step, element.why_missing());
  }
  if (is_mismatch) return machine.raise(step, ExceptionKind::ArrayTypeMismatch);
  machine.memory().write(element.address(machine.layout().pointer_size), value);
  return step.next();
}

/// III.4.9. If the step has a type, the elements must have exactly that one, or a store through the pointer
/// could break the array.
Step* load_element_address(Machine& machine, Step& step) {
  const Element element(machine, step);
  const bool is_mismatch = step.type != nullptr && element.array != vm::kNull &&
                           &element_type(machine, element.array) != step.type;
  if (!element.exists) {
    if (is_mismatch) machine.note(Rule::LdelemaCheckOrder, step);
    return machine.raise(step, element.why_missing());
  }
  if (is_mismatch) return machine.raise(step, ExceptionKind::ArrayTypeMismatch);
  return machine.yield(step, element.address(step.size));
}

// Decoding.

void decode_newarr(Decoder& decoder) {
  vm::Class& vector = decoder.machine().vm().metadata().vector_of(decoder.operand().type());
  decoder.produce(StackKind::Object, new_vector, pop_length(decoder)).type = &vector;
}

void produce_element_address(Decoder& decoder, uint32_t size, vm::Class* exact_type) {
  const Slot index = pop_index(decoder);
  Step& step = decoder.produce(StackKind::ByRef, load_element_address, decoder.pop().slot, index);
  step.size = size;
  step.type = exact_type;
}

/// III.2.3: `readonly.` drops the type check.
void decode_ldelema(Decoder& decoder) {
  vm::Class& type = decoder.operand().type();
  const bool checks_type = type.is_reference() && decoder.prefix(Operation::Readonly) == nullptr;
  produce_element_address(decoder, type.size, checks_type ? &type : nullptr);
}

void decode_ldelem(Decoder& decoder) {
  const Shape shape = decoder.named_shape();
  if (shape.storage == Storage::Struct) {
    produce_element_address(decoder, shape.size, nullptr);
    return produce_load(decoder, shape, decoder.pop().slot);
  }
  const Slot index = pop_index(decoder);
  const Handler handler = for_storage(shape, []<class T>(T) -> Handler { return load_element<T>; });
  decoder.produce(shape, handler, decoder.pop().slot, index);
}

void decode_stelem(Decoder& decoder) {
  const Shape shape = decoder.named_shape();
  const Slot value = decoder.pop_as(shape.kind()).slot;
  if (shape.storage == Storage::Struct) {
    produce_element_address(decoder, shape.size, nullptr);
    return emit_store(decoder, shape, decoder.pop().slot, value);
  }
  const Slot index = pop_index(decoder);
  const Handler handler = shape.storage == Storage::Reference
                              ? store_reference_element
                              : for_storage(shape, []<class T>(T) -> Handler { return store_element<T>; });
  decoder.emit(handler, decoder.pop().slot, index, value);
}

}  // namespace

void decode_array(Decoder& decoder) {
  switch (decoder.operation()) {
    case Operation::Newarr: return decode_newarr(decoder);
    case Operation::Ldlen: decoder.produce(StackKind::NativeInt, load_length, decoder.pop().slot); return;
    case Operation::Ldelem: return decode_ldelem(decoder);
    case Operation::Ldelema: return decode_ldelema(decoder);
    default: return decode_stelem(decoder);
  }
}

}  // namespace cilfuzz::interpreter
