// The numeric types, and the constants at which operations on them change behaviour.
#pragma once

#include <cstdint>
#include <span>

#include "fuzzers/generator/random.hpp"
#include "reference-runtime/cil/opcodes.hpp"
#include "reference-runtime/cil/stack_typing.hpp"

namespace cilfuzz::generator {

using cil::Opcode;
using cil::Operation;
using cil::TypeKind;
/// What a value is on the evaluation stack.
using Kind = cil::StackKind;

constexpr bool is_integer(Kind kind) { return kind <= Kind::NativeInt; }
constexpr bool is_float(Kind kind) { return kind == Kind::Float32 || kind == Kind::Float64; }
constexpr Kind other_float(Kind kind) { return kind == Kind::Float32 ? Kind::Float64 : Kind::Float32; }

/// The integers that fit in so many bits.
struct Range {
  int bits = 32;
  bool is_signed = true;

  constexpr int64_t least() const { return is_signed ? INT64_MIN >> (64 - bits) : 0; }
  /// Wraps to -1 for uint64.
  constexpr int64_t greatest() const {
    return static_cast<int64_t>((UINT64_MAX >> (64 - bits)) >> (is_signed ? 1 : 0));
  }
};

constexpr Range signed_bits(int bits) { return {bits, true}; }
constexpr Range unsigned_bits(int bits) { return {bits, false}; }

/// Of an integer type other than a native int.
Range fixed_range_of(TypeKind type);
/// Of a numeric kind other than a native int.
int fixed_width_of(Kind kind);

/// The widths of numbers on one target.
struct Widths {
  bool is_32_bit = false;

  /// A native int becomes the integer of its width, and any other stays as it is.
  Kind fixed(Kind kind) const;
  TypeKind fixed(TypeKind type) const;
  int width_of(Kind kind) const { return fixed_width_of(fixed(kind)); }
  Range range_of(TypeKind type) const { return fixed_range_of(fixed(type)); }
};

Kind kind_of(TypeKind type);
/// The signed or floating-point type that fills a numeric kind.
TypeKind type_of(Kind kind);

/// The instruction that has `type` in its mnemonic, such as `ldind.u2` for Ldind and Char. Where no
/// instruction tells signed from unsigned, this gives the signed one.
Opcode typed_opcode(Operation operation, TypeKind type);

/// Small, near a power of two, a repeating pattern, or arbitrary. Sign-extended from `bits`.
int64_t interesting_integer(Random& random, int bits);
/// One of them, or a neighbour.
int64_t near_landmark(Random& random, std::span<const int64_t> landmarks);
/// Of modest size, so that arithmetic on it stays finite.
double ordinary_float(Random& random);
/// A zero, a denormal, an infinity, a NaN, or a value where rounding or a conversion changes behaviour.
double boundary_float(Random& random, Kind kind);

}  // namespace cilfuzz::generator
