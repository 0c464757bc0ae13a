// The instructions of ECMA-335 Partition III, one family to a file. Each file has the handlers, which say
// what its instructions mean, and then the function that picks a handler by the types of the operands.
#pragma once

#include <cstdint>
#include <type_traits>

#include "oracles/interpreter/decoder.hpp"

namespace cilfuzz::interpreter {

void decode_basic(Decoder& decoder);
void decode_arithmetic(Decoder& decoder);
void decode_conversion(Decoder& decoder);
void decode_comparison_or_branch(Decoder& decoder);
void decode_call(Decoder& decoder);
void decode_memory(Decoder& decoder);
void decode_field(Decoder& decoder);
void decode_array(Decoder& decoder);
void decode_object(Decoder& decoder);
void decode_exception(Decoder& decoder);

// What one family lends to others.

Step* do_nothing(Machine& machine, Step& step);
/// Marks the run whenever control gets here.
template <Rule kRule>
Step* note(Machine& machine, Step& step) {
  machine.note(kRule, step);
  return step.next();
}
Step* load_constant(Machine& machine, Step& step);
Step* load_slot_address(Machine& machine, Step& step);
/// Pushes the value of a variable or of a field in a slot, with a small integer extended to int32.
void produce_from_slot(Decoder& decoder, Shape shape, Slot slot);
void push_variable(Decoder& decoder, const Variable& variable);

/// Null if the bits stay as they are.
Handler implicit_conversion(const Decoder& decoder, StackKind from, StackKind to);
/// Pops an array index or the operand of `switch`, as an int32 that is negative if the value does not fit.
Slot pop_index(Decoder& decoder);
/// Pops the length of a new array, as an int64.
Slot pop_length(Decoder& decoder);
/// Pops a count of bytes, as a uint64.
Slot pop_size(Decoder& decoder);

void produce_load(Decoder& decoder, Shape shape, Slot address, uint32_t offset = 0);
void emit_store(Decoder& decoder, Shape shape, Slot address, Slot value, uint32_t offset = 0);

// These replace a pointer, anywhere on the stack, with the reference that it points at or a box of its value.
void emit_dereference(Decoder& decoder, Value& pointer);
void emit_box_through_pointer(Decoder& decoder, vm::Class& type, Value& pointer);

/// Whether an object, which is not null, is an instance of a class. Marks the run where that is open.
bool is_instance(Machine& machine, const Step& step, GuestAddress object, vm::Class& type);

void emit_class_initialization(Decoder& decoder, vm::Class& type);
void decode_internal_call(Machine& machine, Code& code);

// From a type that is known at decode time to a template's instance. `choose` takes a value of that type. The
// kind of an integer is one that Decoder::sized() gave.

template <class Choose>
Handler for_signed(StackKind kind, Choose choose) {
  return kind == StackKind::Int32 ? choose(int32_t{}) : choose(int64_t{});
}

template <class Choose>
Handler for_unsigned(StackKind kind, Choose choose) {
  return kind == StackKind::Int32 ? choose(uint32_t{}) : choose(uint64_t{});
}

template <class Choose>
Handler for_float(StackKind kind, Choose choose) {
  return kind == StackKind::Float32 ? choose(float{}) : choose(double{});
}

/// For moving a value that is no struct. A float moves as its bits, which keeps a NaN as it is.
template <class Choose>
Handler for_storage(Shape shape, Choose choose) {
  switch (shape.storage) {
    case Storage::I1: return choose(int8_t{});
    case Storage::U1: return choose(uint8_t{});
    case Storage::I2: return choose(int16_t{});
    case Storage::U2: return choose(uint16_t{});
    default: return shape.size == sizeof(uint32_t) ? choose(uint32_t{}) : choose(uint64_t{});
  }
}

/// In a slot, such a value has zeros above the bits of a pointer, so any target's is read as a GuestAddress.
constexpr bool is_pointer_sized(StackKind kind) {
  return kind == StackKind::NativeInt || kind == StackKind::Object || kind == StackKind::ByRef;
}

/// Whether the float that the instruction makes is at once rounded to its own type.
inline bool is_converted_next(const Decoder& decoder, StackKind kind) {
  return decoder.is_followed_by(kind == StackKind::Float32 ? cil::Opcode::ConvR4 : cil::Opcode::ConvR8);
}

constexpr bool is_float(StackKind kind) { return kind == StackKind::Float32 || kind == StackKind::Float64; }

}  // namespace cilfuzz::interpreter
