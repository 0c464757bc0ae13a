// Moves, arithmetic, conversions and comparisons.
#include "jit/x86/emitter.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::jit::x86 {

void Emitter::emit_arithmetic(const Instruction& instruction) {
  const Op op = instruction.op;
  if (op >= Op::Add && op <= Op::Neg && is_float(instruction.type)) return emit_float(instruction);
  switch (op) {
    case Op::Move: return emit_move(instruction);
    case Op::Add: return emit_integer(instruction, Arithmetic::Add);
    case Op::Sub: return emit_integer(instruction, Arithmetic::Sub);
    case Op::And: return emit_integer(instruction, Arithmetic::And);
    case Op::Or: return emit_integer(instruction, Arithmetic::Or);
    case Op::Xor: return emit_integer(instruction, Arithmetic::Xor);
    case Op::AddOvf: return emit_integer(instruction, Arithmetic::Add, Flags::Overflow);
    case Op::SubOvf: return emit_integer(instruction, Arithmetic::Sub, Flags::Overflow);
    case Op::AddOvfUn: return emit_integer(instruction, Arithmetic::Add, Flags::Below);
    case Op::SubOvfUn: return emit_integer(instruction, Arithmetic::Sub, Flags::Below);
    case Op::Mul:
    case Op::MulOvf: return emit_multiply(instruction);
    case Op::MulOvfUn: return emit_in_rax_and_rdx(instruction, Unary::Mul, Rax);
    case Op::MulHigh: return emit_in_rax_and_rdx(instruction, Unary::Imul, Rdx);
    case Op::MulHighUn: return emit_in_rax_and_rdx(instruction, Unary::Mul, Rdx);
    case Op::Div: return emit_in_rax_and_rdx(instruction, Unary::Idiv, Rax);
    case Op::Rem: return emit_in_rax_and_rdx(instruction, Unary::Idiv, Rdx);
    case Op::DivUn: return emit_in_rax_and_rdx(instruction, Unary::Div, Rax);
    case Op::RemUn: return emit_in_rax_and_rdx(instruction, Unary::Div, Rdx);
    case Op::Shl: return emit_shift(instruction, Shift::Shl);
    case Op::Shr: return emit_shift(instruction, Shift::Sar);
    case Op::ShrUn: return emit_shift(instruction, Shift::Shr);
    case Op::Rotate: return emit_shift(instruction, Shift::Rol);
    case Op::Neg: return emit_unary(instruction, Unary::Neg);
    case Op::Not: return emit_unary(instruction, Unary::Not);
    case Op::Lea:
      as_.lea(instruction.type, target(instruction.result), address_of(instruction));
      return set_result(instruction.result, target(instruction.result));
    case Op::Extend:
    case Op::IntToFloat:
    case Op::FloatToFloat:
    case Op::FloatToInt: return emit_conversion(instruction);
    case Op::Compare:
      as_.set_if(compare(instruction), Rax);
      as_.load(Type::I32, Access::U8, target(instruction.result), Rax);
      return set_result(instruction.result, target(instruction.result));
    case Op::Select: return emit_select(instruction);
    default: return emit_pair_operation(instruction);
  }
}

void Emitter::emit_move(const Instruction& move) {
  const Operand to = home(move.result);
  if (!to.is_register()) return store_whole(to, move.a());
  if (move.form != Form::Clear) return load(to.base, move.a());
  if (is_xmm(to.base)) return as_.xor_packed(to.base, to.base);
  as_.arithmetic(Arithmetic::Xor, Type::I32, to.base, to);
}

std::pair<Register, Value> Emitter::prepare_two_address(const Instruction& instruction) {
  Register work = target(instruction.result);
  if (is_in(instruction.b(), work) && !is_in(instruction.a(), work)) {
    if (instruction.has(traits::kCommutative)) return {work, instruction.a()};
    work = scratch_for(instruction.type);
  }
  load(work, instruction.a());
  return {work, instruction.b()};
}

void Emitter::emit_integer(const Instruction& instruction, Arithmetic operation,
                           std::optional<Flags> overflow) {
  const auto [work, other] = prepare_two_address(instruction);
  if (instruction.form == Form::Increment) {
    immediate(other) > 0 ? as_.increment(instruction.type, work) : as_.decrement(instruction.type, work);
  } else if (instruction.form == Form::Immediate) {
    as_.arithmetic(operation, instruction.type, work, immediate(other));
  } else {
    as_.arithmetic(operation, instruction.type, work, in_register_or_memory(other, Rcx));
  }
  if (overflow) enter_gate_if(*overflow, Service::ThrowOverflow, instruction);
  set_result(instruction.result, work);
}

void Emitter::emit_multiply(const Instruction& instruction) {
  Register product = target(instruction.result);
  if (instruction.form == Form::Immediate) {
    as_.multiply(instruction.type, product, in_register_or_memory(instruction.a(), Rax),
                 immediate(instruction.b()));
  } else {
    const auto [work, other] = prepare_two_address(instruction);
    as_.multiply(instruction.type, product = work, in_register_or_memory(other, Rcx));
  }
  if (instruction.op == Op::MulOvf) enter_gate_if(Flags::Overflow, Service::ThrowOverflow, instruction);
  set_result(instruction.result, product);
}

void Emitter::emit_in_rax_and_rdx(const Instruction& instruction, Unary operation, Register result) {
  load(Rax, instruction.a());
  if (operation == Unary::Idiv) as_.extend_sign_into_rdx(instruction.type);
  if (operation == Unary::Div) as_.move(Rdx, 0);
  as_.unary(operation, instruction.type, in_register_or_memory(instruction.b(), Rcx));
  if (instruction.op == Op::MulOvfUn) enter_gate_if(Flags::Overflow, Service::ThrowOverflow, instruction);
  set_result(instruction.result, result);
}

