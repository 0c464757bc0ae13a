#include "reference-runtime/cil/opcodes.hpp"

#include <unordered_map>

namespace cilfuzz::cil {
namespace {

constexpr uint32_t operand_size(OperandKind kind) {
  switch (kind) {
    case OperandKind::None: return 0;
    case OperandKind::Int8:
    case OperandKind::UInt8:
    case OperandKind::ShortArgument:
    case OperandKind::ShortLocal:
    case OperandKind::ShortTarget: return 1;
    case OperandKind::Argument:
    case OperandKind::Local: return 2;
    case OperandKind::Int64:
    case OperandKind::Float64: return 8;
    default: return 4;
  }
}

using OpcodeMap = std::array<Opcode, kOpcodeCount + 1>;

/// For each opcode, the encoding of the same operation and type whose operand size `is_better`.
template <class Predicate>
constexpr OpcodeMap best_forms(Predicate is_better) {
  OpcodeMap forms{};
  for (size_t i = 0; i < forms.size(); ++i) {
    size_t best = i;
    for (size_t j = 0; j < kOpcodeCount; ++j) {
      const OpcodeInfo& other = kOpcodeTable[j];
      if (other.operation == kOpcodeTable[i].operation && other.type == kOpcodeTable[i].type &&
          is_better(operand_size(other.operand), operand_size(kOpcodeTable[best].operand))) {
        best = j;
      }
    }
    forms[i] = static_cast<Opcode>(best);
  }
  return forms;
}

}  // namespace

std::optional<Opcode> opcode_named(std::string_view mnemonic) {
  static const auto by_name = [] {
    std::unordered_map<std::string_view, Opcode> names{
        {"brnull", Opcode::Brfalse},      {"brnull.s", Opcode::BrfalseS},  {"brzero", Opcode::Brfalse},
        {"brzero.s", Opcode::BrfalseS},   {"brinst", Opcode::Brtrue},      {"brinst.s", Opcode::BrtrueS},
        {"ldind.u8", Opcode::LdindI8},    {"ldelem.u8", Opcode::LdelemI8}, {"ldc.i4.M1", Opcode::LdcI4M1},
        {"endfault", Opcode::Endfinally}, {"ldelem.any", Opcode::Ldelem},  {"stelem.any", Opcode::Stelem},
    };
    for (size_t i = 0; i < kOpcodeCount; ++i) names.emplace(kOpcodeTable[i].mnemonic, static_cast<Opcode>(i));
    return names;
  }();
  const auto found = by_name.find(mnemonic);
  return found == by_name.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Opcode> opcode_encoded_as(uint16_t encoding) {
  switch (encoding) {
#define OPCODE(name, mnemonic, code, ...) \
  case code:                              \
    return Opcode::name;
#include "reference-runtime/cil/opcodes.def"
#undef OPCODE
    default: return std::nullopt;
  }
}

Opcode long_form(Opcode opcode) {
  static const OpcodeMap forms = best_forms([](uint32_t size, uint32_t best) { return size > best; });
  return forms[index_of(opcode)];
}

Opcode short_form(Opcode opcode) {
  static const OpcodeMap forms = best_forms([](uint32_t size, uint32_t) { return size == 1; });
  return forms[index_of(opcode)];
}

uint32_t encoded_size(Opcode opcode) {
  if (opcode == Opcode::LabelMark) return 0;
  return (info(opcode).encoding > 0xFF ? 2 : 1) + operand_size(info(opcode).operand);
}

}  // namespace cilfuzz::cil
