#include "fuzzers/generator/numbers.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::generator {
namespace {

constexpr size_t kOperationCount = cil::index_of(Operation::Volatile) + 1;
constexpr size_t kBuiltinCount = cil::index_of(TypeKind::TypedRef) + 1;

/// Nop where there is no such instruction.
constexpr auto kTypedOpcodes = [] {
  std::array<std::array<Opcode, kBuiltinCount>, kOperationCount> table{};
  for (size_t i = 0; i < cil::kOpcodeCount; ++i) {
    const cil::OpcodeInfo& row = cil::kOpcodeTable[i];
    table[cil::index_of(row.operation)][cil::index_of(row.type)] = static_cast<Opcode>(i);
  }
  return table;
}();

TypeKind stand_in_for(TypeKind type) {
  switch (type) {
    case TypeKind::Bool: return TypeKind::U1;
    case TypeKind::Char: return TypeKind::U2;
    case TypeKind::U1: return TypeKind::I1;
    case TypeKind::U2: return TypeKind::I2;
    case TypeKind::U4: return TypeKind::I4;
    case TypeKind::U8: return TypeKind::I8;
    case TypeKind::U: return TypeKind::I;
    default: fail_invariant("the operation has a form for the type");
  }
}

uint64_t near_power_of_two(Random& random, int bits) {
  const int power =
      random.coin() ? random.pick({7, 8, 15, 16, 31, 32, 63, bits - 1}) : random.between(1, bits - 1);
  const uint64_t value =
      (uint64_t{1} << (power % bits)) + static_cast<uint64_t>(random.pick({-1, -1, 0, 0, 0, 1}));
  return random.percent(30) ? 0 - value : value;
}

uint64_t any_interesting_bits(Random& random, int bits) {
  switch (random.below(10)) {
    case 0:
    case 1: return static_cast<uint64_t>(random.between(-2, 9));
    case 2: return static_cast<uint64_t>(random.between(-130, 260));
    case 3:
    case 4:
    case 5: return near_power_of_two(random, bits);
    case 6: return 0x0101010101010101U * random.pick({0x55U, 0xAAU, 0x0FU, 0x80U, 0x7FU, 0xFEU});
    case 7: {
      const int unused = random.between(std::min(64 - bits, 56), 56);
      return static_cast<uint64_t>(static_cast<int64_t>(random.bits()) >> unused);
    }
    default: return random.bits();
  }
}

template <class Float, class Bits>
double boundary_of(Random& random) {
  using Limits = std::numeric_limits<Float>;
  const Float sign = random.percent(35) ? -1 : 1;
  if (random.percent(6)) return std::numeric_limits<double>::quiet_NaN();
  if (random.percent(40)) {
    return sign * random.pick<Float>({0, 0, 0.5, 1, Limits::denorm_min(), Limits::min(), Limits::epsilon(),
                                      Limits::max(), Limits::infinity()});
  }
  const Float power = std::ldexp(Float{1}, random.pick({0, 7, 8, 15, 16, 23, 24, 31, 32, 52, 53, 63, 64}));
  if (random.coin()) return sign * (power + random.pick<Float>({-1, -0.5, 0.5, 1}));
  const Bits neighbour = std::bit_cast<Bits>(power) + static_cast<Bits>(random.between(-1, 1));
  return sign * std::bit_cast<Float>(neighbour);
}

}  // namespace

Range fixed_range_of(TypeKind type) {
  switch (type) {
    case TypeKind::I1: return signed_bits(8);
    case TypeKind::Bool:
    case TypeKind::U1: return unsigned_bits(8);
    case TypeKind::I2: return signed_bits(16);
    case TypeKind::Char:
    case TypeKind::U2: return unsigned_bits(16);
    case TypeKind::I4: return signed_bits(32);
    case TypeKind::U4: return unsigned_bits(32);
    case TypeKind::I8: return signed_bits(64);
    case TypeKind::U8: return unsigned_bits(64);
    default: fail_invariant("only an integer type of one width has a range");
  }
}

int fixed_width_of(Kind kind) {
  ensure(kind != Kind::NativeInt, "the width of a native int is the target's");
  return kind == Kind::Int32 || kind == Kind::Float32 ? 32 : 64;
}

Kind Widths::fixed(Kind kind) const {
  return kind != Kind::NativeInt ? kind : is_32_bit ? Kind::Int32 : Kind::Int64;
}

TypeKind Widths::fixed(TypeKind type) const {
  if (type == TypeKind::I) return is_32_bit ? TypeKind::I4 : TypeKind::I8;
  if (type == TypeKind::U) return is_32_bit ? TypeKind::U4 : TypeKind::U8;
  return type;
}

Kind kind_of(TypeKind type) {
  switch (type) {
    case TypeKind::I8:
    case TypeKind::U8: return Kind::Int64;
    case TypeKind::I:
    case TypeKind::U: return Kind::NativeInt;
    case TypeKind::R4: return Kind::Float32;
    case TypeKind::R8: return Kind::Float64;
    default: return Kind::Int32;
  }
}

TypeKind type_of(Kind kind) {
  switch (kind) {
    case Kind::Int32: return TypeKind::I4;
    case Kind::Int64: return TypeKind::I8;
    case Kind::NativeInt: return TypeKind::I;
    case Kind::Float32: return TypeKind::R4;
    case Kind::Float64: return TypeKind::R8;
    default: fail_invariant("the kind is numeric");
  }
}

Opcode typed_opcode(Operation operation, TypeKind type) {
  const auto& forms = kTypedOpcodes[cil::index_of(operation)];
  while (forms[cil::index_of(type)] == Opcode::Nop) type = stand_in_for(type);
  return forms[cil::index_of(type)];
}

int64_t interesting_integer(Random& random, int bits) {
  return static_cast<int64_t>(any_interesting_bits(random, bits) << (64 - bits)) >> (64 - bits);
}

int64_t near_landmark(Random& random, std::span<const int64_t> landmarks) {
  const auto landmark = static_cast<uint64_t>(random.pick(landmarks));
  return static_cast<int64_t>(landmark + static_cast<uint64_t>(random.pick({0, 0, 1, -1})));
}

double ordinary_float(Random& random) {
  const double numerator = random.between(1, random.pick({8, 100, 5000}));
  const double magnitude = numerator / random.pick({1, 2, 3, 8, 10, 100, 997});
  return random.percent(35) ? -magnitude : magnitude;
}

double boundary_float(Random& random, Kind kind) {
  return kind == Kind::Float32 ? boundary_of<float, uint32_t>(random) : boundary_of<double, uint64_t>(random);
}

}  // namespace cilfuzz::generator
