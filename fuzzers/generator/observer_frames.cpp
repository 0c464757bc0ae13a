// Observation code that bears on the frames of other methods.
#include "fuzzers/generator/observer.hpp"

namespace cilfuzz::generator {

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
  constexpr int kWords = 32;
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
