// Conversions between the numeric types, unchecked and checked (ECMA-335 III.3.27 to III.3.29).
#include <algorithm>
#include <cmath>
#include <limits>

#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"

namespace cilfuzz::generator {
namespace {

/// A type to convert to, whose values have this kind on the stack.
TypeKind integer_target(Method& m, Kind kind) {
  if (kind == Kind::Int64) return m.random.pick({TypeKind::I8, TypeKind::U8});
  if (kind == Kind::NativeInt) return m.random.pick({TypeKind::I, TypeKind::U});
  if (m.sometimes(Feature::SmallTypes, 65))
    return m.random.pick({TypeKind::I1, TypeKind::U1, TypeKind::I2, TypeKind::U2});
  return m.random.pick({TypeKind::I4, TypeKind::U4});
}

bool integer_to_integer(Method& m, Kind kind) {
  value(m, any_integer_kind(m));
  m.code.emit(typed_opcode(Operation::Conv, integer_target(m, kind)));
  return true;
}

bool float_to_integer(Method& m, Kind kind) {
  if (m.scope.float_kinds.empty() || (kind == Kind::NativeInt && !m.has(Feature::FloatToNativeInt)))
    return false;
  const Kind source = m.random.pick(m.scope.float_kinds);
  const TypeKind target = integer_target(m, kind);
  m.sometimes(Feature::SaturatingFloats, 60) ? value(m, source) : float_within(m, source, m.range_of(target));
  m.code.emit(typed_opcode(Operation::Conv, target));
  return true;
}

/// An integer that a checked conversion accepts, when it reads the source as signed or as unsigned.
void integer_that_fits(Method& m, Kind source, bool source_is_signed, Range target) {
  const int width = m.width_of(source);
  if (source_is_signed && target.is_signed)
    return value_within(m, source, signed_bits(std::min(width, target.bits)));
  const int bits = std::min(width - (source_is_signed ? 1 : 0), target.bits - (target.is_signed ? 1 : 0));
  value_within(m, source, unsigned_bits(bits));
}

void integer_that_may_not_fit(Method& m, Kind source, bool source_is_signed, Range target) {
  const int width = m.width_of(source);
  switch (m.random.below(3)) {
    case 0: return value_near(m, source, target.greatest());
    case 1: return value_near(m, source, target.is_signed && !source_is_signed ? 1 : target.least() + 1);
    default:
      return value_within(m, source,
                          {std::min(width, target.bits + 1), source_is_signed && target.is_signed});
  }
}

bool checked_integer(Method& m, Kind kind) {
  const Kind source = any_integer_kind(m);
  const TypeKind target = integer_target(m, kind);
  const bool widens_to_unsigned =
      source == Kind::Int32 && kind != Kind::Int32 && !m.range_of(target).is_signed;
  const bool source_is_signed = m.random.coin() && (!widens_to_unsigned || m.has(Feature::CheckedWidening));
  (m.risk(kOverflow) ? integer_that_may_not_fit : integer_that_fits)(m, source, source_is_signed,
                                                                     m.range_of(target));
  m.code.emit(typed_opcode(source_is_signed ? Operation::ConvOvf : Operation::ConvOvfUn, target));
  return true;
}

/// A few halves to either side of an end of the range, or a few units in the last place where those are
/// larger.
void float_at_limit(Method& m, Kind kind, Range range) {
  const double above = std::ldexp(1.0, range.is_signed ? range.bits - 1 : range.bits);
  const double limit = m.random.coin() ? above : (range.is_signed ? -above : 0.0);
  const double unit = std::max(0.5, std::ldexp(std::abs(limit), kind == Kind::Float32 ? -23 : -52));
  value_near(m, Kind::Int32, limit > 0 ? -1 : 0);
  convert(m, Kind::Int32, kind);
  m.code.real(kind, unit);
  m.code.emit(Opcode::Mul);
  m.code.real(kind, limit);
  m.code.emit(Opcode::Add);
}

bool checked_float(Method& m, Kind kind) {
  if (m.scope.float_kinds.empty() || (kind == Kind::NativeInt && !m.has(Feature::FloatToNativeInt)))
    return false;
  const Kind source = m.random.pick(m.scope.float_kinds);
  const TypeKind target = integer_target(m, kind);
  if (!m.risk(kOverflow)) {
    float_within(m, source, m.range_of(target));
  } else if (m.random.coin()) {
    float_at_limit(m, source, m.range_of(target));
  } else {
    value(m, source);
  }
  m.code.emit(typed_opcode(
      m.sometimes(Feature::CheckedFloatsUn, 35) ? Operation::ConvOvfUn : Operation::ConvOvf, target));
  return true;
}

/// An integer that is at or next to halfway between two floats, where its lowest bit decides which way it
/// rounds. False if every such integer is a float already.
bool integer_near_tie(Method& m, Kind source, Kind target, bool is_signed) {
  const int precision =
      target == Kind::Float32 ? std::numeric_limits<float>::digits : std::numeric_limits<double>::digits;
  const int highest = m.width_of(source) - (is_signed ? 2 : 1);
  if (highest < precision || !m.sometimes(Feature::Edges, m.at_edges ? 80 : 35)) return false;
  const int top = m.random.coin() ? highest : m.random.between(precision, highest);
  const uint64_t tie = (uint64_t{1} << top) + (m.random.pick<uint64_t>({1, 1, 3}) << (top - precision));
  value_near(m, source, static_cast<int64_t>(is_signed && m.random.coin() ? 0 - tie : tie));
  return true;
}

bool signed_to_float(Method& m, Kind kind) {
  const Kind source = any_integer_kind(m);
  if (!integer_near_tie(m, source, kind, true))
    value_within(m, source, signed_bits(m.random.pick({8, 16, m.width_of(source), m.width_of(source)})));
  convert(m, source, kind);
  return true;
}

bool unsigned_to_float(Method& m, Kind kind) {
  Kind source = m.random.pick(m.scope.integer_kinds);
  if (source == Kind::NativeInt && !m.has(Feature::UnsignedNativeFloat)) source = Kind::Int32;
  if (!integer_near_tie(m, source, kind, false)) value(m, source);
  if (source != Kind::Int32 &&
      !m.has(kind == Kind::Float32 ? Feature::DoubleRounding : Feature::UnsignedRounding)) {
    // What is left fits a float64 exactly, so it is rounded once however a runtime goes about it.
    m.code.integer(source, m.random.pick({~int64_t{0x7FF}, (int64_t{1} << 53) - 1}));
    m.code.emit(Opcode::And);
  }
  m.code.emit(Opcode::ConvRUn);
  m.code.emit(typed_opcode(Operation::Conv, type_of(kind)));
  return true;
}

bool float_to_float(Method& m, Kind kind) {
  value(m, m.random.percent(20) ? kind : m.random.pick(m.scope.float_kinds));
  m.code.emit(typed_opcode(Operation::Conv, type_of(kind)));
  return true;
}

constexpr Idiom kIdioms[] = {
    {integer_to_integer, Feature::Always, 6, kIntegers},
    {float_to_integer, Feature::Always, 3, kIntegers},
    {checked_integer, Feature::CheckedConversions, 4, kIntegers | kFaults},
    {checked_float, Feature::CheckedFloats, 2, kIntegers | kFaults},
    {signed_to_float, Feature::Always, 7, kFloats},
    {unsigned_to_float, Feature::Always, 4, kFloats},
    {float_to_float, Feature::Always, 3, kFloats},
};

}  // namespace

IdiomTable conversion_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
