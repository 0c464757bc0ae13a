// The operations that only 32-bit code has, on the two words of a long.
#include "jit/x86/emitter.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::jit::x86 {

void Emitter::emit_pair_operation(const Instruction& instruction) {
  const auto emit_high = [&](Arithmetic low, Arithmetic high, std::optional<Flags> overflow = {}) {
    combine_pairs(instruction, low, high);
    if (overflow) enter_gate_if(*overflow, Service::ThrowOverflow, instruction);
    set_result(instruction.result, Rax);
  };
  switch (instruction.op) {
    case Op::AddHigh: return emit_high(Arithmetic::Add, Arithmetic::Adc);
    case Op::AddHighOvf: return emit_high(Arithmetic::Add, Arithmetic::Adc, Flags::Overflow);
    case Op::AddHighOvfUn: return emit_high(Arithmetic::Add, Arithmetic::Adc, Flags::Below);
    case Op::SubHigh: return emit_high(Arithmetic::Cmp, Arithmetic::Sbb);
    case Op::SubHighOvf: return emit_high(Arithmetic::Cmp, Arithmetic::Sbb, Flags::Overflow);
    case Op::SubHighOvfUn: return emit_high(Arithmetic::Cmp, Arithmetic::Sbb, Flags::Below);
    case Op::ShlDouble: return emit_double_shift(instruction, DoubleShift::Left);
    case Op::ShrDouble: return emit_double_shift(instruction, DoubleShift::Right);
    case Op::Join: {
      const Register low = in_register(instruction.a(), Rax);
      return join(instruction.result, low, in_register(instruction.b(), Rdx));
    }
    case Op::HighWord: return set_result(instruction.result, convention_.high_word.value());
    default: fail_invariant("only operations that the target has reach the emitter");
  }
}

void Emitter::combine_pairs(const Instruction& instruction, Arithmetic low, Arithmetic high) {
  const auto combine = [&](Arithmetic operation, Value left, Value right) {
    const Register work = operation == Arithmetic::Cmp ? in_register(left, Rax) : Rax;
    if (operation != Arithmetic::Cmp) load(work, left);
    if (function_.is_constant(right)) return as_.arithmetic(operation, Type::I32, work, immediate(right));
    as_.arithmetic(operation, Type::I32, work, in_register_or_memory(right, Rcx));
  };
  combine(low, instruction.a(), instruction.c());
  combine(high, instruction.b(), instruction.d());
}

void Emitter::emit_double_shift(const Instruction& instruction, DoubleShift operation) {
  std::optional<uint8_t> count;
  if (function_.is_constant(instruction.c())) {
    count = static_cast<uint32_t>(immediate(instruction.c())) % bit_width(Type::I32);
  } else {
    load(Rcx, instruction.c());
  }
  load(Rax, instruction.a());
  as_.shift_double(operation, Rax, in_register(instruction.b(), Rdx), count);
  set_result(instruction.result, Rax);
}

void Emitter::join(Value result, Register low, Register high) {
  const Register work = target(result);
  as_.move_bits(Type::I32, work, low);
  as_.move_bits(Type::I32, abi_.second_float_scratch, high);
  as_.interleave(work, abi_.second_float_scratch);
  set_result(result, work);
}

}  // namespace cilfuzz::jit::x86
