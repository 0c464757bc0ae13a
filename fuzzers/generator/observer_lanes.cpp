// The part of the Observer that looks at a library's struct lane by lane. It calls none of the library's
// methods, which are under test.
#include "fuzzers/generator/observer.hpp"

namespace cilfuzz::generator {
namespace {

constexpr int32_t kHalfMagnitude = 0x7FFF;
constexpr int32_t kHalfInfinity = 0x7C00;

void push_address(Emitter& code, uint32_t argument, uint32_t offset) {
  code.variable(Opcode::Ldarga, argument);
  if (offset == 0) return;
  code.int32(static_cast<int32_t>(offset));
  code.emit(Opcode::Add);
}

/// Stores a number in each lane of the argument that is NaN.
void clear_nans(Emitter& code, uint32_t argument, const Type& type) {
  const TypeKind lane = type.is_number() ? type.number : type.datum.lane;
  for (uint32_t index = 0; index < type.lanes; ++index) {
    const Label next = code.new_label();
    push_address(code, argument, index * library::size_of(lane));
    code.emit(typed_opcode(Operation::Ldind, lane));
    if (is_float(kind_of(lane))) {
      code.emit(Opcode::Dup);
      code.jump(Opcode::Beq, next);
    } else {
      code.int32(kHalfMagnitude);
      code.emit(Opcode::And);
      code.int32(kHalfInfinity);
      code.jump(Opcode::Ble, next);
    }
    push_address(code, argument, index * library::size_of(lane));
    is_float(kind_of(lane)) ? code.real(kind_of(lane), 1.5) : code.int32(1);
    code.emit(typed_opcode(Operation::Stind, lane));
    code.place(next);
  }
}

}  // namespace

void Observer::fold_lanes(Emitter& code, const Type& type) {
  if (type.datum.form == library::Form::Half) clear_nans(code, 1, type);
  const uint32_t size = type.lanes * library::size_of(type.datum.lane);
  const bool is_whole_words = !type.datum.has_floats() && size % sizeof(int64_t) == 0;
  const TypeKind piece = is_whole_words ? TypeKind::I8 : type.datum.lane;
  for (uint32_t offset = 0; offset < size; offset += library::size_of(piece)) {
    push_address(code, 1, offset);
    code.emit(typed_opcode(Operation::Ldind, piece));
    if (is_whole_words) mix_halves(code);
    fold(code, context_.types.number(piece));
  }
}

void Observer::replace_nans(Emitter& code, const Type& type) {
  auto known = nan_replacers_.find(type.id);
  if (known == nan_replacers_.end()) {
    Emitter body;
    clear_nans(body, 0, type);
    body.emit(Opcode::Ldarg0);
    body.ret();
    known = nan_replacers_.emplace(type.id, define("WithoutNaN", type.id, {type.id}, body)).first;
  }
  code.call(context_.module, known->second);
}

}  // namespace cilfuzz::generator
