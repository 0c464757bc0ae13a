#include "fuzzers/generator/evaluation.hpp"

#include <compare>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::generator {
namespace {

using enum Opcode;

/// In the top bits of 64, a narrower number overflows when it would in its own width.
bool overflows(Opcode opcode, Kind kind, int64_t first, int64_t second) {
  const uint64_t a = static_cast<uint64_t>(first) << (64 - fixed_width_of(kind));
  const uint64_t b = static_cast<uint64_t>(second) << (64 - fixed_width_of(kind));
  int64_t result = 0;
  uint64_t bits = 0;
  switch (opcode) {
    case AddOvf: return __builtin_add_overflow(static_cast<int64_t>(a), static_cast<int64_t>(b), &result);
    case SubOvf: return __builtin_sub_overflow(static_cast<int64_t>(a), static_cast<int64_t>(b), &result);
    case MulOvf: return __builtin_mul_overflow(static_cast<int64_t>(a), second, &result);
    case AddOvfUn: return a + b < a;
    case SubOvfUn: return a < b;
    case MulOvfUn: return __builtin_mul_overflow(a, as_unsigned(kind, second), &bits);
    case Div:
    case Rem: return static_cast<int64_t>(a) == INT64_MIN && second == -1;
    default: return false;
  }
}

uint64_t bits_of(Opcode opcode, Kind kind, int64_t first, int64_t second) {
  const uint64_t a = as_unsigned(kind, first);
  const uint64_t b = as_unsigned(kind, second);
  switch (opcode) {
    case Add:
    case AddOvf:
    case AddOvfUn: return a + b;
    case Sub:
    case SubOvf:
    case SubOvfUn: return a - b;
    case Mul:
    case MulOvf:
    case MulOvfUn: return a * b;
    case Div: return static_cast<uint64_t>(first / second);
    case Rem: return static_cast<uint64_t>(first % second);
    case DivUn: return a / b;
    case RemUn: return a % b;
    case And: return a & b;
    case Or: return a | b;
    case Xor: return a ^ b;
    case Shl: return a << second;
    case Shr: return static_cast<uint64_t>(first >> second);
    case ShrUn: return a >> second;
    default: fail_invariant("the operation is on two integers");
  }
}

}  // namespace

int64_t stored_as(TypeKind type, int64_t number) {
  const Range range = fixed_range_of(type);
  const int spare = 64 - range.bits;
  const uint64_t top = static_cast<uint64_t>(number) << spare;
  return range.is_signed || range.bits >= 32 ? static_cast<int64_t>(top) >> spare
                                             : static_cast<int64_t>(top >> spare);
}

uint64_t as_unsigned(Kind kind, int64_t number) {
  return static_cast<uint64_t>(number & unsigned_bits(fixed_width_of(kind)).greatest());
}

std::optional<int64_t> evaluate(Opcode opcode, Kind kind, int64_t first, int64_t second) {
  if (overflows(opcode, kind, first, second)) return std::nullopt;
  return stored_as(type_of(kind), static_cast<int64_t>(bits_of(opcode, kind, first, second)));
}

bool is_taken(Opcode branch, int64_t first, int64_t second) {
  // Extending the sign keeps the order of unsigned numbers too.
  const std::strong_ordering relation = branch == Blt || branch == Ble || branch == Bgt || branch == Bge
                                            ? first <=> second
                                            : static_cast<uint64_t>(first) <=> static_cast<uint64_t>(second);
  switch (branch) {
    case Beq: return std::is_eq(relation);
    case BneUn: return std::is_neq(relation);
    case Blt:
    case BltUn: return std::is_lt(relation);
    case Ble:
    case BleUn: return std::is_lteq(relation);
    case Bgt:
    case BgtUn: return std::is_gt(relation);
    default: return std::is_gteq(relation);
  }
}

}  // namespace cilfuzz::generator
