// Folds the arithmetic that makes an address into the load or store: base + index * scale + offset.
#include "jit/opt/passes.hpp"

namespace cilfuzz::jit {
namespace {

/// Returns the base, less the constants that now are in the offset.
Value absorb_constants(const Function& function, Instruction& access, Value base) {
  for (;;) {
    const Instruction* sum = function.defined_by(base, Op::Add);
    if (sum == nullptr || !function.is_constant(sum->b()) || !fits_int32(function.bits(sum->b())))
      return base;
    const int64_t offset = access.offset + function.bits(sum->b());
    if (!fits_int32(offset)) return base;
    access.offset = static_cast<int32_t>(offset);
    base = sum->a();
  }
}

Value absorb_scale(const Function& function, Instruction& access, Value index) {
  const Instruction* shift = function.defined_by(index, Op::Shl);
  if (shift != nullptr && function.is_constant(shift->b()) &&
      static_cast<uint64_t>(function.bits(shift->b())) <= 3) {
    access.scale = static_cast<uint8_t>(1 << function.bits(shift->b()));
    index = shift->a();
  }
  // The upper half of an I32's register is clear already.
  const Instruction* extension = function.defined_by(index, Op::Extend);
  const bool is_free =
      extension != nullptr && extension->access == Access::U32 && extension->type == Type::I32;
  return is_free ? extension->a() : index;
}

void select_mode(const Function& function, Instruction& access) {
  access.operands[0] = absorb_constants(function, access, access.a());
  const Instruction* sum = function.defined_by(access.a(), Op::Add);
  if (sum == nullptr || !function.is_register(sum->b())) return;
  const Value base = absorb_constants(function, access, sum->a());
  const Value index = absorb_scale(function, access, sum->b());
  if (access.op == Op::Load) {
    access.set_operands({base, index});
  } else {
    access.set_operands({base, access.b(), index});
  }
}

}  // namespace

void select_addressing_modes(Function& function) {
  function.rewrite([&](Instruction& instruction) {
    if (instruction.op == Op::Load || instruction.op == Op::Store) select_mode(function, instruction);
  });
}

}  // namespace cilfuzz::jit
