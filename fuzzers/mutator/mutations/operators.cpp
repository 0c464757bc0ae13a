// Changes an instruction to another that takes the same operands and gives the same kind of result.
#include <algorithm>

#include "fuzzers/mutator/mutations.hpp"
#include "reference-runtime/cil/operand_types.hpp"

namespace cilfuzz::mutator {
namespace {

bool is_between(Operation operation, Operation first, Operation last) {
  return first <= operation && operation <= last;
}

bool is_binary(Operation operation) {
  return is_between(operation, Operation::Add, Operation::ShrUn) ||
         is_between(operation, Operation::AddOvf, Operation::MulOvfUn);
}

bool is_unary(Operation operation) {
  return operation == Operation::Neg || operation == Operation::Not ||
         is_between(operation, Operation::Ckfinite, Operation::ConvRUn);
}

std::optional<Kind> unary_result(const cil::OpcodeInfo& row, Kind operand) {
  switch (row.operation) {
    case Operation::Neg: return operand;
    case Operation::Not: return is_integer(operand) ? std::optional(operand) : std::nullopt;
    case Operation::Ckfinite: return is_float(operand) ? std::optional(operand) : std::nullopt;
    case Operation::ConvRUn: return is_integer(operand) ? std::optional(Kind::Float64) : std::nullopt;
    default: return cil::stack_kind_of(row.type);
  }
}

/// `ldind.u2` for `ldind.i2`.
bool differs_in_sign(const cil::OpcodeInfo& old, const cil::OpcodeInfo& row) {
  const auto is_small = [](TypeKind type) { return TypeKind::I1 <= type && type <= TypeKind::U2; };
  return row.operation == old.operation && is_small(old.type) && is_small(row.type) &&
         generator::fixed_range_of(old.type).bits == generator::fixed_range_of(row.type).bits;
}

bool can_stand_for(const Site& site, uint32_t at, const cil::OpcodeInfo& row) {
  const cil::OpcodeInfo& old = site.body().code[at].info();
  const auto are_both = [&](Operation first, Operation last) {
    return is_between(old.operation, first, last) && is_between(row.operation, first, last);
  };
  if (are_both(Operation::Brfalse, Operation::Brtrue) || differs_in_sign(old, row)) return true;
  if (old.pops != row.pops || (old.pops != 1 && old.pops != 2)) return false;

  const Kind top = site.map.peek(at).kind;
  if (!is_number(top)) return false;
  if (is_unary(old.operation) && is_unary(row.operation))
    return unary_result(row, top) == unary_result(old, top);
  if (old.pops == 1) return false;
  const Kind below = site.map.peek(at, 1).kind;
  if (!is_number(below)) return false;
  if (is_binary(old.operation) && is_binary(row.operation)) {
    return cil::binary_result(row.operation, below, top) == cil::binary_result(old.operation, below, top);
  }
  return are_both(Operation::Ceq, Operation::CltUn) || are_both(Operation::Beq, Operation::BltUn);
}

}  // namespace

bool change_operator(Subject& subject) {
  const Site site(subject);
  std::vector<Opcode> choices;
  const auto at = site.find_instruction([&](uint32_t i) {
    for (size_t number = 0; number < cil::kOpcodeCount; ++number) {
      const auto opcode = static_cast<Opcode>(number);
      if (opcode != site.body().code[i].opcode() && can_stand_for(site, i, cil::info(opcode)))
        choices.push_back(opcode);
    }
    return !choices.empty();
  });
  if (at) site.body().code[*at].set_opcode(site.random.pick(choices));
  return at.has_value();
}

}  // namespace cilfuzz::mutator
