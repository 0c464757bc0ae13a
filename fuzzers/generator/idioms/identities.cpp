// Expressions that an optimiser recognises and rewrites, and near misses that it must leave alone. Those
// with a fixed form are in patterns.def.
#include <utility>

#include "fuzzers/generator/edges.hpp"
#include "fuzzers/generator/idioms/shared.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/operators.hpp"
#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {
namespace {

bool neutral_or_absorbing_integer(Method& m, Kind kind) {
  const Opcode opcode = m.random.pick(
      {Opcode::Add, Opcode::Sub, Opcode::Mul, Opcode::Mul, Opcode::And, Opcode::Or, Opcode::Xor});
  const int special = m.random.pick({0, 0, 1, -1, -1, 2});
  const bool constant_first = m.random.percent(30);
  if (constant_first) m.code.integer(kind, special);
  value(m, kind);
  if (!constant_first) m.code.integer(kind, special);
  m.code.emit(opcode);
  return true;
}

/// Few of these are identities at all, given NaN and negative zero.
bool neutral_or_absorbing_float(Method& m, Kind kind) {
  const Opcode opcode = m.random.pick({Opcode::Add, Opcode::Sub, Opcode::Mul, Opcode::Div});
  value(m, kind);
  m.code.real(kind, opcode == Opcode::Div ? m.random.pick({1.0, -1.0, 2.0, 3.0, 0.25})
                                          : m.random.pick({0.0, -0.0, 1.0, -1.0, 2.0}));
  m.code.emit(opcode);
  return true;
}

/// `x - x`, `x & ~x`, `x + -x` and so on.
bool with_itself(Method& m, Kind kind) {
  const Shared x(m, kind);
  x.push();
  if (m.random.percent(35)) m.code.emit(is_integer(kind) && m.random.coin() ? Opcode::Not : Opcode::Neg);
  m.code.emit(is_integer(kind) && m.random.coin() ? m.random.pick({Opcode::And, Opcode::Or, Opcode::Xor})
                                                  : m.random.pick({Opcode::Add, Opcode::Sub, Opcode::Mul}));
  return true;
}

/// `(x + c) + d` and the like, whose constants an optimiser wants to join.
bool constant_chain(Method& m, Kind kind) {
  const auto any_operator = [&] {
    return is_integer(kind) && m.random.percent(40) ? m.random.pick({Opcode::And, Opcode::Or, Opcode::Xor})
                                                    : m.random.pick({Opcode::Add, Opcode::Sub, Opcode::Mul});
  };
  const Opcode first = any_operator();
  value(m, kind);
  constant(m, kind);
  m.code.emit(first);
  constant(m, kind);
  m.code.emit(m.random.percent(70) ? first : any_operator());
  return true;
}

/// Stack: integer -> the same times a constant, which is mostly one that an addressing mode can scale by.
void scale(Method& m, Kind kind, bool is_checked) {
  if (!is_checked && m.sometimes(Feature::Shifts, 40)) {
    m.code.int32(m.random.pick({1, 1, 2, 3, 4}));
    return m.code.emit(Opcode::Shl);
  }
  m.code.integer(kind, m.random.pick({2, 2, 2, 2, 4, 4, 8, 3, 5, 9, 16, -4}));
  m.code.emit(is_checked ? m.random.pick({Opcode::MulOvf, Opcode::MulOvfUn}) : Opcode::Mul);
}

/// Stack: integer -> the same plus a constant.
void displace(Method& m, Kind kind, bool is_checked) {
  constant(m, kind);
  m.code.emit(is_checked ? m.random.pick({Opcode::AddOvf, Opcode::AddOvfUn, Opcode::SubOvf})
                         : m.random.pick({Opcode::Add, Opcode::Add, Opcode::Sub}));
}

/// `x + (y + c) * 4 * 2 + d` and the like, all of which a compiler folds into one addressing mode if it can.
/// As a hazard, one of the steps is checked.
bool scaled_sum(Method& m, Kind kind) {
  const int steps = m.random.pick({1, 2, 2, 3});
  const int checked =
      m.sometimes(Feature::CheckedScaling, 70) && m.risk(kOverflow) ? m.random.between(1, steps) : 0;
  const bool base_first = m.random.percent(70);
  if (base_first) value(m, kind);
  value(m, kind);
  for (int step = 1; step <= steps; ++step)
    (step == steps || m.random.percent(70) ? scale : displace)(m, kind, step == checked);
  if (!base_first) value(m, kind);
  m.code.emit(Opcode::Add);
  if (m.random.coin()) displace(m, kind, false);
  return true;
}

bool rotation(Method& m, Kind kind) {
  const int count = m.random.between(2, m.width_of(kind) - 2);
  const Shared x(m, kind);
  m.code.int32(count);
  m.code.emit(Opcode::Shl);
  x.push();
  m.code.int32(m.width_of(kind) - count + m.random.pick({0, 0, 0, 0, 1, -1}));
  m.code.emit(m.random.percent(85) ? Opcode::ShrUn : Opcode::Shr);
  m.code.emit(m.random.pick({Opcode::Or, Opcode::Or, Opcode::Xor, Opcode::Add}));
  return true;
}

/// Two shifts make one, or an extension, or a mask.
bool shift_pair(Method& m, Kind kind) {
  const int width = m.width_of(kind);
  const int count = m.random.pick({1, 8, 16, width / 2, width - 16, width - 8});
  value(m, kind);
  for (const int amount : {count, m.random.coin() ? count : m.random.between(0, width / 2)}) {
    m.code.int32(amount);
    m.code.emit(m.random.pick({Opcode::Shl, Opcode::Shr, Opcode::ShrUn}));
  }
  return true;
}

/// A small integer is loaded, worked on at other widths, and narrowed again. A compiler does all that in the
/// narrow type if it can, and drops the conversions that it takes to have no effect.
bool through_other_widths(Method& m, Kind kind) {
  const Type* const* small = m.random.find(m.scope.numbers, [&](const Type* it) {
    return it->kind == Kind::Int32 && m.range_of(it->number).bits < 32;
  });
  if (small == nullptr || m.constants_only) return false;
  const std::optional<Place> place = open_place(m, Want::exactly(**small));
  if (!place) return false;
  load(m, *place);
  const Scoped leaves_only(m.depth, 0);
  Kind current = Kind::Int32;
  for (int steps = m.random.between(1, 3); steps > 0; --steps) {
    const Kind next = m.random.coin() ? current : any_integer_kind(m);
    convert(m, std::exchange(current, next), next);
    if (m.random.percent(35)) continue;
    value_or_constant(m, current);
    m.code.emit(m.random.pick({Opcode::And, Opcode::Or, Opcode::Xor, Opcode::Add, Opcode::Sub, Opcode::Mul}));
  }
  m.code.emit(m.random.pick({Opcode::ConvI1, Opcode::ConvU1, Opcode::ConvI2, Opcode::ConvU2}));
  convert(m, Kind::Int32, kind);
  return true;
}

bool constant_expression(Method& m, Kind kind) {
  if (m.constants_only) return false;
  value(m, kind);
  {
    const Scoped constants(m.constants_only, true);
    const Scoped depth(m.depth, m.random.between(1, 2));
    const Scoped whole(m.max_depth, m.depth);
    value(m, kind);
  }
  combine(m, kind);
  return true;
}

/// `x + (y ^ x)`. A statement in between may change what the second `x` reads.
bool repeated_subexpression(Method& m, Kind kind) {
  const Shared x(m, kind);
  value_or_constant(m, kind);
  if (m.sometimes(Feature::StackValues, 35)) statement_in_expression(m);
  x.push();
  m.code.emit(is_integer(kind) ? m.random.pick({Opcode::Mul, Opcode::Xor, Opcode::Sub}) : Opcode::Mul);
  combine(m, kind);
  return true;
}

/// `x + y` and `checked(x + y)`, or `x - y` and `y - x`: neither gives the other.
bool sibling_operations(Method& m, Kind kind) {
  const std::span<const Opcode> family = operator_family(m, kind);
  const Scoped edges(m.at_edges, m.at_edges || m.sometimes(Feature::Edges, 50));
  const Scoped leaves_only(m.depth, 0);
  const Shared x(m, kind);
  const Shared y(m, kind, [&] { value_or_constant(m, kind); });
  apply_operator(m, kind, m.random.pick(family));
  const bool swaps = m.random.percent(45);
  (swaps ? y : x).push();
  (swaps ? x : y).push();
  apply_operator(m, kind, m.random.pick(family));
  combine(m, kind);
  return true;
}

bool probe(Method& m) {
  probe_edges(m);
  return true;
}

constexpr Idiom kIdioms[] = {
    {probe, Feature::Edges, 11},
    {sibling_operations, Feature::Repeats, 5, kIntegers | kFaults},
    {neutral_or_absorbing_integer, Feature::Identities, 2, kIntegers},
    {neutral_or_absorbing_float, Feature::Identities, 2, kFloats},
    {with_itself, Feature::Identities, 1, kNumbers},
    {constant_chain, Feature::Identities, 2, kNumbers},
    {scaled_sum, Feature::Identities, 3, kIntegers | kFaults},
    {rotation, Feature::Shifts, 1, kIntegers},
    {shift_pair, Feature::Shifts, 1, kIntegers},
    {through_other_widths, Feature::SmallTypes, 4, kIntegers},
    {constant_expression, Feature::ConstantExpressions, 3, kNumbers},
    {repeated_subexpression, Feature::Repeats, 3, kNumbers},
};

}  // namespace

IdiomTable identity_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
