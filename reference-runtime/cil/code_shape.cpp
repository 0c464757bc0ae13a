#include "reference-runtime/cil/code_shape.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include <fmt/core.h>

namespace cilfuzz::cil {
namespace {

constexpr Rule kMalformedOperand{"malformed-operand", "III.1.2"};
constexpr Rule kBadLabel{"bad-label", "III.1.7.2"};
constexpr Rule kBranchIntoPrefix{"branch-into-prefix", "III.1.7.2"};
constexpr Rule kBadArgument{"argument-number", "III.3.38"};
constexpr Rule kBadLocal{"local-number", "III.3.43"};
constexpr Rule kBadPrefix{"misplaced-prefix", "III.2"};
constexpr Rule kBadAlignment{"bad-alignment", "III.2.5"};
constexpr Rule kTailWithoutReturn{"tail-without-ret", "III.2.4"};

/// The operands that an opcode can encode.
struct Encodable {
  uint32_t holds = 0;  ///< A bit for each Instruction::Holds.
  int64_t lowest = INT64_MIN;
  int64_t highest = INT64_MAX;
};

constexpr uint32_t bit(Instruction::Holds holds) { return 1U << index_of(holds); }

constexpr Encodable encodable_by(const OpcodeInfo& row) {
  using Holds = Instruction::Holds;
  switch (row.operand) {
    case OperandKind::None: return {bit(Holds::Nothing) | bit(Holds::Integer), row.constant, row.constant};
    case OperandKind::Int8: return {bit(Holds::Integer), INT8_MIN, INT8_MAX};
    case OperandKind::UInt8:
    case OperandKind::ShortArgument:
    case OperandKind::ShortLocal: return {bit(Holds::Integer), 0, UINT8_MAX};
    case OperandKind::Argument:
    case OperandKind::Local: return {bit(Holds::Integer), 0, UINT16_MAX};
    case OperandKind::Int32: return {bit(Holds::Integer), INT32_MIN, INT32_MAX};
    case OperandKind::Int64: return {bit(Holds::Integer)};
    case OperandKind::Float32: return {bit(Holds::Float32)};
    case OperandKind::Float64: return {bit(Holds::Float64)};
    case OperandKind::ShortTarget:
    case OperandKind::Target: return {bit(Holds::Label)};
    case OperandKind::Switch: return {bit(Holds::Switch)};
    case OperandKind::String: return {bit(Holds::String)};
    case OperandKind::Type: return {bit(Holds::Type)};
    case OperandKind::Method: return {bit(Holds::Method)};
    case OperandKind::Field: return {bit(Holds::Field)};
    case OperandKind::Signature: return {bit(Holds::Signature)};
    case OperandKind::Token: return {bit(Holds::Type) | bit(Holds::Method) | bit(Holds::Field)};
  }
  return {};
}

/// A table, because this runs for every instruction and a switch on the operand kind predicts badly.
bool operand_fits_encoding(const Instruction& instruction) {
  static constexpr auto kByOpcode = [] {
    std::array<Encodable, kOpcodeCount> table;
    for (size_t i = 0; i < kOpcodeCount; ++i) table[i] = encodable_by(kOpcodeTable[i]);
    return table;
  }();
  const Encodable& allowed = kByOpcode[index_of(instruction.opcode())];
  return (allowed.holds & bit(instruction.holds())) != 0 && instruction.integer() >= allowed.lowest &&
         instruction.integer() <= allowed.highest;
}

template <class... Operations>
bool is_one_of(Operation operation, Operations... candidates) {
  return ((operation == candidates) || ...);
}

bool may_prefix(Operation prefix, Operation next) {
  using enum Operation;
  switch (prefix) {
    case Unaligned: return is_one_of(next, Ldind, Stind, Ldfld, Stfld, Initblk, Cpblk);
    case Volatile: return is_one_of(next, Ldind, Stind, Ldfld, Stfld, Initblk, Cpblk, Ldsfld, Stsfld);
    case Tail: return is_one_of(next, Call, Calli, Callvirt);
    // `call` and `ldftn` are for static virtual methods, from the standard's augments.
    case Constrained: return is_one_of(next, Callvirt, Call, Ldftn);
    // `call` is for the Address method of an array.
    case Readonly: return is_one_of(next, Ldelema, Call, Callvirt);
    default:
      return is_one_of(next, Castclass, Unbox, Ldelema, Ldelem, Stelem, Ldfld, Stfld, Callvirt, Ldvirtftn);
  }
}

bool is_prefix_or_mark(const Instruction& instruction) {
  return instruction.is_label() || instruction.info().flow == Flow::Prefix;
}

}  // namespace

void fail_rule(uint32_t at, Rule rule, std::string_view message) {
  throw CodeFault({at, std::string(rule.name), std::string(rule.section), std::string(message)});
}

uint32_t skip_marks(const MethodBody& body, uint32_t at) {
  while (at < body.code.size() && body.code[at].is_label()) ++at;
  return at;
}

const Instruction* find_prefix(const MethodBody& body, uint32_t at, Operation prefix) {
  for (; at > 0 && is_prefix_or_mark(body.code[at - 1]); --at) {
    if (body.code[at - 1].operation() == prefix) return &body.code[at - 1];
  }
  return nullptr;
}

CodeShape::CodeShape(const MethodBody& body, size_t argument_count)
    : body_(body), argument_count_(argument_count), places_(body.label_count, kUnplaced) {
  place_labels();
  uint32_t prefixed = 0;  // The instruction that the current run of prefixes applies to.
  for (uint32_t at = 0; at < body.code.size(); ++at) {
    if (body.code[at].is_label()) continue;
    check_operand(at);
    if (body.code[at].info().flow != Flow::Prefix) continue;
    prefixed = std::max(prefixed, at);
    while (prefixed < body.code.size() && is_prefix_or_mark(body.code[prefixed])) ++prefixed;
    check_prefix(at, prefixed);
  }
}

uint32_t CodeShape::place_of(Label label, uint32_t user) const {
  const uint32_t place = index_of(label) < places_.size() ? places_[index_of(label)] : kUnplaced;
  if (place == kUnplaced) fail_rule(user, kBadLabel, "a label is not at an instruction of this method");
  if (place > 0 && body_.code[place - 1].info().flow == Flow::Prefix) {
    fail_rule(user, kBranchIntoPrefix, "a label that is in use lies between a prefix and its instruction");
  }
  return place;
}

void CodeShape::place_labels() {
  uint32_t place = 0;
  for (uint32_t at = 0; at < body_.code.size(); ++at) {
    if (!body_.code[at].is_label()) {
      place = at + 1;
      continue;
    }
    const size_t label = index_of(body_.code[at].label());
    if (label >= places_.size()) fail_rule(at, kBadLabel, "a label does not belong to this method");
    if (places_[label] != kUnplaced) fail_rule(at, kBadLabel, "a label is placed twice");
    places_[label] = place;
  }
}

void CodeShape::check_operand(uint32_t at) const {
  using enum Operation;
  const Instruction& instruction = body_.code[at];
  const Operation operation = instruction.operation();
  if (!operand_fits_encoding(instruction)) {
    fail_rule(at, kMalformedOperand, "the operand does not fit this opcode's encoding");
  }
  if (is_one_of(operation, Ldarg, Ldarga, Starg) && instruction.variable() >= argument_count_) {
    fail_rule(
        at, kBadArgument,
        fmt::format("there is no argument {}: the method has {}", instruction.variable(), argument_count_));
  } else if (is_one_of(operation, Ldloc, Ldloca, Stloc) && instruction.variable() >= body_.locals.size()) {
    fail_rule(
        at, kBadLocal,
        fmt::format("there is no local {}: the method has {}", instruction.variable(), body_.locals.size()));
  } else if (instruction.holds() == Instruction::Holds::Label) {
    place_of(instruction.label(), at);
  } else if (operation == Switch) {
    if (index_of(instruction.switch_table()) >= body_.switch_tables.size()) {
      fail_rule(at, kMalformedOperand, "the switch table does not belong to this method");
    }
    for (const Label target : body_.targets(instruction.switch_table())) place_of(target, at);
  }
}

void CodeShape::check_prefix(uint32_t at, uint32_t next) const {
  const Instruction& prefix = body_.code[at];
  if (next == body_.code.size()) fail_rule(at, kBadPrefix, "no instruction follows the prefix");
  if (!may_prefix(prefix.operation(), body_.code[next].operation())) {
    fail_rule(at, kBadPrefix,
              fmt::format("this prefix cannot apply to {}", body_.code[next].info().mnemonic));
  }
  if (prefix.operation() == Operation::Constrained &&
      find_prefix(body_, at, Operation::Constrained) != nullptr) {
    fail_rule(at, kBadPrefix, "a call can be constrained only once");
  }
  if (prefix.operation() == Operation::Unaligned &&
      (prefix.bits() > 4 || !std::has_single_bit(prefix.bits()))) {
    fail_rule(at, kBadAlignment, fmt::format("the alignment is {}, not 1, 2 or 4", prefix.integer()));
  }
  if (prefix.operation() == Operation::Tail) {
    const uint32_t after = skip_marks(body_, next + 1);
    if (after == body_.code.size() || body_.code[after].opcode() != Opcode::Ret) {
      fail_rule(at, kTailWithoutReturn, "a tail call must be followed by ret");
    }
  }
}

}  // namespace cilfuzz::cil
