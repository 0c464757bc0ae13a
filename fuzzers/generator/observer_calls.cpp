// The helpers that are called for what they do to memory.
#include "fuzzers/generator/observer.hpp"

namespace cilfuzz::generator {

bool Observer::changes_by_itself(const Type& place) {
  return is_integer(place.kind) && place.number != TypeKind::Bool;
}

/// `T Touch(T value, ref P place)`, or `T Touch(T value, ref P place, P replacement)`.
void Observer::touch(Emitter& code, const Type& type, const Type& place) {
  const auto [toucher, is_new] = touchers_.try_emplace({type.id, place.id});
  if (is_new) {
    std::vector<cil::TypeId> parameters{type.id, context_.types.pointer_to(place).id};
    Emitter body;
    body.emit(Opcode::Ldarg1);
    if (changes_by_itself(place)) {
      body.emit(Opcode::Ldarg1);
      body.emit(typed_opcode(Operation::Ldind, place.number));
      body.integer(place.kind, 1);
      body.emit(Opcode::Xor);
      if (place.kind == Kind::Int32 && fixed_range_of(place.number).bits < 32)
        body.emit(typed_opcode(Operation::Conv, place.number));
      body.emit(typed_opcode(Operation::Stind, place.number));
    } else {
      parameters.push_back(place.id);
      body.emit(Opcode::Ldarg2);
      body.emit({Opcode::Stobj, place.id});
    }
    body.emit(Opcode::Ldarg0);
    body.ret();
    toucher->second =
        define("Touch" + std::to_string(touchers_.size()), type.id, std::move(parameters), body);
  }
  code.call(context_.module, toucher->second);
}

void Observer::conceal_pointer(Emitter& code, const Type& pointer) {
  const auto [identity, is_new] = pointer_concealers_.try_emplace(pointer.id);
  if (is_new) {
    Emitter body;
    body.variable(Opcode::Ldarg, 0);
    body.ret();
    identity->second = define("Expose", pointer.id, {pointer.id}, body);
  }
  code.call(context_.module, identity->second);
}

void Observer::soil_stack(Emitter& code) {
  constexpr int kWords = 48;
  if (!soiler_) {
    Emitter body;
    // No byte is zero, and as a pointer it leads nowhere.
    body.emit({Opcode::LdcI8, int64_t{0x5A6B'7C4D'3E2F'1A59}});
    for (int left = kWords; left > 0; --left) {
      if (left > 1) body.emit(Opcode::Dup);
      body.variable(Opcode::Stloc, body.add_local(cil::builtin(TypeKind::I8)));
    }
    body.ret();
    // An optimiser would drop every store.
    soiler_ = context_.builder.define_method(holder_, "Soil", to_cil({}), 0,
                                             cil::impl_flags::kNoInlining | cil::impl_flags::kNoOptimization,
                                             &body);
  }
  code.call(context_.module, *soiler_);
}

}  // namespace cilfuzz::generator
