// Strength reduction: multiplying and dividing by constants, with shifts and with reciprocals. The
// reciprocals are those of Granlund and Montgomery, "Division by Invariant Integers using Multiplication".
#include "jit/ir/builder.hpp"
#include "jit/opt/passes.hpp"

namespace cilfuzz::jit {
namespace {

__extension__ using Wide = unsigned __int128;

/// One more than 2^power / divisor, cut to 64 bits.
int64_t reciprocal(uint32_t power, uint64_t divisor) {
  return static_cast<int64_t>((Wide{1} << power) / divisor + 1);
}

uint32_t ceiling_log2(uint64_t value) { return static_cast<uint32_t>(std::bit_width(value - 1)); }

/// The divisor is at least 2.
Value unsigned_quotient(Builder& builder, Value dividend, uint64_t divisor) {
  const uint32_t log = ceiling_log2(divisor);
  if (std::has_single_bit(divisor)) return builder.binary(Op::ShrUn, dividend, log);
  const uint32_t width = bit_width(builder.function.type_of(dividend));
  if (width < bit_width(builder.word)) {
    const Value wide = builder.extend(Type::I64, Access::U32, dividend);
    return builder.extend(Type::I32, Access::I32,
                          builder.binary(Op::MulHighUn, wide, reciprocal(64, divisor)));
  }
  // The reciprocal has a bit more than a word. Its top one is added back in halves, so that the sum cannot
  // overflow.
  const auto low_bits = static_cast<int64_t>((((Wide{1} << log) - divisor) << width) / divisor + 1);
  const Value high = builder.binary(Op::MulHighUn, dividend, low_bits);
  const Value half = builder.binary(Op::ShrUn, builder.binary(Op::Sub, dividend, high), 1);
  return builder.binary(Op::ShrUn, builder.binary(Op::Add, high, half), log - 1);
}

/// The divisor is at least 2. A shift rounds down, so a negative dividend needs a correction towards zero.
Value signed_quotient(Builder& builder, Value dividend, uint64_t divisor) {
  const uint32_t width = bit_width(builder.function.type_of(dividend));
  const uint32_t log = ceiling_log2(divisor);
  const Value sign = builder.binary(Op::Shr, dividend, width - 1);
  if (std::has_single_bit(divisor)) {
    const Value bias = builder.binary(Op::ShrUn, sign, width - log);
    return builder.binary(Op::Shr, builder.binary(Op::Add, dividend, bias), log);
  }
  const int64_t factor = reciprocal(width - 1 + log, divisor);
  Value floor = Value::None;
  if (width < bit_width(builder.word)) {
    const Value product = builder.binary(Op::Mul, builder.extend(Type::I64, Access::I32, dividend), factor);
    floor = builder.extend(Type::I32, Access::I32, builder.binary(Op::Shr, product, width - 1 + log));
  } else {
    const Value high = builder.binary(Op::Add, builder.binary(Op::MulHigh, dividend, factor), dividend);
    floor = builder.binary(Op::Shr, high, log - 1);
  }
  return builder.binary(Op::Sub, floor, sign);
}

void reduce(Function& function, Instruction& instruction) {
  const Op op = instruction.op;
  const Value a = instruction.a();
  const int64_t constant = function.bits(instruction.b());
  const bool is_signed = op == Op::Div || op == Op::Rem;
  auto magnitude = static_cast<uint64_t>(constant);
  if (is_signed && constant < 0) magnitude = -magnitude;
  if (instruction.type == Type::I32) magnitude = static_cast<uint32_t>(magnitude);
  if (magnitude < 2) return;

  if (op == Op::Mul) {
    if (std::has_single_bit(magnitude))
      instruction.become(Op::Shl, {a, function.int32(std::countr_zero(magnitude))});
    return;
  }
  if (op == Op::RemUn && std::has_single_bit(magnitude)) {
    return instruction.become(Op::And,
                              {a, function.constant(instruction.type, static_cast<int64_t>(magnitude - 1))});
  }
  // The product of two pairs would cost more than the helper that divides them.
  if (bit_width(instruction.type) > bit_width(function.word) && !std::has_single_bit(magnitude)) return;
  Builder builder(function, instruction);
  Value quotient =
      is_signed ? signed_quotient(builder, a, magnitude) : unsigned_quotient(builder, a, magnitude);
  if (op == Op::Rem || op == Op::RemUn) {
    return instruction.become(Op::Sub,
                              {a, builder.binary(Op::Mul, quotient, static_cast<int64_t>(magnitude))});
  }
  if (is_signed && constant < 0) quotient = builder.unary(Op::Neg, quotient);
  function.replace(instruction, quotient);
}

}  // namespace

void reduce_strength(Function& function) {
  function.rewrite([&](Instruction& instruction) {
    const bool is_costly =
        instruction.op == Op::Mul || (instruction.op >= Op::Div && instruction.op <= Op::RemUn);
    if (is_costly && !is_float(instruction.type) && function.is_constant(instruction.b()))
      reduce(function, instruction);
  });
}

}  // namespace cilfuzz::jit
