// Integers are computed exactly, in 128 bits, and then wrapped or checked. The interpreter does it another
// way, and the two share no code.
#include "jit/opt/evaluate.hpp"

#include <cmath>

#include "jit/ir/function.hpp"

namespace cilfuzz::jit {
namespace {

__extension__ using Wide = __int128;
__extension__ using WideUnsigned = unsigned __int128;

uint64_t as_unsigned(Type type, int64_t bits) {
  return type == Type::I32 ? static_cast<uint32_t>(bits) : static_cast<uint64_t>(bits);
}

int64_t bits_of(Type type, double value) {
  return type == Type::F32 ? std::bit_cast<uint32_t>(static_cast<float>(value))
                           : std::bit_cast<int64_t>(value);
}

std::optional<int64_t> if_signed_fits(Type type, Wide exact) {
  const Wide beyond = Wide{1} << (bit_width(type) - 1);
  return exact >= -beyond && exact < beyond ? std::optional(static_cast<int64_t>(exact)) : std::nullopt;
}

std::optional<int64_t> if_unsigned_fits(Type type, WideUnsigned exact) {
  return exact >> bit_width(type) == 0 ? std::optional(static_cast<int64_t>(exact)) : std::nullopt;
}

std::optional<int64_t> evaluate_integer(Op op, Type type, Wide a, Wide b) {
  const WideUnsigned unsigned_a = as_unsigned(type, static_cast<int64_t>(a));
  const WideUnsigned unsigned_b = as_unsigned(type, static_cast<int64_t>(b));
  const uint32_t count = static_cast<uint32_t>(b) % bit_width(type);
  if (op >= Op::Div && op <= Op::RemUn && b == 0) return std::nullopt;
  switch (op) {
    case Op::Add: return a + b;
    case Op::Sub: return a - b;
    case Op::Mul: return a * b;
    case Op::Div: return if_signed_fits(type, a / b);
    case Op::Rem: return a % b;
    case Op::DivUn: return unsigned_a / unsigned_b;
    case Op::RemUn: return unsigned_a % unsigned_b;
    case Op::And: return a & b;
    case Op::Or: return a | b;
    case Op::Xor: return a ^ b;
    case Op::Shl: return unsigned_a << count;
    case Op::Shr: return a >> count;
    case Op::ShrUn: return unsigned_a >> count;
    case Op::Neg: return -a;
    case Op::Not: return ~a;
    case Op::AddOvf: return if_signed_fits(type, a + b);
    case Op::SubOvf: return if_signed_fits(type, a - b);
    case Op::MulOvf: return if_signed_fits(type, a * b);
    case Op::AddOvfUn: return if_unsigned_fits(type, unsigned_a + unsigned_b);
    case Op::SubOvfUn: return if_unsigned_fits(type, unsigned_a - unsigned_b);
    case Op::MulOvfUn: return if_unsigned_fits(type, unsigned_a * unsigned_b);
    default: return std::nullopt;
  }
}

/// A float64 has more than twice the digits of a float32, so rounding twice changes none of these results.
std::optional<int64_t> evaluate_float(Op op, Type type, int64_t a_bits, int64_t b_bits) {
  const double a = real_of(type, a_bits);
  const double b = real_of(type, b_bits);
  switch (op) {
    case Op::Add: return bits_of(type, a + b);
    case Op::Sub: return bits_of(type, a - b);
    case Op::Mul: return bits_of(type, a * b);
    case Op::Div: return bits_of(type, a / b);
    case Op::Neg: return a_bits ^ bits_of(type, -0.0);
    default: return std::nullopt;
  }
}

int64_t truncated(Type to, double value) {
  const double beyond = std::ldexp(1.0, static_cast<int>(bit_width(to)) - 1);
  return static_cast<int64_t>(value > -beyond && value < beyond ? value : -beyond);
}

template <class T>
bool is_ordered_as(Condition condition, T a, T b) {
  switch (condition) {
    case Condition::Eq: return a == b;
    case Condition::Ne: return a != b;
    case Condition::Lt:
    case Condition::LtUn: return a < b;
    case Condition::Le:
    case Condition::LeUn: return a <= b;
    case Condition::Gt:
    case Condition::GtUn: return a > b;
    default: return a >= b;
  }
}

}  // namespace

bool holds(Condition condition, Type type, int64_t a, int64_t b) {
  const bool is_un = condition >= Condition::LtUn;
  if (is_float(type)) {
    const double left = real_of(type, a);
    const double right = real_of(type, b);
    return (is_un && std::isunordered(left, right)) || is_ordered_as(condition, left, right);
  }
  return is_un ? is_ordered_as(condition, as_unsigned(type, a), as_unsigned(type, b))
               : is_ordered_as(condition, a, b);
}

int64_t extended(Access access, int64_t bits) {
  const uint32_t unused = 64 - 8 * size_of(access);
  const uint64_t raised = static_cast<uint64_t>(bits) << unused;
  return is_signed(access) ? static_cast<int64_t>(raised) >> unused : static_cast<int64_t>(raised >> unused);
}

std::optional<int64_t> evaluate(const Instruction& instruction, Type result, int64_t a, int64_t b) {
  const Type type = instruction.type;
  switch (instruction.op) {
    case Op::Compare: return holds(instruction.condition, type, a, b);
    case Op::Extend: return extended(instruction.access, a);
    case Op::IntToFloat:
      return bits_of(result, result == Type::F32 ? static_cast<float>(a) : static_cast<double>(a));
    case Op::FloatToFloat: return bits_of(result, real_of(type, a));
    case Op::FloatToInt: return truncated(result, real_of(type, a));
    default:
      return is_float(type) ? evaluate_float(instruction.op, type, a, b)
                            : evaluate_integer(instruction.op, type, a, b);
  }
}

}  // namespace cilfuzz::jit
