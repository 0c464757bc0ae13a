// Pointers are checked wherever they are used, since the core library may be handed a bad one. Types are
// checked in the program only, since the core library reinterprets references on purpose: every reference is
// checked as it is loaded from memory, and again wherever it is stored, passed or used as having some class.
#include "oracles/interpreter/checking/checks.hpp"

#include "oracles/interpreter/checking/transitions.hpp"
#include "oracles/interpreter/instructions/families.hpp"

namespace cilfuzz::interpreter {
namespace {

// Pointers.

/// No rerun changes the lowest and the highest bits of an address, so it has to be seen that they are read.
void note_if_address_is_split(Machine& machine, Step& step, vm::Extent bytes) {
  if (machine.options().variation.stack_layout == 0 || bytes.begin == vm::kNull || bytes.size == 0) return;
  for (const GuestAddress edge : {bytes.begin, bytes.end()}) {
    const uint64_t into_word = raw(edge) % machine.layout().pointer_size;
    if (into_word != 0 && machine.checker().is_address(machine.memory().read<GuestAddress>(edge - into_word)))
      machine.note(Rule::AddressWidth, step);
  }
}

template <Access kAccess>
Step* check_access(Machine& machine, Step& step) {
  const auto base = machine.get<GuestAddress>(step.a);
  const vm::Extent bytes{base == vm::kNull ? base : base + step.offset, step.size};
  machine.checker().check_access(step, bytes, kAccess);
  if (kAccess != Access::Write) note_if_address_is_split(machine, step, bytes);
  return step.next();
}

Step* check_stored(Machine& machine, Step& step) {
  machine.checker().check_last_store(step);
  return step.next();
}

/// A null managed pointer is sure to throw (the augments to II.14.4.2). No other null pointer is.
Step* check_unmanaged(Machine& machine, Step& step) {
  const auto pointer = machine.get<GuestAddress>(step.a);
  if (pointer == vm::kNull) machine.note(Rule::NullAddress, step);
  if (machine.checker().may_move(pointer)) machine.note(Rule::UnpinnedPointer, step);
  return step.next();
}

Step* note_narrowed_address(Machine& machine, Step& step) {
  if (machine.checker().is_address(machine.get<GuestAddress>(step.a)))
    machine.checker().note(Rule::AddressWidth, step);
  return step.next();
}

/// Every address here is small, and that of every variable is a multiple of a word, which no rerun changes.
Step* note_address_bits(Machine& machine, Step& step) {
  if (machine.checker().is_address(machine.get<GuestAddress>(step.a)))
    machine.checker().note(Rule::AddressBits, step);
  return step.next();
}

template <class Number>
Step* check_magnitude(Machine& machine, Step& step) {
  machine.checker().check_magnitude(step, machine.get<GuestAddress>(step.a), machine.get<Number>(step.b));
  return step.next();
}

/// A load or a store sees how fields lie if it covers two, or takes a number for a reference or the reverse.
template <bool kIsReference>
Step* check_span(Machine& machine, Step& step) {
  const auto first = machine.get<GuestAddress>(step.a);
  machine.checker().check_together(step, first, first + (step.size - 1), Rule::OutOfBounds);
  machine.checker().check_kind_of_field(step, first, kIsReference);
  return step.next();
}

/// The same for a block or a struct, which may be all of a value whose layout the runtime chooses.
Step* check_extent(Machine& machine, Step& step) {
  machine.checker().check_extent(step, {machine.get<GuestAddress>(step.a), step.size});
  return step.next();
}

Step* note_length_width(Machine& machine, Step& step) {
  machine.note(Rule::LengthWidth, step);
  return step.next();
}

Step* note_if_unaligned(Machine& machine, Step& step) {
  if (raw(machine.get<GuestAddress>(step.a)) % step.size != 0) machine.note(Rule::UnalignedAccess, step);
  return step.next();
}

Step* check_order(Machine& machine, Step& step) {
  machine.checker().check_together(step, machine.get<GuestAddress>(step.a), machine.get<GuestAddress>(step.b),
                                   Rule::PointerOrder);
  return step.next();
}

/// A pointer in `a` and a number of bytes in `b`. No gap between variables stops one that jumps over it.
template <class Offset, bool kAdds>
Step* check_move(Machine& machine, Step& step) {
  const auto from = machine.get<GuestAddress>(step.a);
  const auto offset = static_cast<uint64_t>(int64_t{machine.get<Offset>(step.b)});
  machine.checker().check_together(step, from, kAdds ? from + offset : from - offset, Rule::OutOfBounds);
  return step.next();
}

template <Access kAccess>
Step* check_local(Machine& machine, Step& step) {
  machine.checker().check_local(step, {machine.address_of(step.a), step.size}, kAccess);
  return step.next();
}

/// III.3.36
Step* check_initblk(Machine& machine, Step& step) {
  const vm::Extent block{machine.get<GuestAddress>(step.a), machine.get<uint64_t>(step.c)};
  machine.checker().check_access(step, block, Access::Write);
  machine.checker().check_extent(step, block);
  return step.next();
}

/// III.3.30. Copying a block onto itself has only one possible outcome.
Step* check_copy(Machine& machine, Step& step, uint64_t size) {
  const vm::Extent to{machine.get<GuestAddress>(step.a), size};
  const vm::Extent from{machine.get<GuestAddress>(step.b), to.size};
  machine.checker().check_access(step, from, Access::Copy);
  note_if_address_is_split(machine, step, from);
  machine.checker().check_access(step, to, Access::Write);
  for (const vm::Extent block : {from, to}) machine.checker().check_extent(step, block);
  const bool overlaps = to.contains(from.begin) != from.contains(to.begin);
  if (overlaps && !is_null(to.begin) && !is_null(from.begin))
    machine.checker().violate(Rule::OverlappingCopy, step);
  return step.next();
}

Step* check_cpblk(Machine& machine, Step& step) {
  return check_copy(machine, step, machine.get<uint64_t>(step.c));
}

Step* check_cpobj(Machine& machine, Step& step) { return check_copy(machine, step, step.size); }

// Types.

Step* check_instance(Machine& machine, Step& step) {
  machine.checker().check_instance(step, machine.get<GuestAddress>(step.a), *step.type);
  return step.next();
}

/// III.4.10: the fields of a value type are reached by a pointer, never by a reference to a box.
Step* refuse_box_as_value(Machine& machine, Step& step) {
  if (machine.get<GuestAddress>(step.a) == vm::kNull) return step.next();
  machine.checker().violate(Rule::TypeConfusion, step,
                            "an object is not a pointer to " + describe(*step.type));
}

/// Whether the two are held alike, apart from signedness.
bool has_same_layout(const vm::Class& left, const vm::Class& right) {
  const StackKind kind = Shape::of(left).kind();
  return kind == StackKind::Value ? &left == &right
                                  : kind == Shape::of(right).kind() && left.size == right.size;
}

/// The step's type is what the instruction takes the elements for, or null for `ldlen`.
Step* check_vector(Machine& machine, Step& step) {
  const vm::Class* actual = machine.checker().check_reference(step, machine.get<GuestAddress>(step.a));
  if (actual == nullptr ||
      (actual->is_vector() && (step.type == nullptr || has_same_layout(*actual->element, *step.type)))) {
    return step.next();
  }
  machine.checker().violate(
      Rule::TypeConfusion, step,
      describe(*actual) + " is not a vector" + (step.type != nullptr ? " of " + describe(*step.type) : ""));
}

bool is_pointer(const vm::Class& type) {
  return type.storage == Storage::ByRef || type.storage == Storage::I || type.storage == Storage::U;
}

/// A small integer's signedness says how it is extended, so that must match too.
bool is_passed_alike(const vm::Class& left, const vm::Class& right) {
  if (left.storage == Storage::Void || right.storage == Storage::Void || Shape::of(left).is_small_integer()) {
    return left.storage == right.storage;
  }
  return has_same_layout(left, right) || (is_pointer(left) && is_pointer(right));
}

/// III.3.20. A signature does not say whether `this` is a reference or a pointer.
bool is_called_alike(const vm::Signature& site, const vm::Signature& callee) {
  if (site.parameters.size() != callee.parameters.size() || !is_passed_alike(*site.result, *callee.result))
    return false;
  for (size_t index = 0; index < site.parameters.size(); ++index) {
    const vm::Class& declared = *callee.parameters[index];
    const bool is_this = index == 0 && site.has_this && (is_pointer(declared) || declared.is_reference());
    if (!is_this && !is_passed_alike(*site.parameters[index], declared)) return false;
  }
  return true;
}

Step* check_calli(Machine& machine, Step& step) {
  const auto pointer = machine.get<GuestAddress>(step.a);
  if (pointer == vm::kNull)
    machine.checker().violate(Rule::InvalidAddress, step, "the function pointer is null");
  vm::Method& callee = machine.vm().records().method_at(pointer);
  if (!is_called_alike(step.operand->signature(), machine.vm().metadata().sized_signature(callee))) {
    machine.checker().violate(Rule::CalliSignature, step, describe(callee));
  }
  return step.next();
}

// Decoding.

Slot address_operand(Decoder& decoder, size_t below_top) {
  Value& value = decoder.peek(below_top);
  if (value.kind == StackKind::Int32) {
    value = decoder.convert(value, StackKind::NativeInt);
    if (!decoder.target().is_32_bit()) decoder.emit(note_narrowed_address, value.slot);
  }
  if (value.kind != StackKind::ByRef && decoder.code().is_program) decoder.emit(check_unmanaged, value.slot);
  return value.slot;
}

bool may_be_address(const Decoder& decoder, const Value& value) {
  return is_pointer_sized(value.kind) || (value.kind == StackKind::Int64 && !decoder.target().is_32_bit());
}

template <bool kAdds>
void emit_move_check(Decoder& decoder, const Value& pointer, const Value& offset) {
  if (!may_be_address(decoder, pointer)) return;
  const Handler check =
      for_signed(decoder.sized(offset.kind), []<class T>(T) -> Handler { return check_move<T, kAdds>; });
  decoder.emit(check, pointer.slot, offset.slot);
}

void emit_order_check(Decoder& decoder) {
  // The core library compares unrelated pointers to see whether two blocks overlap.
  if (decoder.code().is_program && may_be_address(decoder, decoder.peek(1)) &&
      may_be_address(decoder, decoder.peek()))
    decoder.emit(check_order, decoder.peek(1).slot, decoder.peek().slot);
}

/// Reruns show whether a hash code matters, and the library's test of alignment leaves a mark of its own.
bool answers_for_its_addresses(const Code& code) {
  return !code.is_program && (code.method->name == "GetHashCode" || code.method->name == "Aligned");
}

bool looks_at_bits(Decoder& decoder, const Value& value) {
  return may_be_address(decoder, value) && value.kind != StackKind::Object &&
         decoder.machine().options().variation.stack_layout != 0 &&
         !answers_for_its_addresses(decoder.code());
}

/// For an ordering, a sum or a difference.
void emit_magnitude_checks(Decoder& decoder) {
  for (const size_t operand : {0, 1}) {
    const Value& address = decoder.peek(operand);
    const Value& number = decoder.peek(1 - operand);
    if (!looks_at_bits(decoder, address)) continue;
    const Handler check =
        for_signed(decoder.sized(number.kind), []<class T>(T) -> Handler { return check_magnitude<T>; });
    decoder.emit(check, address.slot, number.slot);
  }
}

void emit_conversion_check(Decoder& decoder) {
  const Value& value = decoder.peek();
  if (!looks_at_bits(decoder, value)) return;
  if (decoder.operation() == Operation::ConvRUn || is_float(decoder.named_shape().kind())) {
    decoder.emit(note_address_bits, value.slot);
  } else if (decoder.named_shape().size < decoder.target().pointer_size) {
    decoder.emit(note_narrowed_address, value.slot);
  }
}

void emit_bits_checks(Decoder& decoder, size_t operands) {
  for (size_t operand = 0; operand < operands; ++operand) {
    if (looks_at_bits(decoder, decoder.peek(operand)))
      decoder.emit(note_address_bits, decoder.peek(operand).slot);
  }
}

/// A length fits an int32, so its width shows only in an operation that can overflow one, or go below zero.
void check_length_arithmetic(Decoder& decoder) {
  const Operation operation = decoder.operation();
  if (operation < Operation::Add || operation > Operation::MulOvfUn) return;
  const bool is_unary = operation == Operation::Neg || operation == Operation::Not;
  const auto is_narrow = [](const Value& value) { return value.is_length || value.kind == StackKind::Int32; };
  const bool is_on_length = is_unary || is_shift(operation)
                                ? decoder.peek(is_unary ? 0 : 1).is_length
                                : (decoder.peek().is_length || decoder.peek(1).is_length) &&
                                      is_narrow(decoder.peek()) && is_narrow(decoder.peek(1));
  if (is_on_length && !decoder.target().is_32_bit()) decoder.emit(note_length_width);
}

/// Any number of a pointer's width may be an address, so these look at where it points. The program may hand
/// one to the library, so that is checked too.
void check_address_arithmetic(Decoder& decoder) {
  switch (decoder.operation()) {
    case Operation::Add:
    case Operation::AddOvf:
    case Operation::AddOvfUn:
      emit_magnitude_checks(decoder);
      emit_move_check<true>(decoder, decoder.peek(1), decoder.peek());
      return emit_move_check<true>(decoder, decoder.peek(), decoder.peek(1));
    case Operation::Sub:
    case Operation::SubOvf:
    case Operation::SubOvfUn:
      emit_magnitude_checks(decoder);
      emit_order_check(decoder);
      return emit_move_check<false>(decoder, decoder.peek(1), decoder.peek());
    case Operation::Conv:
    case Operation::ConvOvf:
    case Operation::ConvOvfUn:
    case Operation::ConvRUn: return emit_conversion_check(decoder);
    case Operation::Cgt:
    case Operation::CgtUn:
    case Operation::Clt:
    case Operation::CltUn:
    case Operation::Bge:
    case Operation::BgeUn:
    case Operation::Bgt:
    case Operation::BgtUn:
    case Operation::Ble:
    case Operation::BleUn:
    case Operation::Blt:
    case Operation::BltUn: emit_magnitude_checks(decoder); return emit_order_check(decoder);
    case Operation::Neg:
    case Operation::Not: return emit_bits_checks(decoder, 1);
    case Operation::MulOvf:
    case Operation::MulOvfUn: return emit_bits_checks(decoder, 2);
    default:
      if (decoder.operation() >= Operation::Mul && decoder.operation() <= Operation::ShrUn)
        emit_bits_checks(decoder, 2);
  }
}

template <Access kAccess>
void emit_access_check(Decoder& decoder, size_t below_top, uint32_t size, uint32_t offset = 0) {
  Step& step = decoder.emit(check_access<kAccess>, address_operand(decoder, below_top));
  step.size = size;
  step.offset = offset;
}

/// This follows the check of the access, which converts the address.
void emit_extent_check(Decoder& decoder, size_t below_top, uint32_t size) {
  decoder.emit(check_extent, decoder.peek(below_top).slot).size = size;
}

/// For `ldind` and `stind`, once the address is converted. A field of a packed struct needs no prefix.
void emit_alignment_check(Decoder& decoder, size_t below_top) {
  const Shape shape = decoder.named_shape();
  if (decoder.target().may_need_alignment() && shape.storage != Storage::Struct &&
      decoder.prefix(Operation::Unaligned) == nullptr)
    decoder.emit(note_if_unaligned, decoder.peek(below_top).slot).size =
        std::min(shape.size, decoder.target().pointer_size);
}

void emit_load_check(Decoder& decoder, Shape shape, uint32_t offset = 0) {
  if (shape.storage == Storage::Struct)
    return emit_access_check<Access::Copy>(decoder, 0, shape.size, offset);
  emit_access_check<Access::Read>(decoder, 0, shape.size, offset);
}

void emit_instance_check(Decoder& decoder, size_t below_top, vm::Class& type) {
  if (decoder.code().is_program && type.is_reference())
    decoder.emit(check_instance, decoder.peek(below_top).slot).type = &type;
}

void emit_vector_check(Decoder& decoder, size_t below_top, vm::Class* element) {
  if (decoder.code().is_program) decoder.emit(check_vector, decoder.peek(below_top).slot).type = element;
}

void emit_block_check(Decoder& decoder, Handler check) {
  const Slot size = pop_size(decoder);
  decoder.push_from(size, Shape{Storage::U, decoder.target().pointer_size});
  const Slot source = check == check_cpblk ? address_operand(decoder, 1) : 0;
  decoder.emit(check, address_operand(decoder, 2), source, size);
}

void emit_cpobj_check(Decoder& decoder) {
  const Slot source = address_operand(decoder, 0);
  decoder.emit(check_cpobj, address_operand(decoder, 1), source).size = decoder.named_type().size;
}

void check_variable(Decoder& decoder) {
  const Variable& variable = decoder.code().layout.variable(decoder.instruction());
  const Operation operation = decoder.operation();
  if (operation != Operation::Ldloc) emit_instance_check(decoder, 0, *variable.type);
  if (operation == Operation::Starg || !decoder.code().is_program || decoder.code().body->il->init_locals)
    return;
  if (operation == Operation::Ldloc && variable.type->storage == Storage::Struct) return;
  const Handler check =
      operation == Operation::Ldloc ? check_local<Access::Read> : check_local<Access::Write>;
  decoder.emit(check, variable.slot).size = variable.type->size;
}

void check_field(Decoder& decoder) {
  const vm::Field& field = decoder.operand().field();
  const Operation operation = decoder.operation();
  const bool stores = operation == Operation::Stfld || operation == Operation::Stsfld;
  if (stores) emit_instance_check(decoder, 0, *field.type);
  if (field.is_static() || operation == Operation::Stsfld) return;
  const size_t below_top = stores ? 1 : 0;
  const Value& instance = decoder.peek(below_top);
  if (instance.kind == StackKind::Object) {
    if (field.owner->is_reference()) return emit_instance_check(decoder, below_top, *field.owner);
    decoder.emit(refuse_box_as_value, instance.slot).type = field.owner;
  } else if (stores) {
    emit_access_check<Access::Write>(decoder, below_top, field.type->size, field.offset);
    emit_extent_check(decoder, below_top, field.owner->size);
  } else if (operation == Operation::Ldfld && instance.kind != StackKind::Value) {
    emit_load_check(decoder, Shape::of(*field.type), field.offset);
    emit_extent_check(decoder, below_top, field.owner->size);
  }
}

void check_receiver(Decoder& decoder) {
  vm::Method& method = decoder.operand().method();
  const size_t below_top = decoder.machine().vm().metadata().sized_signature(method).parameters.size() - 1;
  if (const vm::Operand* constraint = decoder.prefix(Operation::Constrained)) {
    emit_access_check<Access::Copy>(decoder, below_top, constraint->type().size);
  } else if (decoder.peek(below_top).kind == StackKind::Object) {
    emit_instance_check(decoder, below_top, *method.owner);
  }
}

/// The type of what the instruction has loaded from memory, if it is one that does.
vm::Class* loaded_type(Decoder& decoder) {
  switch (decoder.operation()) {
    case Operation::Ldarg:
    case Operation::Ldloc: {
      const Variable& variable = decoder.code().layout.variable(decoder.instruction());
      return variable.is_exposed ? variable.type : nullptr;
    }
    case Operation::Ldind:
    case Operation::Ldelem: return &decoder.named_type();
    case Operation::Ldfld:
    case Operation::Ldsfld: return decoder.operand().field().type;
    case Operation::Calli: return decoder.operand().signature().result;
    default: return nullptr;
  }
}

bool may_store_through_pointer(Decoder& decoder) {
  const Operation operation = decoder.operation();
  if (operation != Operation::Stfld) return operation >= Operation::Stind && operation <= Operation::Initblk;
  return !decoder.operand().field().is_static() &&
         decoder.code().body->stacks.peek(decoder.at(), 1).kind != StackKind::Object;
}

/// No library says what its methods then do, and only the constructor of Object is sure to do nothing. The
/// accessors of an array are the runtime's, and throw.
std::optional<Rule> rule_for_null_receiver(const Code& callee) {
  const vm::Class& owner = *callee.method->owner;
  if (callee.is_program)
    return owner.generic_definition != nullptr ? Rule::NullGenericReceiver : Rule::NullReceiver;
  if (callee.method->definition == nullptr || !owner.image->is_core) return std::nullopt;
  return callee.method->name == ".ctor" && owner.kind == cil::TypeKind::Object ? Rule::NullReceiver
                                                                               : Rule::PlatformResult;
}

/// These do not check the length that they are given, and .NET takes it that no span has a negative one.
bool makes_unchecked_span(const vm::Method& callee) {
  return callee.definition != nullptr && callee.owner->image->is_core &&
         (callee.name == "CreateSpan" || callee.name == "CreateReadOnlySpan");
}

}  // namespace

Step* check_arguments(Machine& machine, Step& step) {
  CallStack& stack = machine.stack();
  const Code& code = *stack.top().code;
  const bool checks_types = code.is_program || stack[stack.size() - 2].code->is_program;
  // A vector's collection methods run on any vector whose elements are compatible.
  const bool takes_any_this =
      code.method->owner->generic_definition == machine.vm().metadata().core().array_of;
  const vm::Class& owner = *code.method->owner;
  if (checks_types && !code.method->is_static() && owner.is_reference() &&
      machine.get<GuestAddress>(0) == vm::kNull) {
    if (const std::optional<Rule> rule = rule_for_null_receiver(code))
      machine.journal().add(*rule, machine.place_of(step));
  }
  Slot slot = 0;
  for (const Variable& argument : code.layout.arguments) {
    vm::Class& type = *argument.type;
    const auto value = machine.get<GuestAddress>(slot);
    if (checks_types && type.is_reference() && !(slot == 0 && takes_any_this))
      machine.checker().check_instance(step, value, type);
    const bool is_address = type.kind == cil::TypeKind::ByRef || type.kind == cil::TypeKind::Pointer;
    if (code.body == nullptr && is_address) machine.checker().check_lent(step, value);
    if (type.kind == cil::TypeKind::I4 && machine.get<int32_t>(slot) < 0 &&
        makes_unchecked_span(*code.method))
      machine.journal().add(Rule::PlatformResult, machine.place_of(step));
    slot += slot_size(type);
  }
  return step.next();
}

void emit_span_check(Decoder& decoder, size_t below_top) {
  const Shape shape = decoder.named_shape();
  if (!decoder.code().is_program || shape.storage == Storage::Struct)
    return emit_extent_check(decoder, below_top, shape.size);
  decoder
      .emit(shape.kind() == StackKind::Object ? check_span<true> : check_span<false>,
            decoder.peek(below_top).slot)
      .size = shape.size;
}

void emit_entry_checks(Decoder& decoder) {
  decoder.emit(check_arguments);
  Slot passed = 0;
  for (const Variable& argument : decoder.code().layout.arguments) {
    if (argument.slot != passed) decoder.emit_copy(argument.slot, passed, slot_size(*argument.type));
    passed += slot_size(*argument.type);
  }
}

void emit_checks_before(Decoder& decoder) {
  switch (decoder.operation()) {
    case Operation::Ldloc:
    case Operation::Stloc:
    case Operation::Starg: return check_variable(decoder);
    case Operation::Ldind:
      emit_load_check(decoder, decoder.named_shape());
      emit_alignment_check(decoder, 0);
      return emit_span_check(decoder, 0);
    case Operation::Stind:
      emit_instance_check(decoder, 0, decoder.named_type());
      emit_access_check<Access::Write>(decoder, 1, decoder.named_type().size);
      emit_alignment_check(decoder, 1);
      return emit_span_check(decoder, 1);
    case Operation::Cpobj: return emit_cpobj_check(decoder);
    case Operation::Initobj:
      emit_access_check<Access::Write>(decoder, 0, decoder.named_type().size);
      return emit_extent_check(decoder, 0, decoder.named_type().size);
    case Operation::Cpblk: return emit_block_check(decoder, check_cpblk);
    case Operation::Initblk: return emit_block_check(decoder, check_initblk);
    case Operation::Ldfld:
    case Operation::Ldflda:
    case Operation::Stfld:
    case Operation::Stsfld: return check_field(decoder);
    case Operation::Ldlen: return emit_vector_check(decoder, 0, nullptr);
    case Operation::Ldelem:
    case Operation::Ldelema: return emit_vector_check(decoder, 1, &decoder.named_type());
    case Operation::Stelem: return emit_vector_check(decoder, 2, &decoder.named_type());
    case Operation::Callvirt: return check_receiver(decoder);
    case Operation::Ldvirtftn: return emit_instance_check(decoder, 0, *decoder.operand().method().owner);
    case Operation::Calli:
      decoder.emit(check_calli, address_operand(decoder, 0)).operand = &decoder.operand();
      return emit_transition_check(decoder);
    case Operation::Call:
    case Operation::Jmp: return emit_transition_check(decoder);
    case Operation::Ret:
      if (decoder.depth() != 0) emit_instance_check(decoder, 0, *decoder.signature().result);
      return;
    default:
      if (decoder.code().is_program) check_length_arithmetic(decoder);
      check_address_arithmetic(decoder);
  }
}

void emit_checks_after(Decoder& decoder) {
  if (decoder.operation() == Operation::Ldlen) decoder.peek().is_length = true;
  if (vm::Class* type = loaded_type(decoder)) emit_instance_check(decoder, 0, *type);
  if (decoder.code().is_program && may_store_through_pointer(decoder)) decoder.emit(check_stored);
}

}  // namespace cilfuzz::interpreter
