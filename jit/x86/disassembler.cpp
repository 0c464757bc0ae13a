#include "jit/x86/disassembler.hpp"

#include <fmt/core.h>

#include "jit/x86/zydis.hpp"

namespace cilfuzz::jit::x86 {
namespace {

ZydisFormatter make_formatter() {
  ZydisFormatter formatter{};
  ZydisFormatterInit(&formatter, ZYDIS_FORMATTER_STYLE_INTEL);
  ZydisFormatterSetProperty(&formatter, ZYDIS_FORMATTER_PROP_HEX_UPPERCASE, ZYAN_FALSE);
  for (const auto padding : {ZYDIS_FORMATTER_PROP_ADDR_PADDING_ABSOLUTE, ZYDIS_FORMATTER_PROP_DISP_PADDING,
                             ZYDIS_FORMATTER_PROP_IMM_PADDING}) {
    ZydisFormatterSetProperty(&formatter, padding, static_cast<ZyanUPointer>(ZYDIS_PADDING_DISABLED));
  }
  return formatter;
}

}  // namespace

DisassembledInstruction disassemble_instruction(const Abi& abi, const vm::GuestMemory& memory,
                                                vm::GuestAddress address) {
  const auto bytes = memory.readable(address, ZYDIS_MAX_INSTRUCTION_LENGTH);
  const ZydisDecoder decoder = zydis_for(abi);
  ZydisDecodedInstruction instruction;
  std::array<ZydisDecodedOperand, ZYDIS_MAX_OPERAND_COUNT> operands;
  if (!ZYAN_SUCCESS(
          ZydisDecoderDecodeFull(&decoder, bytes.data(), bytes.size(), &instruction, operands.data())))
    return {1, fmt::format(".byte {:#x}", static_cast<int>(bytes[0]))};

  static const ZydisFormatter formatter = make_formatter();
  std::array<char, 128> text{};
  ZydisFormatterFormatInstruction(&formatter, &instruction, operands.data(),
                                  instruction.operand_count_visible, text.data(), text.size(), raw(address),
                                  nullptr);
  return {instruction.length, text.data()};
}

}  // namespace cilfuzz::jit::x86
