// The decoder's model of the evaluation stack: where each value is, and the steps that move it.
#include <algorithm>
#include <cmath>

#include "oracles/interpreter/decoder.hpp"
#include "oracles/interpreter/instructions/families.hpp"

namespace cilfuzz::interpreter {
namespace {

Step* copy_word(Machine& machine, Step& step) { return machine.yield(step, machine.get<uint64_t>(step.a)); }

Step* copy_struct(Machine& machine, Step& step) {
  copy_words(machine.bytes(step.to), machine.bytes(step.a), step.size);
  return step.next();
}

Step* note_if_narrowing_rounds(Machine& machine, Step& step) {
  const auto value = machine.get<double>(step.a);
  if (std::islessgreater(value, double{static_cast<float>(value)})) machine.note(Rule::ExtraPrecision, step);
  return step.next();
}

/// An argument, a local and a result may all keep extra precision (I.12.1.3).
bool stores_in_memory(Operation operation) {
  return operation == Operation::Stind || operation == Operation::Stfld || operation == Operation::Stsfld ||
         operation == Operation::Stelem || operation == Operation::Box;
}

uint32_t whole_words(uint32_t size) {
  return within_stack_limit(vm::align_up(uint64_t{std::max(size, 1U)}, kWord));
}

}  // namespace

StackKind Shape::kind() const {
  switch (storage) {
    case Storage::I8: return StackKind::Int64;
    case Storage::I:
    case Storage::U: return StackKind::NativeInt;
    case Storage::R4: return StackKind::Float32;
    case Storage::R8: return StackKind::Float64;
    case Storage::Reference: return StackKind::Object;
    case Storage::ByRef: return StackKind::ByRef;
    case Storage::Struct: return StackKind::Value;
    default: return StackKind::Int32;
  }
}

Value Decoder::pop() {
  const Value value = stack_.back();
  stack_.pop_back();
  return value;
}

Slot Decoder::scratch(uint32_t size) {
  const Slot slot = stack_.empty() ? code_.layout.stack : stack_.back().home + stack_.back().size;
  code_.frame_size = std::max(code_.frame_size, within_stack_limit(slot + whole_words(size)));
  return slot;
}

Slot Decoder::push(StackKind kind, uint32_t size) {
  const Slot home = scratch(size);
  stack_.push_back({kind, whole_words(size), home, home});
  return home;
}

void Decoder::push_from(Slot slot, Shape shape) {
  push(shape);
  peek().slot = slot;
}

void Decoder::push_constant(StackKind kind, uint64_t bits) {
  std::vector<uint64_t>& values = code_.first_values;
  const auto constants = values.end() - static_cast<ptrdiff_t>(constant_count_);
  const auto index = static_cast<size_t>(std::find(constants, values.end(), bits) - constants);
  const Slot slot = code_.layout.constants + kWord * static_cast<Slot>(index);
  if (slot == code_.layout.stack) {
    produce(kind, load_constant).constant = bits;
    return;
  }
  if (index == constant_count_) {
    values.push_back(bits);
    ++constant_count_;
  }
  push(kind);
  peek().slot = slot;
}

StackKind Decoder::sized(StackKind kind) const {
  if (!is_pointer_sized(kind)) return kind;
  return target().is_32_bit() ? StackKind::Int32 : StackKind::Int64;
}

void Decoder::see_mixed_widths(StackKind first, StackKind second) {
  const bool mixes = (first == StackKind::Int64 && is_pointer_sized(second)) ||
                     (second == StackKind::Int64 && is_pointer_sized(first));
  if (mixes && target().is_32_bit() && code_.is_program)
    machine_.journal().add(Rule::PointerWidth, {&code_, at_});
}

Value Decoder::convert(Value value, StackKind kind) {
  if (value.kind == StackKind::ByRef && sized(value.kind) != kind && kind == StackKind::Int32)
    emit(note<Rule::AddressWidth>);
  see_mixed_widths(value.kind, kind);
  if (value.kind == StackKind::Float64 && kind == StackKind::Float32 && target().may_extend_floats() &&
      !stores_in_memory(operation()))
    emit(note_if_narrowing_rounds, value.slot);
  if (const Handler conversion = implicit_conversion(*this, value.kind, kind)) {
    emit(conversion, value.slot).to = value.home;
    value.slot = value.home;
  }
  value.kind = kind;
  return value;
}

void Decoder::emit_copy(Slot to, Slot from, uint32_t size) {
  Step& step = emit(size <= kWord ? copy_word : copy_struct, from);
  step.to = to;
  step.size = size;
}

void Decoder::produce_copy(Shape shape, Slot from) {
  push(shape);
  emit_copy(peek().home, from, peek().size);
  last_step_produced_ = true;
}

void Decoder::move_home(Value& value) {
  if (value.slot != value.home) emit_copy(value.home, value.slot, value.size);
  value.slot = value.home;
}

void Decoder::move_stack_home() {
  for (Value& value : stack_) move_home(value);
}

void Decoder::store_top(const Variable& variable) {
  const Value value = pop_as(Shape::of(*variable.type).kind());
  for (Value& earlier : stack_) {
    if (earlier.slot == variable.slot) move_home(earlier);
  }
  if (last_step_produced_ && value.slot == value.home && code_.steps.back().to == value.home) {
    code_.steps.back().to = variable.slot;
  } else {
    emit_copy(variable.slot, value.slot, value.size);
    last_step_produced_ = true;
  }
}

}  // namespace cilfuzz::interpreter
