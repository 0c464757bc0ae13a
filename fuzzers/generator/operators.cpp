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
constexpr Opcode kDivisions[] = {Div, Div, DivUn, RemUn, Rem};
constexpr Opcode kComparisons[] = {Ceq, Cgt, CgtUn, Clt, CltUn};
constexpr Opcode kOnIntegers[] = {Add, Sub, Mul, And, Or, Xor};
constexpr Opcode kOnFloats[] = {Add, Add, Sub, Mul, Div, Rem};

}  // namespace

std::span<const Opcode> operator_family(Method& m, Kind kind) {
  if (is_integer(kind) && m.sometimes(Feature::Division, 35) && m.risk(kOverflow | kDivideByZero)) {
    return std::span(kDivisions).first(std::size(kDivisions) - (m.has(Feature::RemainderOverflow) ? 0 : 1));
  }
  if (is_integer(kind) && m.has(Feature::Checked) && m.risk(kOverflow))
    return m.random.pick<std::span<const Opcode>>({kSums, kDifferences, kProducts});
  if (m.sometimes(Feature::Comparisons, 35)) return kComparisons;
  return is_integer(kind) ? kOnIntegers : kOnFloats;
}

void apply_operator(Method& m, Kind kind, Opcode opcode) {
  m.code.emit(opcode);
  const Operation operation = cil::info(opcode).operation;
  if (operation >= Operation::Ceq) convert(m, Kind::Int32, kind);
}

void any_operation(Method& m, Kind kind) {
  const Opcode opcode = m.random.pick(operator_family(m, kind));
  const Scoped deeper(m.depth, m.depth - 1);
  const uint32_t shape = m.random.below(6);
  if (shape == 0) {
    Shared(m, kind).push();
  } else {
    (shape <= 2 ? constant : value)(m, kind);
    (shape >= 4 ? constant : value)(m, kind);
  }
  apply_operator(m, kind, opcode);
}

}  // namespace cilfuzz::generator
