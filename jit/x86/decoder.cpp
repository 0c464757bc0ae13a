#include "jit/x86/decoder.hpp"

#include <algorithm>

#include "jit/x86/zydis.hpp"

namespace cilfuzz::jit::x86 {
namespace {

using Kind = Pattern::Kind;

/// Those that are allowed, and that the checker has no need to tell apart.
constexpr std::array kOtherMnemonics{
    // clang-format off
    ZYDIS_MNEMONIC_MOVSX, ZYDIS_MNEMONIC_MOVSXD, ZYDIS_MNEMONIC_MOVZX, ZYDIS_MNEMONIC_CDQ, ZYDIS_MNEMONIC_CQO,
    ZYDIS_MNEMONIC_AND, ZYDIS_MNEMONIC_OR, ZYDIS_MNEMONIC_XOR, ZYDIS_MNEMONIC_NOT, ZYDIS_MNEMONIC_NEG,
    ZYDIS_MNEMONIC_INC, ZYDIS_MNEMONIC_CMP, ZYDIS_MNEMONIC_TEST,
    ZYDIS_MNEMONIC_ADC, ZYDIS_MNEMONIC_SHLD, ZYDIS_MNEMONIC_SHRD,
    ZYDIS_MNEMONIC_MUL, ZYDIS_MNEMONIC_IMUL, ZYDIS_MNEMONIC_DIV, ZYDIS_MNEMONIC_IDIV,
    ZYDIS_MNEMONIC_MOVD, ZYDIS_MNEMONIC_MOVQ, ZYDIS_MNEMONIC_MOVSS,
    ZYDIS_MNEMONIC_ADDSS, ZYDIS_MNEMONIC_SUBSS, ZYDIS_MNEMONIC_MULSS, ZYDIS_MNEMONIC_DIVSS,
    ZYDIS_MNEMONIC_ADDSD, ZYDIS_MNEMONIC_SUBSD, ZYDIS_MNEMONIC_MULSD, ZYDIS_MNEMONIC_DIVSD,
    ZYDIS_MNEMONIC_UCOMISS, ZYDIS_MNEMONIC_UCOMISD, ZYDIS_MNEMONIC_CMPSS, ZYDIS_MNEMONIC_CMPSD,
    ZYDIS_MNEMONIC_CVTSI2SS, ZYDIS_MNEMONIC_CVTSI2SD, ZYDIS_MNEMONIC_CVTSS2SD, ZYDIS_MNEMONIC_CVTSD2SS,
    ZYDIS_MNEMONIC_CVTTSS2SI, ZYDIS_MNEMONIC_CVTTSD2SI,
    // clang-format on
};

bool is_wide(const ZydisDecodedInstruction& instruction) {
  return instruction.operand_width == instruction.stack_width;
}

Kind kind_of(const ZydisDecodedInstruction& instruction, bool touches_memory) {
  constexpr ZydisInstructionAttributes kOddPrefixes =
      ZYDIS_ATTRIB_HAS_LOCK | ZYDIS_ATTRIB_HAS_SEGMENT | ZYDIS_ATTRIB_HAS_ADDRESSSIZE;
  if (instruction.encoding != ZYDIS_INSTRUCTION_ENCODING_LEGACY ||
      (instruction.attributes & kOddPrefixes) != 0 || instruction.meta.category == ZYDIS_CATEGORY_STRINGOP ||
      instruction.meta.branch_type == ZYDIS_BRANCH_TYPE_FAR) {
    return Kind::Forbidden;
  }
  if (instruction.meta.category == ZYDIS_CATEGORY_COND_BR) return Kind::Branch;
  if (instruction.meta.category == ZYDIS_CATEGORY_CMOV || instruction.meta.category == ZYDIS_CATEGORY_SETCC)
    return Kind::Other;
  switch (instruction.mnemonic) {
    case ZYDIS_MNEMONIC_MOV: return is_wide(instruction) ? Kind::Move : Kind::Other;
    case ZYDIS_MNEMONIC_MOVSD: return Kind::Move;
    case ZYDIS_MNEMONIC_LEA: return Kind::Lea;
    case ZYDIS_MNEMONIC_ADD: return Kind::Add;
    case ZYDIS_MNEMONIC_SUB: return Kind::Subtract;
    case ZYDIS_MNEMONIC_SBB: return Kind::Borrow;
    case ZYDIS_MNEMONIC_DEC: return Kind::Decrement;
    case ZYDIS_MNEMONIC_ROL:
    case ZYDIS_MNEMONIC_SAR:
    case ZYDIS_MNEMONIC_SHL:
    case ZYDIS_MNEMONIC_SHR: return Kind::Shift;
    case ZYDIS_MNEMONIC_PUSH: return Kind::Push;
    case ZYDIS_MNEMONIC_POP: return Kind::Pop;
    case ZYDIS_MNEMONIC_LEAVE: return Kind::Leave;
    case ZYDIS_MNEMONIC_JMP: return Kind::Jump;
    case ZYDIS_MNEMONIC_CALL: return Kind::Call;
    case ZYDIS_MNEMONIC_RET: return Kind::Return;
    case ZYDIS_MNEMONIC_INT: return Kind::Interrupt;
    // The processor faults if their memory is not aligned, and Unicorn does not.
    case ZYDIS_MNEMONIC_MOVAPS:
    case ZYDIS_MNEMONIC_PUNPCKLDQ:
    case ZYDIS_MNEMONIC_XORPS: return touches_memory ? Kind::Forbidden : Kind::Other;
    default: break;
  }
  const bool is_listed = std::find(kOtherMnemonics.begin(), kOtherMnemonics.end(), instruction.mnemonic) !=
                         kOtherMnemonics.end();
  return is_listed ? Kind::Other : Kind::Forbidden;
}

/// Nothing for one that compiled code must not name, such as ah or a segment register.
std::optional<Register> register_of(ZydisRegister reg) {
  if (reg >= ZYDIS_REGISTER_XMM0 && reg <= ZYDIS_REGISTER_XMM15) {
    return static_cast<Register>(kGeneralRegisterCount + (reg - ZYDIS_REGISTER_XMM0));
  }
  const ZydisRegister whole = ZydisRegisterGetLargestEnclosing(ZYDIS_MACHINE_MODE_LONG_64, reg);
  const bool is_high_byte = reg >= ZYDIS_REGISTER_AH && reg <= ZYDIS_REGISTER_BH;
  if (whole < ZYDIS_REGISTER_RAX || whole > ZYDIS_REGISTER_R15 || is_high_byte) return std::nullopt;
  return static_cast<Register>(whole - ZYDIS_REGISTER_RAX);
}

Pattern::Operand operand_of(const ZydisDecodedOperand& operand) {
  using enum Pattern::Operand::Kind;
  if (operand.type == ZYDIS_OPERAND_TYPE_REGISTER) return {Register, register_of(operand.reg.value)};
  if (operand.type != ZYDIS_OPERAND_TYPE_MEMORY) return {Immediate};
  return {Memory, register_of(operand.mem.base), operand.mem.index != ZYDIS_REGISTER_NONE};
}

Pattern pattern_of(const ZydisDecodedInstruction& instruction,
                   std::span<const ZydisDecodedOperand> operands) {
  const auto& raw = instruction.raw;
  Pattern pattern{.size = instruction.length,
                  .is_wide = is_wide(instruction),
                  .displacement = {raw.disp.offset, static_cast<uint8_t>(raw.disp.size / 8)},
                  .immediate = {raw.imm[0].offset, static_cast<uint8_t>(raw.imm[0].size / 8)}};
  bool touches_memory = false;
  bool names_odd_register = false;
  for (size_t i = 0; i < operands.size(); ++i) {
    const Pattern::Operand operand = operand_of(operands[i]);
    const bool is_register = operand.kind == Pattern::Operand::Kind::Register;
    if (is_register && operand.reg && (operands[i].actions & ZYDIS_OPERAND_ACTION_MASK_WRITE) != 0) {
      pattern.written |= bit(*operand.reg);
    }
    if (i >= instruction.operand_count_visible) continue;
    if (i < pattern.operands.size()) pattern.operands[i] = operand;
    touches_memory |= operand.kind == Pattern::Operand::Kind::Memory;
    names_odd_register |= is_register && !operand.reg;
  }
  pattern.kind = names_odd_register ? Kind::Forbidden : kind_of(instruction, touches_memory);
  return pattern;
}

}  // namespace

const Pattern* Decoder::find(std::span<const uint8_t> code) {
  uint32_t link = 0;
  for (const uint8_t byte : code) {
    link = nodes_[link][byte];
    if (link == 0) break;
    if (link < kLeaf) continue;
    const Pattern& pattern = patterns_[link - kLeaf];
    if (pattern.size > code.size()) break;
    return &pattern;
  }
  return learn(code);
}

const Pattern* Decoder::learn(std::span<const uint8_t> code) {
  const ZydisDecoder zydis = zydis_for(abi_);
  ZydisDecodedInstruction instruction;
  std::array<ZydisDecodedOperand, ZYDIS_MAX_OPERAND_COUNT> operands;
  if (!ZYAN_SUCCESS(
          ZydisDecoderDecodeFull(&zydis, code.data(), code.size(), &instruction, operands.data()))) {
    return nullptr;
  }
  const Pattern pattern = pattern_of(instruction, std::span(operands).first(instruction.operand_count));
  // In a few of these, what looks like an immediate is part of the opcode.
  if (pattern.kind == Kind::Forbidden) return &(forbidden_ = pattern);

  const size_t head = pattern.size - pattern.displacement.size - pattern.immediate.size;
  uint32_t node = 0;
  for (const uint8_t byte : code.first(head - 1)) {
    if (nodes_[node][byte] == 0) {
      nodes_[node][byte] = static_cast<uint32_t>(nodes_.size());
      nodes_.emplace_back();
    }
    node = nodes_[node][byte];
  }
  nodes_[node][code[head - 1]] = kLeaf + static_cast<uint32_t>(patterns_.size());
  return &patterns_.emplace_back(pattern);
}

}  // namespace cilfuzz::jit::x86
