// Integer and floating-point arithmetic (ECMA-335 III.1.5). An operation that can throw, or whose result can
// be open, gets operands that keep it clear of that, unless the method can take the risk.
#include <algorithm>

#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"

namespace cilfuzz::generator {
namespace {

bool binary(Method& m, Kind kind, Opcode opcode) {
  const bool constant_first = m.random.percent(10);
  (constant_first ? constant : value)(m, kind);
  (constant_first ? value : value_or_constant)(m, kind);
  m.code.emit(opcode);
  return true;
}

bool integer_operation(Method& m, Kind kind) {
  return binary(m, kind,
                m.random.pick({Opcode::Add, Opcode::Add, Opcode::Sub, Opcode::Sub, Opcode::Xor, Opcode::Xor,
                               Opcode::Mul, Opcode::Mul, Opcode::And, Opcode::Or}));
}

bool float_operation(Method& m, Kind kind) {
  return binary(m, kind,
                m.random.pick({Opcode::Add, Opcode::Add, Opcode::Add, Opcode::Sub, Opcode::Sub, Opcode::Sub,
                               Opcode::Mul, Opcode::Mul, Opcode::Div, Opcode::Div, Opcode::Rem}));
}

bool unary(Method& m, Kind kind) {
  value(m, kind);
  m.code.emit(is_integer(kind) && m.random.coin() ? Opcode::Not : Opcode::Neg);
  return true;
}

bool mixed_operation(Method& m, Kind wide, Kind narrow, Opcode opcode) {
  const bool narrow_first = m.random.coin();
  value(m, narrow_first ? narrow : wide);
  value_or_constant(m, narrow_first ? wide : narrow);
  m.code.emit(opcode);
  return true;
}

bool mixed_integers(Method& m, Kind kind) {
  return kind == Kind::NativeInt && mixed_operation(m, kind, Kind::Int32,
                                                    m.random.pick({Opcode::Add, Opcode::Sub, Opcode::Mul,
                                                                   Opcode::And, Opcode::Or, Opcode::Xor}));
}

bool mixed_checked_integers(Method& m, Kind kind) {
  return kind == Kind::NativeInt && m.has(Feature::Checked) && m.risk(kOverflow) &&
         mixed_operation(m, kind, Kind::Int32,
                         m.random.pick({Opcode::AddOvf, Opcode::SubOvf, Opcode::MulOvf, Opcode::AddOvfUn,
                                        Opcode::SubOvfUn, Opcode::MulOvfUn}));
}

bool mixed_floats(Method& m, Kind kind) {
  return kind == Kind::Float64 &&
         mixed_operation(m, kind, Kind::Float32,
                         m.random.pick({Opcode::Add, Opcode::Sub, Opcode::Mul, Opcode::Div}));
}

bool shift(Method& m, Kind kind) {
  const int width = m.width_of(kind);
  const Kind count = m.sometimes(Feature::NativeShiftCounts, 12) ? Kind::NativeInt : Kind::Int32;
  value(m, kind);
  if (m.sometimes(Feature::WideShifts, 30)) {
    value_or_constant(m, count);
  } else if (m.random.percent(55)) {
    m.code.integer(count, m.random.percent(30) ? m.random.pick({0, 1, 31, width / 2, width - 1})
                                               : m.random.between(1, width / 2));
  } else {
    value_within(m, count, unsigned_bits(m.random.pick({3, 4, 5, width == 32 ? 5 : 6, width == 32 ? 5 : 6})));
  }
  m.code.emit(m.random.pick({Opcode::Shl, Opcode::Shr, Opcode::ShrUn}));
  return true;
}

Opcode any_division(Method& m) {
  return m.random.pick({Opcode::Div, Opcode::DivUn, Opcode::Rem, Opcode::RemUn});
}
bool is_signed_division(Opcode opcode) { return opcode == Opcode::Div || opcode == Opcode::Rem; }

/// Compilers turn this into shifts and multiplications.
bool divide_by_constant(Method& m, Kind kind) {
  const Opcode opcode = any_division(m);
  int64_t divisor =
      m.random.coin() ? m.random.between(-20, 100) : interesting_integer(m.random, m.width_of(kind));
  if (divisor == 0) divisor = -1;
  const bool could_overflow = divisor == -1 && is_signed_division(opcode);
  value_within(m, kind, signed_bits(m.width_of(kind) - (could_overflow ? 1 : 0)));
  m.code.integer(kind, divisor);
  m.code.emit(opcode);
  return true;
}

/// Neither zero nor -1.
void safe_divisor(Method& m, Kind kind) {
  const int width = m.width_of(kind);
  value_within(m, kind, unsigned_bits(m.random.pick({3, 8, 8, 16, width / 2 + 1, width - 1})));
  m.code.integer(kind, m.random.pick({1, 2, 4}));
  m.code.emit(Opcode::Or);
  if (m.random.percent(30)) m.code.emit(Opcode::Not);
}

bool divide(Method& m, Kind kind) {
  const Opcode opcode = any_division(m);
  const bool may_overflow =
      opcode == Opcode::Div || (opcode == Opcode::Rem && m.has(Feature::RemainderOverflow));
  if (may_overflow && m.random.percent(30) && m.risk(kOverflow | kDivideByZero)) {
    value_within(m, kind, unsigned_bits(1));
    m.code.integer(kind, signed_bits(m.width_of(kind)).least());
    m.code.emit(Opcode::Or);
    m.random.coin() ? m.code.integer(kind, -1) : value_near(m, kind, 0);
  } else if (m.risk(kDivideByZero)) {
    value_or_constant(m, kind);
    value_within(m, kind,
                 unsigned_bits(is_signed_division(opcode) ? 2 : m.random.pick({2, 2, m.width_of(kind)})));
  } else {
    value_or_constant(m, kind);
    safe_divisor(m, kind);
  }
  m.code.emit(opcode);
  return true;
}

/// Operands whose sum or difference is within one or two of the limit, on either side.
void operands_at_limit(Method& m, Kind kind, Range range, bool subtracts) {
  const int64_t step = m.random.between(2, 200) * (range.is_signed && m.random.coin() ? -1 : 1);
  const bool rises = (step > 0) != subtracts;
  const auto limit = static_cast<uint64_t>(rises ? range.greatest() : range.least());
  const auto change = static_cast<uint64_t>(subtracts ? -step : step);
  value_near(m, kind, static_cast<int64_t>(limit - change + (rises ? 0 : 1)));
  m.code.integer(kind, step);
}

bool checked_sum(Method& m, Kind kind) {
  const Opcode opcode = m.random.pick({Opcode::AddOvf, Opcode::AddOvfUn, Opcode::SubOvf, Opcode::SubOvfUn});
  const Range range{m.width_of(kind), opcode == Opcode::AddOvf || opcode == Opcode::SubOvf};
  if (m.risk(kOverflow)) {
    if (m.random.coin()) return binary(m, kind, opcode);
    operands_at_limit(m, kind, range, opcode == Opcode::SubOvf || opcode == Opcode::SubOvfUn);
  } else {
    const Range half{range.bits - 1, range.is_signed};
    value_within(m, kind, half);
    if (opcode == Opcode::SubOvfUn) m.code.emit(Opcode::Not);  // Now it is the greater.
    if (m.random.percent(30)) {
      m.code.integer(kind,
                     interesting_integer(m.random, half.bits) & (half.is_signed ? -1 : half.greatest()));
    } else {
      value_within(m, kind, half);
    }
  }
  m.code.emit(opcode);
  return true;
}

bool checked_product(Method& m, Kind kind) {
  const bool is_signed = m.random.coin();
  const int width = m.width_of(kind);
  const int total = width + (m.risk(kOverflow) ? m.random.between(1, 3) + (is_signed ? 1 : 0) : 0);
  const int second = m.random.pick({4, 8, 16, width / 2});
  value_within(m, kind, {total - second, is_signed});
  if (m.random.percent(40)) {
    const int64_t factor =
        m.random.coin() ? int64_t{1} << (second - 2) : interesting_integer(m.random, second);
    m.code.integer(kind, is_signed ? factor : factor & unsigned_bits(second).greatest());
  } else {
    value_within(m, kind, {second, is_signed});
  }
  m.code.emit(is_signed ? Opcode::MulOvf : Opcode::MulOvfUn);
  return true;
}

bool check_finite(Method& m, Kind kind) {
  if (m.has(Feature::CkfiniteType) && m.risk(kOverflow)) {
    perhaps_infinite(m, kind);
  } else {
    float_within(m, kind, signed_bits(m.random.pick({16, 64})));
  }
  m.code.emit(Opcode::Ckfinite);
  return true;
}

constexpr Idiom kIdioms[] = {
    {integer_operation, Feature::Always, 22, kIntegers},
    {float_operation, Feature::Always, 24, kFloats},
    {unary, Feature::Always, 3, kNumbers},
    {mixed_integers, Feature::MixedIntegers, 8, kIntegers},
    {mixed_checked_integers, Feature::MixedComparisons, 4, kIntegers | kFaults},
    {mixed_floats, Feature::MixedFloats, 5, kFloats},
    {shift, Feature::Shifts, 6, kIntegers},
    {divide_by_constant, Feature::Division, 3, kIntegers},
    {divide, Feature::Division, 3, kIntegers | kFaults},
    {checked_sum, Feature::Checked, 3, kIntegers | kFaults},
    {checked_product, Feature::Checked, 2, kIntegers | kFaults},
    {check_finite, Feature::Ckfinite, 1, kFloats | kFaults},
};

}  // namespace

IdiomTable arithmetic_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
