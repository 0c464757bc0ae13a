#include "oracles/coverage/blocks.hpp"

#include <algorithm>

#include <Zydis/Zydis.h>

namespace cilfuzz::coverage {
namespace {

class Sweep {
 public:
  explicit Sweep(const ElfFile::Section& code)
      : code_(code), starts_instruction_(code.bytes.size()), starts_block_(code.bytes.size()) {
    ZydisDecoderInit(&decoder_, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
  }

  /// A breakpoint in the middle of an instruction, or in data, would change the program. So a function is
  /// left out whole unless it decodes to its very end.
  void add_function(size_t begin, size_t end) {
    bool is_after_branch = true;
    ZydisDecodedInstruction instruction;
    for (size_t at = begin; at < end; at += instruction.length) {
      if (!ZYAN_SUCCESS(
              ZydisDecoderDecodeInstruction(&decoder_, nullptr, &code_.bytes[at], end - at, &instruction))) {
        std::fill(starts_instruction_.begin() + static_cast<ptrdiff_t>(begin),
                  starts_instruction_.begin() + static_cast<ptrdiff_t>(at), false);
        return;
      }
      if (instruction.mnemonic == ZYDIS_MNEMONIC_NOP || instruction.mnemonic == ZYDIS_MNEMONIC_INT3) continue;
      starts_instruction_[at] = true;
      if (is_after_branch) starts_block_[at] = true;
      const ZydisInstructionCategory category = instruction.meta.category;
      is_after_branch = category == ZYDIS_CATEGORY_COND_BR || category == ZYDIS_CATEGORY_UNCOND_BR ||
                        category == ZYDIS_CATEGORY_RET;
      if (instruction.raw.imm[0].is_relative == 0) continue;
      const size_t target = at + instruction.length + static_cast<size_t>(instruction.raw.imm[0].value.s);
      if (target < starts_block_.size()) starts_block_[target] = true;
    }
  }

  std::vector<uint64_t> blocks() const {
    std::vector<uint64_t> addresses;
    for (size_t at = 0; at < starts_block_.size(); ++at) {
      if (starts_block_[at] && starts_instruction_[at]) addresses.push_back(code_.address + at);
    }
    return addresses;
  }

 private:
  const ElfFile::Section& code_;
  ZydisDecoder decoder_{};
  std::vector<bool> starts_instruction_;
  std::vector<bool> starts_block_;
};

}  // namespace

std::vector<uint64_t> find_blocks(const ElfFile::Section& code, std::span<const uint64_t> function_starts) {
  Sweep sweep(code);
  size_t begin = 0;
  for (const uint64_t start : function_starts) {
    const size_t end = start - code.address;
    if (end >= code.bytes.size()) continue;
    sweep.add_function(begin, end);
    begin = end;
  }
  sweep.add_function(begin, code.bytes.size());
  return sweep.blocks();
}

}  // namespace cilfuzz::coverage
