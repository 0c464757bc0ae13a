#include "jit/opt/decompose.hpp"

#include <cmath>

#include "jit/opt/passes.hpp"

namespace cilfuzz::jit {
namespace {

/// A larger block is left to the host.
constexpr uint32_t kLargestUnrolledBlock = 64;

int64_t least(Type type) { return type == Type::I32 ? INT32_MIN : INT64_MIN; }

/// One branch tests for both the least dividend and a divisor of -1.
void check_quotient(Builder& builder, Value dividend, Value divisor) {
  const Function& function = builder.function;
  if (function.is_constant(divisor) && function.bits(divisor) != -1) return;
  const Value not_least = builder.binary(Op::Xor, dividend, least(function.type_of(dividend)));
  const Value either = builder.binary(Op::Or, not_least, builder.unary(Op::Not, divisor));
  builder.check(Condition::Eq, either, builder.constant_like(either, 0), Service::ThrowOverflow);
}

/// A value with its top bit set is halved first. Keeping the lost bit sticky makes that round correctly.
Value unsigned_to_float(Builder& builder, Type to, Value value) {
  if (builder.function.type_of(value) == Type::I32) {
    return builder.convert(Op::IntToFloat, to, builder.extend(Type::I64, Access::U32, value));
  }
  const auto if_large = [&](Value large, Value small) {
    return builder.convert(Op::IntToFloat, to,
                           builder.select(Condition::Lt, value, builder.int64(0), large, small));
  };
  const Value sticky = builder.binary(Op::And, value, 1);
  const Value scaled = if_large(builder.binary(Op::Or, builder.binary(Op::ShrUn, value, 1), sticky), value);
  return builder.binary(Op::Mul, scaled, if_large(builder.int32(2), builder.int32(1)));
}

Value saturate_signed(Builder& builder, Type to, Value value) {
  Function& function = builder.function;
  const Value beyond = function.real(function.type_of(value), -static_cast<double>(least(to)));
  const Value truncated = builder.convert(Op::FloatToInt, to, value);
  const Value clamped =
      builder.select(Condition::Ge, value, beyond, function.constant(to, ~least(to)), truncated);
  return builder.select(Condition::Ge, value, value, clamped, function.constant(to, 0));
}

Value saturate_unsigned(Builder& builder, Type to, Value value) {
  Function& function = builder.function;
  const auto real = [&](double number) { return function.real(function.type_of(value), number); };
  Value truncated = builder.convert(Op::FloatToInt, Type::I64, value);
  if (to == Type::I32) {
    truncated = builder.extend(Type::I32, Access::I32, truncated);
  } else {
    const Value half = real(std::ldexp(1.0, 63));
    const Value excess = builder.convert(Op::FloatToInt, Type::I64, builder.binary(Op::Sub, value, half));
    truncated =
        builder.select(Condition::Ge, value, half, builder.binary(Op::Xor, excess, INT64_MIN), truncated);
  }
  const Value beyond = real(std::ldexp(1.0, static_cast<int>(bit_width(to))));
  const Value clamped = builder.select(Condition::Ge, value, beyond, function.constant(to, -1), truncated);
  return builder.select(Condition::Gt, value, real(-1), clamped, function.constant(to, 0));
}

/// A Copy or a Zero.
void block_operation(Builder& builder, const Instruction& instruction) {
  const bool copies = instruction.op == Op::Copy;
  if (instruction.size > kLargestUnrolledBlock) {
    builder.service(
        copies ? Service::CopyBlock : Service::FillBlock, Type::Void,
        {instruction.a(), copies ? instruction.b() : builder.int32(0), builder.native_int(instruction.size)});
    return;
  }
  uint32_t offset = 0;
  for (const Access access : {Access::I64, Access::I32, Access::U16, Access::U8}) {
    for (; offset + size_of(access) <= instruction.size; offset += size_of(access)) {
      const Value value = copies ? builder.load(access, instruction.b(), offset)
                                 : builder.function.constant(type_of(access), 0);
      builder.store(access, instruction.a(), offset, value);
    }
  }
}

}  // namespace

void decompose_operation(Function& function, Instruction& instruction) {
  Builder builder(function, instruction);
  const Type to = function.type_of(instruction.result);
  const auto becomes = [&](Value value) {
    instruction.become(Op::Move, {value});
    instruction.type = to;
  };
  switch (instruction.op) {
    case Op::Rem:
      if (!is_float(to)) return;
      instruction.op = Op::Service;
      instruction.service = to == Type::F32 ? Service::Remainder32 : Service::Remainder64;
      return;
    case Op::UnsignedToFloat: return becomes(unsigned_to_float(builder, to, instruction.a()));
    case Op::Saturate:
      return becomes(is_signed(instruction.access) ? saturate_signed(builder, to, instruction.a())
                                                   : saturate_unsigned(builder, to, instruction.a()));
    case Op::CheckQuotient:
      check_quotient(builder, instruction.a(), instruction.b());
      return remove(instruction);
    case Op::Copy:
    case Op::Zero: block_operation(builder, instruction); return remove(instruction);
    default: return;
  }
}

void decompose(const Environment& environment, Function& function) {
  // Splitting a block would upset a walk over it.
  Vector<Instruction*> dispatches(&function.arena);
  for (const Block& block : function.blocks()) {
    for (Instruction& instruction : block) {
      if (instruction.is_call() || instruction.op == Op::IsInstance || instruction.op == Op::ContextEntry) {
        dispatches.push_back(&instruction);
      } else if (instruction.has(traits::kCompound) || instruction.op == Op::Rem) {
        decompose_operation(function, instruction);
      }
    }
  }
  for (Instruction* instruction : dispatches) decompose_dispatch(environment, function, *instruction);
}

}  // namespace cilfuzz::jit
