#include "reference-runtime/cil/instruction.hpp"

namespace cilfuzz::cil {

Instruction Instruction::shortest(Opcode opcode, int32_t operand) {
  // The forms with an implied operand are consecutive in the table.
  const auto nth_after = [](Opcode first, int32_t n) {
    return static_cast<Opcode>(static_cast<int32_t>(first) + n);
  };
  const Opcode wide = long_form(opcode);
  if (wide == Opcode::LdcI4) {
    if (operand >= -1 && operand <= 8) return nth_after(Opcode::LdcI40, operand);
    return {operand >= INT8_MIN && operand <= INT8_MAX ? Opcode::LdcI4S : wide, operand};
  }
  if (operand >= 0 && operand <= 3) {
    if (wide == Opcode::Ldarg) return nth_after(Opcode::Ldarg0, operand);
    if (wide == Opcode::Ldloc) return nth_after(Opcode::Ldloc0, operand);
    if (wide == Opcode::Stloc) return nth_after(Opcode::Stloc0, operand);
  }
  return {operand <= UINT8_MAX ? short_form(wide) : wide, operand};
}

}  // namespace cilfuzz::cil
