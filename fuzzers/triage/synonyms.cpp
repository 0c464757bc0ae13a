#include "fuzzers/triage/synonyms.hpp"

#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::triage {
namespace {

using cil::Opcode;
using cil::Operation;
using cil::StackKind;

struct Synonym {
  Opcode opcode;
  std::string_view code;  ///< `x` and `y` are the operands.
  bool holds_for_floats = false;
};

constexpr Synonym kSynonyms[] = {
    {Opcode::Add, "x y neg sub", true},
    {Opcode::Sub, "x y neg add", true},
    {Opcode::Neg, "x not x x ceq conv add"},
    {Opcode::Not, "x neg x x ceq conv sub"},
    {Opcode::And, "x not y not or not"},
    {Opcode::Or, "x not y not and not"},
    {Opcode::Xor, "x y or x y and not and"},
    {Opcode::Rem, "x x y div y mul sub"},
    {Opcode::RemUn, "x x y div.un y mul sub"},
    {Opcode::Cgt, "y x clt", true},
    {Opcode::Clt, "y x cgt", true},
    {Opcode::CgtUn, "y x clt.un", true},
    {Opcode::CltUn, "y x cgt.un", true},
};

/// These come first for an int32. The checked conversion throws where the narrow division overflows.
constexpr Synonym kWideSynonyms[] = {
    {Opcode::Div, "x conv.i8 y conv.i8 div conv.ovf.i4"},
    {Opcode::Rem, "x x conv.i8 y conv.i8 div conv.ovf.i4 y mul sub"},
};

/// `conv` turns an int32 into the kind of the operands.
editing::Code assemble(std::string_view text, StackKind kind) {
  editing::Code code;
  for (const std::string_view word : split(text, ' ')) {
    if (word == "conv") {
      editing::append(code, editing::conversion(StackKind::Int32, kind));
    } else {
      code.emplace_back(word == "x"   ? Opcode::Ldarg0
                        : word == "y" ? Opcode::Ldarg1
                                      : *cil::opcode_named(word));
    }
  }
  return code;
}

/// A float32 widens exactly, and `.un` means nothing for a float (III.3.29).
editing::Code for_float_conversion(const cil::Instruction& instruction, StackKind kind) {
  const Operation operation = instruction.operation();
  const std::string_view mnemonic = instruction.info().mnemonic;
  if (operation == Operation::ConvOvfUn)
    return {Opcode::Ldarg0, Opcode::ConvR8, *cil::opcode_named(mnemonic.substr(0, mnemonic.rfind('.')))};
  if (kind != StackKind::Float32) return {};
  if (operation == Operation::Ckfinite) return {Opcode::Ldarg0, Opcode::ConvR8, instruction, Opcode::ConvR4};
  const bool makes_integer = instruction.opcode() != Opcode::ConvR4 && instruction.opcode() != Opcode::ConvR8;
  return makes_integer ? editing::Code{Opcode::Ldarg0, Opcode::ConvR8, instruction} : editing::Code{};
}

}  // namespace

editing::Code synonym_of(const cil::Instruction& instruction, std::span<const StackKind> operands) {
  const StackKind kind = operands.front();
  if (kind != operands.back()) {
    // Where the two may differ, the narrower is widened first (III.1.5).
    const bool has_floats = kind == StackKind::Float32 || kind == StackKind::Float64;
    if (instruction.opcode() != Opcode::Add && instruction.opcode() != Opcode::Sub) return {};
    const Opcode widen = has_floats ? Opcode::ConvR8 : Opcode::ConvI;
    return {Opcode::Ldarg0, widen,       Opcode::Ldarg1,
            widen,          Opcode::Neg, instruction.opcode() == Opcode::Add ? Opcode::Sub : Opcode::Add};
  }
  const bool is_float = kind == StackKind::Float32 || kind == StackKind::Float64;
  const Operation operation = instruction.operation();
  if (is_float && operation >= Operation::Ckfinite && operation <= Operation::ConvOvfUn)
    return for_float_conversion(instruction, kind);
  const auto is_for_it = [&](const Synonym& it) { return it.opcode == instruction.opcode(); };
  const Synonym* row = kind == StackKind::Int32 ? find_first(kWideSynonyms, is_for_it) : nullptr;
  if (row == nullptr) row = find_first(kSynonyms, is_for_it);
  return row != nullptr && (!is_float || row->holds_for_floats) ? assemble(row->code, kind) : editing::Code{};
}

std::string_view name_for_replacing(const cil::Instruction& instruction) {
  if (instruction.operation() == Operation::ConvOvf) return "conv.ovf.*";
  return instruction.operation() == Operation::ConvOvfUn ? "conv.ovf.*.un" : instruction.info().mnemonic;
}

}  // namespace cilfuzz::triage
