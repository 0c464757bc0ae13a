// Constants, arguments, locals, `dup` and `pop`. Most of them only change the decoder's stack.
#include "oracles/interpreter/instructions/families.hpp"
#include "reference-runtime/cil/operand_types.hpp"

namespace cilfuzz::interpreter {
namespace {

/// III.3.38, III.3.43. A store fills the whole slot, so this is also where storing or passing an int32 to a
/// smaller type takes its effect of truncating (III.1.6).
template <class T>
Step* load_from_slot(Machine& machine, Step& step) {
  return machine.yield(step, machine.get<T>(step.a));
}

Step* load_struct_from_slot(Machine& machine, Step& step) {
  std::memmove(machine.bytes(step.to), machine.bytes(step.a), step.size);
  return step.next();
}

/// III.4.16. An interned string lasts for the run, so the step turns into a constant.
Step* load_string(Machine& machine, Step& step) {
  step.constant = raw(machine.vm().intern(step.operand->string()));
  step.run = load_constant;
  return load_constant(machine, step);
}

/// III.3.40
void decode_constant(Decoder& decoder) {
  const StackKind kind = cil::stack_kind_of(decoder.instruction().info().type);
  const uint64_t bits = decoder.instruction().bits();
  decoder.push_constant(kind, kind == StackKind::Int32 ? static_cast<uint32_t>(bits) : bits);
}

/// III.3.39, III.3.44
void decode_variable_address(Decoder& decoder, const Variable& variable) {
  if (!decoder.machine().options().checking &&
      only_reads_field(*decoder.code().body, decoder.at(), variable)) {
    decoder.push_from(variable.slot, Shape::of(*variable.type));
  } else {
    decoder.produce(StackKind::ByRef, load_slot_address, variable.slot);
  }
}

/// III.3.33
void decode_dup(Decoder& decoder) {
  const Value value = decoder.peek();
  const Slot home = decoder.push(value.kind, value.size);
  if (value.slot == value.home) {
    decoder.emit_copy(home, value.slot, value.size);
  } else {
    decoder.peek().slot = value.slot;
  }
}

}  // namespace

Step* do_nothing(Machine& /*machine*/, Step& step) { return step.next(); }

Step* load_constant(Machine& machine, Step& step) { return machine.yield(step, step.constant); }

Step* load_slot_address(Machine& machine, Step& step) {
  return machine.yield(step, machine.address_of(step.a));
}

void produce_from_slot(Decoder& decoder, Shape shape, Slot slot) {
  const Handler load = shape.storage == Storage::Struct
                           ? load_struct_from_slot
                           : for_storage(shape, []<class T>(T) -> Handler { return load_from_slot<T>; });
  decoder.produce(shape, load, slot).size = shape.size;
}

void push_variable(Decoder& decoder, const Variable& variable) {
  const Shape shape = Shape::of(*variable.type);
  // A store through a pointer leaves the rest of the slot as it was.
  if (shape.is_small_integer() || (variable.is_exposed && is_pointer_sized(shape.kind())))
    return produce_from_slot(decoder, shape, variable.slot);
  if (variable.is_exposed) return decoder.produce_copy(shape, variable.slot);
  decoder.push_from(variable.slot, shape);
}

void decode_basic(Decoder& decoder) {
  const auto variable = [&]() -> const Variable& {
    return decoder.code().layout.variable(decoder.instruction());
  };
  switch (decoder.operation()) {
    case Operation::Ldarg:
    case Operation::Ldloc: return push_variable(decoder, variable());
    case Operation::Ldarga:
    case Operation::Ldloca: return decode_variable_address(decoder, variable());
    case Operation::Starg:                                        // III.3.61
    case Operation::Stloc: return decoder.store_top(variable());  // III.3.63
    case Operation::Ldc: return decode_constant(decoder);
    case Operation::Ldnull: return decoder.push_constant(StackKind::Object, 0);  // III.3.45
    case Operation::Ldstr:
      decoder.produce(StackKind::Object, load_string).operand = &decoder.operand();
      return;
    case Operation::Dup: return decode_dup(decoder);
    case Operation::Pop: decoder.pop(); return;  // III.3.54
    default: return;                             // `nop`, and `break` with no debugger (III.3.51, III.3.16).
  }
}

}  // namespace cilfuzz::interpreter
