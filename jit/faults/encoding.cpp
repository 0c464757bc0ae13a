// Faults in the bytes of a method, its patches and its exception table.
#include <cstring>

#include "jit/faults/sites.hpp"
#include "jit/x64/decoder.hpp"
#include "reference-runtime/vm/class.hpp"

namespace cilfuzz::jit::faults {
namespace {

using x64::Decoded;
using x64::Patch;
using x64::Pattern;

/// A Fault::plant that offers `strike` each machine instruction, and its bytes.
template <void (*strike)(const Decoded& instruction, uint8_t* bytes)>
void in_code(Compilation& compilation) {
  const std::span<uint8_t> code = std::span(compilation.code.bytes).first(compilation.code.instructions_size);
  size_t offset = 0;
  while (const auto instruction = compilation.decoder.decode(code.subspan(offset))) {
    strike(*instruction, &code[offset]);
    offset += instruction->pattern.size;
  }
}

/// As if the 32-bit number had been encoded in one byte.
void shorten(uint8_t* bytes, Pattern::Field field) {
  const int32_t extended = static_cast<int8_t>(bytes[field.offset]);
  std::memcpy(bytes + field.offset, &extended, sizeof(extended));
}

void displacement_as_byte(const Decoded& instruction, uint8_t* bytes) {
  const bool is_store = instruction.pattern.operands[0].kind == Pattern::Operand::Kind::Memory;
  if (is_store && instruction.displacement() >> 7 == 1) shorten(bytes, instruction.pattern.displacement);
}

void immediate_as_byte(const Decoded& instruction, uint8_t* bytes) {
  const Pattern& pattern = instruction.pattern;
  if (pattern.kind == Pattern::Kind::Other && pattern.is_wide && pattern.immediate.size == 4 &&
      instruction.immediate() == 128) {
    shorten(bytes, pattern.immediate);
  }
}

void index_prefix_dropped(const Decoded& instruction, uint8_t* bytes) {
  constexpr uint8_t kRexIndex = 0x02;
  if (instruction.pattern.kind == Pattern::Kind::Lea && bytes[0] >> 4 == 4) bytes[0] &= ~kRexIndex;
}

void wide_count_masked(const Decoded& instruction, uint8_t* bytes) {
  const Pattern& pattern = instruction.pattern;
  if (pattern.kind == Pattern::Kind::Shift && pattern.is_wide && instruction.immediate() == 32)
    bytes[pattern.immediate.offset] = 0;
}

void short_branch_falls_short(const Decoded& instruction, uint8_t* bytes) {
  if (instruction.pattern.kind == Pattern::Kind::Jump && instruction.pattern.immediate.size == 1 &&
      instruction.immediate() == INT8_MAX)
    --bytes[1];
}

void third_clause_unreached(Compilation& compilation) {
  std::vector<x64::Handler>& handlers = compilation.code.handlers;
  for (const x64::Handler& handler : handlers) {
    if (handler.outer != kNoRegion) handlers[handler.outer].outer = kNoRegion;
  }
}

/// A failed check goes to a stub at the end of the method, which must be in the check's own region.
void last_stub_unprotected(Compilation& compilation) {
  x64::Span& last = compilation.code.spans.back();
  if (last.region != kNoRegion && last.position.body != 0)
    last.region = compilation.code.handlers[last.region].outer;
}

void zeros_share_a_constant(Compilation& compilation) {
  x64::Code& code = compilation.code;
  std::optional<uint32_t> zero;
  for (Patch& patch : code.patches) {
    if (patch.kind != Patch::Kind::Constant) continue;
    double value = 0;
    std::memcpy(&value, &code.bytes[patch.target], sizeof(value));
    if (value == 0) patch.target = *(zero = zero.value_or(patch.target));
  }
}

void second_table_unresolved(Compilation& compilation) {
  size_t tables = 0;
  for (const Patch& patch : compilation.compiled->code.patches) {
    if (patch.kind != Patch::Kind::JumpTable || ++tables != 2) continue;
    std::memcpy(&compilation.heap.bytes_of(*compilation.compiled)[patch.offset], &Patch::kUnresolved,
                sizeof(Patch::kUnresolved));
  }
}

void instances_share_a_patch(Compilation& compilation) {
  vm::Method* previous = nullptr;
  for (Patch& patch : compilation.code.patches) {
    if (patch.kind != Patch::Kind::Call || patch.callee->generic_definition == nullptr) continue;
    if (previous != nullptr && previous->generic_definition == patch.callee->generic_definition)
      patch.callee = previous;
    previous = patch.callee;
  }
}

}  // namespace

std::span<const Fault> encoding() {
  static constexpr std::array kFaults{
      Fault{"displacement-as-byte", Stage::Emit, After, in_code<displacement_as_byte>},
      Fault{"immediate-as-byte", Stage::Emit, After, in_code<immediate_as_byte>},
      Fault{"index-prefix-dropped", Stage::Emit, After, in_code<index_prefix_dropped>},
      Fault{"wide-count-masked", Stage::Emit, After, in_code<wide_count_masked>},
      Fault{"short-branch-falls-short", Stage::Emit, After, in_code<short_branch_falls_short>},
      Fault{"third-clause-unreached", Stage::Emit, After, third_clause_unreached},
      Fault{"last-stub-unprotected", Stage::Emit, After, last_stub_unprotected},
      Fault{"zeros-share-a-constant", Stage::Link, Before, zeros_share_a_constant},
      Fault{"second-table-unresolved", Stage::Link, After, second_table_unresolved},
      Fault{"instances-share-a-patch", Stage::Link, Before, instances_share_a_patch},
  };
  return kFaults;
}

}  // namespace cilfuzz::jit::faults
