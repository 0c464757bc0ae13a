// Calls that make a method hot.
#pragma once

#include "fuzzers/generator/emitter.hpp"

namespace cilfuzz::generator {

/// By default, .NET counts 30 calls before it takes a profile, and 30 more before it uses that.
inline constexpr int kCallsToLastTier = 64;

/// A loop round what `body` emits, for the driver and the observation code.
template <class Body>
void emit_repeatedly(Emitter& code, int times, Body body) {
  const uint32_t left = code.add_local(cil::builtin(TypeKind::I4));
  code.int32(times);
  code.variable(Opcode::Stloc, left);
  const Label again = code.here();
  body();
  code.variable(Opcode::Ldloc, left);
  for (const Opcode opcode : {Opcode::LdcI41, Opcode::Sub, Opcode::Dup}) code.emit(opcode);
  code.variable(Opcode::Stloc, left);
  code.jump(Opcode::Brtrue, again);
}

}  // namespace cilfuzz::generator
