// Access through pointers, and blocks of memory. GuestMemory checks every address, so no pointer, however
// wild, reaches the host's memory.
#include <algorithm>

#include "oracles/interpreter/instructions/families.hpp"
#include "oracles/interpreter/layouts.hpp"

namespace cilfuzz::interpreter {
namespace {

/// III.3.42 `ldind`, III.4.13 `ldobj` and III.4.10 `ldfld`.
template <class T>
Step* load(Machine& machine, Step& step) {
  const auto base = machine.get<GuestAddress>(step.a);
  if (is_null(base)) return machine.raise(step, ExceptionKind::NullReference);
  return machine.yield(step, machine.memory().read<T>(base + step.offset));
}

Step* load_struct(Machine& machine, Step& step) {
  const auto base = machine.get<GuestAddress>(step.a);
  if (is_null(base)) return machine.raise(step, ExceptionKind::NullReference);
  std::memmove(machine.bytes(step.to), machine.memory().readable(base + step.offset, step.size).data(),
               step.size);
  return step.next();
}

/// III.3.62 `stind`, III.4.29 `stobj` and III.4.28 `stfld`.
template <class T>
Step* store(Machine& machine, Step& step) {
  const auto base = machine.get<GuestAddress>(step.a);
  if (is_null(base)) return machine.raise(step, ExceptionKind::NullReference);
  machine.memory().write(base + step.offset, machine.get<T>(step.b));
  return step.next();
}

Step* store_struct(Machine& machine, Step& step) {
  const auto base = machine.get<GuestAddress>(step.a);
  if (is_null(base)) return machine.raise(step, ExceptionKind::NullReference);
  std::memmove(machine.memory().writable(base + step.offset, step.size).data(), machine.bytes(step.b),
               step.size);
  return step.next();
}

/// III.4.4
Step* copy_object(Machine& machine, Step& step) {
  machine.memory().copy(machine.get<GuestAddress>(step.a), machine.get<GuestAddress>(step.b), step.size);
  return step.next();
}

/// III.4.5
Step* initialize_object(Machine& machine, Step& step) {
  machine.memory().fill(machine.get<GuestAddress>(step.a), 0, step.size);
  return step.next();
}

/// III.3.30
Step* copy_block(Machine& machine, Step& step) {
  machine.memory().copy(machine.get<GuestAddress>(step.a), machine.get<GuestAddress>(step.b),
                        machine.get<uint64_t>(step.c));
  return step.next();
}

/// III.3.36
Step* initialize_block(Machine& machine, Step& step) {
  machine.memory().fill(machine.get<GuestAddress>(step.a), machine.get<uint8_t>(step.b),
                        machine.get<uint64_t>(step.c));
  return step.next();
}

/// III.3.47. The block extends the frame, so it goes when that does. As on .NET, an empty one is null,
/// except in a rerun, since no program may rely on that.
Step* allocate_local_block(Machine& machine, Step& step) {
  constexpr uint32_t kAlignment = 16;
  const uint32_t size = within_stack_limit(machine.get<uint64_t>(step.a));
  const bool varies = machine.options().checking && machine.options().variation.stack_layout != 0;
  if (size == 0 && !varies) return machine.yield(step, vm::kNull);
  CallStack& stack = machine.stack();
  Frame& frame = stack.top();
  const uint32_t rounded = vm::align_up(size, kAlignment);
  frame.depth += rounded + kAlignment;
  if (frame.depth > Machine::kPortableDepth) machine.note_depth(step, frame.depth);
  if (machine.options().checking) return machine.yield(step, machine.checker().place_local_block(size));
  const GuestAddress block{vm::align_up(raw(stack.address_of(frame.end)), kAlignment)};
  machine.memory().fill(block, 0, rounded);
  frame.end = stack.byte_at(block + rounded);
  return machine.yield(step, block);
}

// Decoding.

void decode_ldind(Decoder& decoder) {
  const Slot address = decoder.pop_address();
  produce_load(decoder, decoder.named_shape(), address);
}

void decode_stind(Decoder& decoder) {
  const Shape shape = decoder.named_shape();
  const Slot value = decoder.pop_as(shape.kind()).slot;
  emit_store(decoder, shape, decoder.pop_address(), value);
}

void decode_cpobj(Decoder& decoder) {
  const Slot source = decoder.pop_address();
  decoder.emit(copy_object, decoder.pop_address(), source).size = decoder.operand().type().size;
}

void decode_initobj(Decoder& decoder) {
  decoder.emit(initialize_object, decoder.pop_address()).size = decoder.operand().type().size;
}

void decode_block_operation(Decoder& decoder, Handler handler, StackKind source_kind) {
  const Slot size = pop_size(decoder);
  const Slot source = decoder.pop_as(source_kind).slot;
  decoder.emit(handler, decoder.pop_address(), source, size);
}

/// III.4.25
void decode_sizeof(Decoder& decoder) {
  const vm::Class& type = decoder.operand().type();
  if (decoder.code().is_program && has_chosen_layout(type)) decoder.emit(note<Rule::AutoLayout>);
  decoder.push_constant(StackKind::Int32, type.size);
}

}  // namespace

void produce_load(Decoder& decoder, Shape shape, Slot address, uint32_t offset) {
  const Handler handler = shape.storage == Storage::Struct
                              ? load_struct
                              : for_storage(shape, []<class T>(T) -> Handler { return load<T>; });
  Step& step = decoder.produce(shape, handler, address);
  step.size = shape.size;
  step.offset = offset;
}

void emit_store(Decoder& decoder, Shape shape, Slot address, Slot value, uint32_t offset) {
  const Handler handler = shape.storage == Storage::Struct
                              ? store_struct
                              : for_storage(shape, []<class T>(T) -> Handler { return store<T>; });
  Step& step = decoder.emit(handler, address, value);
  step.size = shape.size;
  step.offset = offset;
}

void emit_dereference(Decoder& decoder, Value& pointer) {
  decoder.emit(load<GuestAddress>, pointer.slot).to = pointer.home;
  pointer.slot = pointer.home;
  pointer.kind = StackKind::Object;
}

void decode_memory(Decoder& decoder) {
  switch (decoder.operation()) {
    case Operation::Ldind: return decode_ldind(decoder);
    case Operation::Stind: return decode_stind(decoder);
    case Operation::Cpobj: return decode_cpobj(decoder);
    case Operation::Initobj: return decode_initobj(decoder);
    case Operation::Cpblk: return decode_block_operation(decoder, copy_block, StackKind::NativeInt);
    case Operation::Initblk: return decode_block_operation(decoder, initialize_block, StackKind::Int32);
    case Operation::Localloc:
      decoder.produce(StackKind::NativeInt, allocate_local_block, pop_size(decoder));
      return;
    default: return decode_sizeof(decoder);
  }
}

}  // namespace cilfuzz::interpreter
