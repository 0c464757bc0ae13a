// Comparisons, as branches and as values. A condition should go each way for some input, and its operands
// should often be equal, since that is where `<` and `<=` part.
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"

namespace cilfuzz::generator {
namespace {

/// Two values that are equal, or differ in one bit, which may be in either half.
void twin_integers(Method& m, Kind kind) {
  value_or_constant(m, kind);
  m.code.emit(Opcode::Dup);
  if (m.random.percent(25)) return;
  value_within(m, kind, unsigned_bits(1));
  m.code.integer(kind, int64_t{1} << m.random.below(m.width_of(kind)));
  m.code.emit(Opcode::Mul);
  m.code.emit(Opcode::Xor);
}

void integer_comparands(Method& m, Kind kind, bool must_be_close) {
  if (m.random.percent(must_be_close ? 20 : 5)) return twin_integers(m, kind);
  const uint32_t form = m.random.below(must_be_close ? 5 : 12);
  const Kind other =
      kind == Kind::NativeInt && m.sometimes(Feature::MixedComparisons, 40) ? Kind::Int32 : kind;
  if (form < 2) {
    const int64_t centre = interesting_integer(m.random, m.width_of(other));
    const bool constant_first = m.random.percent(35);
    if (constant_first) m.code.integer(other, centre);
    value_near(m, kind, centre);
    if (!constant_first) m.code.integer(other, centre);
  } else if (form < 3) {
    value_within(m, kind, unsigned_bits(2));
    m.code.integer(other, m.random.between(1, 2));
  } else if (form < 5) {
    const Range range{m.random.between(1, 2), m.random.coin()};
    value_within(m, kind, range);
    value_within(m, other, range);
  } else if (form < 7 && m.has(Feature::Edges)) {
    // An argument is often at a landmark.
    simple_value(m, kind);
    m.code.integer(other, near_landmark(m.random, m.scope.landmarks));
  } else {
    value(m, kind);
    form < 8 ? m.code.integer(other, m.random.pick({0, 0, 1, -1, 100})) : value(m, other);
  }
}

void float_comparands(Method& m, Kind kind, bool must_be_close) {
  if (must_be_close && m.random.percent(70)) {
    // Equal but for NaN, or for an addend that is lost to rounding or is zero.
    value_or_constant(m, kind);
    m.code.emit(Opcode::Dup);
    if (m.random.percent(20)) return;
    value_within(m, Kind::Int32, unsigned_bits(1));
    convert(m, Kind::Int32, kind);
    return m.code.emit(Opcode::Add);
  }
  value(m, kind);
  const Kind other =
      m.has(Feature::Float64) && m.sometimes(Feature::MixedFloats, 20) ? other_float(kind) : kind;
  m.random.percent(20) ? m.code.real(other, 0.0) : value(m, other);
}

void comparands(Method& m, bool for_equality) {
  const Kind kind = any_number_kind(m);
  (is_float(kind) ? float_comparands : integer_comparands)(m, kind, for_equality || m.random.percent(15));
}

bool compare_and_branch(Method& m, Label target) {
  const Opcode opcode =
      m.random.pick({Opcode::Beq, Opcode::BneUn, Opcode::Bge, Opcode::Bgt, Opcode::Ble, Opcode::Blt,
                     Opcode::BgeUn, Opcode::BgtUn, Opcode::BleUn, Opcode::BltUn});
  comparands(m, opcode == Opcode::Beq || opcode == Opcode::BneUn);
  m.code.jump(opcode, target);
  return true;
}

bool test_flag(Method& m, Label target) {
  flag(m);
  m.code.jump(m.random.pick({Opcode::Brtrue, Opcode::Brfalse}), target);
  return true;
}

bool test_bit(Method& m, Label target) {
  branch_one_in(m, 2, target);
  return true;
}

/// The bit may be in the high half, which a test of the low half would miss.
bool test_wide_value(Method& m, Label target) {
  const Kind kind = any_integer_kind(m);
  value_within(m, kind, unsigned_bits(1));
  m.code.integer(kind, int64_t{1} << m.random.pick({8, 16, 31, m.width_of(kind) / 2, m.width_of(kind) - 1}));
  m.code.emit(Opcode::Mul);
  m.code.jump(m.random.pick({Opcode::Brtrue, Opcode::Brfalse}), target);
  return true;
}

bool short_circuit(Method& m, Label target) {
  if (m.depth <= 0) return false;
  const Label skip = m.code.new_label();
  branch(m, m.random.coin() ? target : skip);
  branch(m, target);
  m.code.place(skip);
  return true;
}

bool test_null(Method& m, Label target) {
  if (m.scope.references.empty()) return false;
  reference_or_null(m, *m.random.pick(m.scope.references));
  const Opcode opcode = m.random.pick({Opcode::Brtrue, Opcode::Brfalse, Opcode::Beq, Opcode::BneUn});
  if (opcode == Opcode::Beq || opcode == Opcode::BneUn) m.code.emit(Opcode::Ldnull);
  m.code.jump(opcode, target);
  return true;
}

bool comparison_value(Method& m, Kind kind) {
  // By itself, one bit would replace all that its operands held.
  const bool combined = m.random.percent(60);
  if (combined) value(m, kind);
  flag(m);
  convert(m, Kind::Int32, kind);
  if (combined) combine(m, kind);
  return true;
}

bool same_object(Method& m, Kind kind) {
  if (m.scope.references.empty()) return false;
  const Type& type = *m.random.pick(m.scope.references);
  composite(m, type);
  reference_or_null(m, type);
  m.code.emit(Opcode::Ceq);
  convert(m, Kind::Int32, kind);
  return true;
}

constexpr Idiom kIdioms[] = {
    {compare_and_branch, Feature::Always, 12},
    {test_flag, Feature::Comparisons, 4},
    {test_bit, Feature::Always, 3},
    {test_wide_value, Feature::Always, 1},
    {short_circuit, Feature::Always, 2},
    {test_null, Feature::Always, 1},
    {comparison_value, Feature::Comparisons, 4, kIntegers},
    {same_object, Feature::Comparisons, 1, kIntegers},
};

}  // namespace

void flag(Method& m) {
  const Opcode opcode = m.random.pick({Opcode::Ceq, Opcode::Cgt, Opcode::CgtUn, Opcode::Clt, Opcode::CltUn});
  comparands(m, opcode == Opcode::Ceq);
  m.code.emit(opcode);
  if (!m.random.percent(25)) return;
  m.code.int32(m.random.pick({0, 0, 1}));
  m.code.emit(m.random.pick({Opcode::Ceq, Opcode::Ceq, Opcode::Xor}));
}

IdiomTable condition_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