void Emitter::emit_shift(const Instruction& instruction, Shift operation) {
  const Register work = target(instruction.result);
  if (instruction.form == Form::Immediate) {
    load(work, instruction.a());
    const auto count = static_cast<uint32_t>(immediate(instruction.b())) % bit_width(instruction.type);
    as_.shift(operation, instruction.type, work, static_cast<uint8_t>(count));
  } else {
    load(Rcx, instruction.b());
    load(work, instruction.a());
    as_.shift_by_cl(operation, instruction.type, work);
  }
  set_result(instruction.result, work);
}

void Emitter::emit_unary(const Instruction& instruction, Unary operation) {
  const Register work = target(instruction.result);
  load(work, instruction.a());
  as_.unary(operation, instruction.type, work);
  set_result(instruction.result, work);
}

void Emitter::emit_float(const Instruction& instruction) {
  const Op op = instruction.op;
  if (op == Op::Neg) {
    const Register work = target(instruction.result);
    load(work, instruction.a());
    load(abi_.second_float_scratch, function_.real(instruction.type, -0.0));
    as_.xor_packed(work, abi_.second_float_scratch);
    return set_result(instruction.result, work);
  }
  ensure(op == Op::Add || op == Op::Sub || op == Op::Mul || op == Op::Div, "SSE has this float operation");
  const Scalar operation = op == Op::Add   ? Scalar::Add
                           : op == Op::Sub ? Scalar::Sub
                           : op == Op::Mul ? Scalar::Mul
                                           : Scalar::Div;
  const auto [work, other] = prepare_two_address(instruction);
  as_.scalar(operation, instruction.type, work, in_register_or_memory(other, abi_.second_float_scratch));
  set_result(instruction.result, work);
}

void Emitter::emit_conversion(const Instruction& instruction) {
  const Type to = type_of(instruction.result);
  const Register work = target(instruction.result);
  const Operand from = in_register_or_memory(instruction.a(), Rax);
  switch (instruction.op) {
    case Op::Extend:
      as_.load(to, instruction.access, work,
               from.is_register() ? with_bytes(instruction.access, from.base, Rax) : from);
      break;
    case Op::FloatToFloat: as_.scalar(Scalar::ChangeWidth, instruction.type, work, from); break;
    case Op::FloatToInt: as_.truncate_to_integer(to, work, instruction.type, from); break;
    default:
      as_.xor_packed(work, work);  // Or the conversion would wait for whatever last wrote this register.
      as_.convert_to_float(to, work, instruction.type, from);
  }
  set_result(instruction.result, work);
}

void Emitter::emit_select(const Instruction& selection) {
  const Flags holds = compare(selection);
  const Type type = type_of(selection.result);
  const Register work = target(selection.result);
  const bool is_reversed = is_in(selection.c(), work);
  load(work, is_reversed ? selection.c() : selection.d());
  as_.move_if(is_reversed ? negate(holds) : holds, type, work,
              in_register_or_memory(is_reversed ? selection.d() : selection.c(), Rcx));
  set_result(selection.result, work);
}

Flags Emitter::compare(const Instruction& test) {
  if (is_float(test.type)) return compare_floats(test);
  switch (test.form) {
    case Form::Immediate:
      as_.arithmetic(Arithmetic::Cmp, test.type, in_register_or_memory(test.a(), Rax), immediate(test.b()));
      break;
    case Form::Pairs: combine_pairs(test, Arithmetic::Cmp, Arithmetic::Sbb); break;
    case Form::TestImmediate:
      as_.test(test.type, in_register_or_memory(test.a(), Rax), immediate(test.b()));
      break;
    default: {
      const Register left = in_register(test.a(), Rax);
      const Operand right = test.a() == test.b() ? left : in_register_or_memory(test.b(), Rcx);
      test.form == Form::Test ? as_.test(test.type, right, left)
                              : as_.arithmetic(Arithmetic::Cmp, test.type, left, right);
    }
  }
  using enum Flags;
  static constexpr std::array kByCondition{Equal,          NotEqual, Less,         LessOrEqual, Greater,
                                           GreaterOrEqual, Below,    BelowOrEqual, Above,       AboveOrEqual};
  return kByCondition[static_cast<size_t>(test.condition)];
}

/// `ucomisd` reports unordered as "below and equal". So an ordered test has to ask for "above", an unordered
/// one for "below", and equality takes a mask.
Flags Emitter::compare_floats(const Instruction& test) {
  Condition condition = test.condition;
  if (condition == Condition::Eq || condition == Condition::Ne) {
    load(abi_.float_scratch, test.a());
    as_.mask_if_equal(test.type, abi_.float_scratch,
                      in_register_or_memory(test.b(), abi_.second_float_scratch));
    as_.move_bits(Type::I32, Rax, abi_.float_scratch);
    as_.test(Type::I32, Rax, Rax);
    return condition == Condition::Eq ? Flags::NotEqual : Flags::Equal;
  }
  const bool is_swapped =
      condition == Condition::Lt || condition == Condition::Le || condition >= Condition::GtUn;
  if (is_swapped) condition = swap(condition);
  const Register left = in_register(is_swapped ? test.b() : test.a(), abi_.float_scratch);
  as_.compare_unordered(test.type, left,
                        in_register_or_memory(is_swapped ? test.a() : test.b(), abi_.second_float_scratch));
  switch (condition) {
    case Condition::Gt: return Flags::Above;
    case Condition::Ge: return Flags::AboveOrEqual;
    case Condition::LtUn: return Flags::Below;
    default: return Flags::BelowOrEqual;
  }
}

}  // namespace cilfuzz::jit::x86
