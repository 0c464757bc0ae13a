#include "fuzzers/generator/operators.hpp"

#include "fuzzers/generator/idioms/shared.hpp"
#include "fuzzers/generator/operands.hpp"

namespace cilfuzz::generator {
namespace {

using enum Opcode;

constexpr Opcode kSums[] = {Add, AddOvf, AddOvfUn};
constexpr Opcode kDifferences[] = {Sub, SubOvf, SubOvfUn};
constexpr Opcode kProducts[] = {Mul, MulOvf, MulOvfUn};
/// `rem` comes last, since what it does at the limit is open.
constexpr Opcode kDivisions[] = {Div, Div, Div, DivUn, RemUn, Rem};
constexpr Opcode kComparisons[] = {Ceq, Cgt, CgtUn, Clt, CltUn};
constexpr Opcode kBranches[] = {Beq, BneUn, Bge, Bgt, Ble, Blt, BgeUn, BgtUn, BleUn, BltUn};
constexpr Opcode kOnIntegers[] = {Add, Sub, Mul, And, Or, Xor};
constexpr Opcode kOnFloats[] = {Add, Add, Sub, Mul, Div, Rem};

}  // namespace

std::span<const Opcode> operator_family(Method& m, Kind kind) {
  if (is_integer(kind) && m.sometimes(Feature::Division, 35) && m.risk(kOverflow | kDivideByZero)) {
    return std::span(kDivisions).first(std::size(kDivisions) - (m.has(Feature::RemainderOverflow) ? 0 : 1));
  }
  if (is_integer(kind) && m.has(Feature::Checked) && m.risk(kOverflow))
    return m.random.pick<std::span<const Opcode>>({kSums, kDifferences, kProducts});
  if (m.sometimes(Feature::Branches, 30)) return kBranches;
  if (m.sometimes(Feature::Comparisons, 45)) return kComparisons;
  return is_integer(kind) ? kOnIntegers : kOnFloats;
}

void apply_operator(Method& m, Kind kind, Opcode opcode) {
  const bool compares = cil::info(opcode).operation >= Operation::Ceq;
  if (cil::info(opcode).flow != cil::Flow::Branch) {
    m.code.emit(opcode);
    // A compiler fuses a comparison with the branch that tests it.
    if (compares && m.sometimes(Feature::Branches, 35)) opcode = m.random.pick({Brfalse, Brfalse, Brtrue});
  }
  if (cil::info(opcode).flow == cil::Flow::Branch) {
    choose(
        m, [&](Label other) { m.code.jump(opcode, other); }, [&] { m.code.int32(0); },
        [&] { m.code.int32(1); });
  }
  if (compares) convert(m, Kind::Int32, kind);
}

void any_operation(Method& m, Kind kind) {
  const int hazards = m.hazards;
  const std::span<const Opcode> family = operator_family(m, kind);
  // A family that can throw begins with its unchecked member, or with one that it repeats.
  const Opcode opcode = m.random.pick(m.hazards < hazards ? family.subspan(1) : family);
  const Scoped deeper(m.depth, m.depth - 1);
  const uint32_t choice = m.random.below(10);
  if (choice == 0) {
    Shared(m, kind).push();
  } else if (choice <= 2) {
    value(m, kind);
    m.code.emit(Dup);
  } else {
    const auto operand = [&](bool is_constant) {
      (is_constant ? constant : value)(m, kind);
      if (is_constant && is_integer(kind) && m.sometimes(Feature::WrappedConstants, 20)) wrap_round(m, kind);
    };
    const bool folds = m.sometimes(Feature::ConstantExpressions, 20);
    operand(folds || choice <= 5);
    operand(folds || choice >= 7);
  }
  apply_operator(m, kind, opcode);
}

void disguise(Method& m, Kind kind) {
  const Scoped depth(m.depth, 1);
  const Scoped edges(m.at_edges, m.sometimes(Feature::Edges, 70));
  const Scoped eager(m.eager, m.hazards > 0);
  if (m.random.percent(65)) {
    Shared(m, kind, [&] { any_operation(m, kind); }).push();
    m.code.emit(m.random.pick({Sub, Sub, Xor}));
  } else {
    any_operation(m, kind);
    m.code.integer(kind, 0);
    m.code.emit(m.random.pick({And, Mul}));
  }
  m.code.emit(m.random.pick({Add, Add, Sub, Or, Xor}));
}

}  // namespace cilfuzz::generator
