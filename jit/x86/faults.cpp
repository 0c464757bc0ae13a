#include "jit/x86/faults.hpp"

#include <algorithm>
#include <cstring>

#include "jit/compilation.hpp"
#include "jit/ir/liveness.hpp"
#include "jit/x86/backend.hpp"
#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::jit::x86 {
namespace {

using enum Fault::When;
using enum vm::Architecture;

// Registers.

/// Calls keep r11, and not r10.
void scratch_register_kept(Compilation& compilation) {
  for (Location& location : compilation.allocation.locations) {
    if (location == Location::in(R11)) {
      location.reg = R10;
    } else if (location == Location::in(R10)) {
      location.reg = R11;
      compilation.allocation.used |= bit(R11);
    }
  }
}

/// The unwinder brings back only the frame, and a callee may have used the register.
void handler_value_in_register(Compilation& compilation) {
  Function& function = compilation.function;
  if ((compilation.allocation.used & bit(Xmm1)) != 0) return;
  const Liveness liveness(function, Liveness::Of::AllRegisters);
  std::optional<Location> chosen;
  for (const Block* block : function.flow()) {
    if (!block->is_landing) continue;
    liveness.for_each_live_in(*block, [&](Value value) {
      if (is_float(function.type_of(value))) chosen = compilation.allocation[value];
    });
  }
  const std::span<Location> all = compilation.allocation.locations;
  if (chosen) std::replace(all.begin(), all.end(), *chosen, Location::in(Xmm1));
}

void sse_register_unsaved(Compilation& compilation) { compilation.allocation.used &= ~bit(Xmm10); }

void edi_unsaved_in_leaf(Compilation& compilation) {
  for (const Block& block : compilation.function.blocks()) {
    for (const Instruction& instruction : block) {
      if (instruction.has(traits::kCalls)) return;
    }
  }
  compilation.allocation.used &= ~bit(Rdi);
}

// Encoding.

/// A Fault::plant that offers `strike` each machine instruction, and its bytes.
template <void (*strike)(const Decoded& instruction, uint8_t* bytes)>
void in_code(Compilation& compilation) {
  const std::span<uint8_t> code = std::span(compilation.code.bytes).first(compilation.code.instructions_size);
  Decoder& decoder = dynamic_cast<Backend&>(compilation.heap.backend()).decoder();
  size_t offset = 0;
  while (const auto instruction = decoder.decode(code.subspan(offset))) {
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

/// `mov edx, edi` comes before a store of dl. This stores "the low byte of edi", whose number means bh.
void byte_register_misnamed(const Decoded& instruction, uint8_t* bytes) {
  constexpr std::array<uint8_t, 3> kMoveAndStore{0x8B, 0xD7, 0x88};
  constexpr uint8_t kSeventhRegister = 7 << 3;
  if (instruction.pattern.size == 2 && std::equal(kMoveAndStore.begin(), kMoveAndStore.end(), bytes))
    bytes[kMoveAndStore.size()] |= kSeventhRegister;
}

/// `inc` leaves the carry as it was. This puts it, and a move that does nothing, in place of `add eax, 1`.
void increment_sets_no_carry(const Decoded& instruction, uint8_t* bytes) {
  constexpr std::array<uint8_t, 3> kIncrement{0x40, 0x8B, 0xC0};
  const Pattern& pattern = instruction.pattern;
  if (pattern.kind == Pattern::Kind::Add && pattern.operands[0].is(Rax) &&
      pattern.size == kIncrement.size() && instruction.immediate() == 1)
    std::copy(kIncrement.begin(), kIncrement.end(), bytes);
}

/// Only the first call goes through the trampoline, so only that one loses its fifth integer argument.
void trampoline_clobbers_argument(Compilation& compilation) {
  constexpr std::array<uint8_t, 3> kClearR10{0x45, 0x31, 0xD2};
  constexpr size_t kSize = 10;
  for (const Patch& patch : compilation.code.patches) {
    if (patch.kind != Patch::Kind::Call || !patch.callee->is_transient) continue;
    compilation.environment.vm.records().of(*patch.callee);
    const vm::Extent trampoline{compilation.heap.add_trampoline(*patch.callee), kClearR10.size() + kSize};
    std::byte* bytes =
        compilation.environment.vm.memory().privileged(trampoline.begin, trampoline.size).data();
    std::memmove(bytes + kClearR10.size(), bytes, kSize);
    std::memcpy(bytes, kClearR10.data(), kClearR10.size());
    const vm::GuestAddress distance = trampoline.end() - sizeof(uint32_t);
    vm::GuestMemory& memory = compilation.environment.vm.memory();
    memory.write_privileged<uint32_t>(distance, memory.read<uint32_t>(distance) - kClearR10.size());
    compilation.heap.machine().code_changed(trampoline);
  }
}

}  // namespace

std::span<const Fault> planted_faults() {
  static constexpr std::array kFaults{
      Fault{"scratch-register-kept", Stage::LinearScan, After, scratch_register_kept}.only_on(X86_64),
      Fault{"handler-value-in-register", Stage::LinearScan, After, handler_value_in_register},
      Fault{"sse-register-unsaved", Stage::LinearScan, After, sse_register_unsaved}.only_on(X86_64),
      Fault{"edi-unsaved-in-leaf", Stage::LinearScan, After, edi_unsaved_in_leaf}.only_on(X86),
      Fault{"displacement-as-byte", Stage::Emit, After, in_code<displacement_as_byte>},
      Fault{"immediate-as-byte", Stage::Emit, After, in_code<immediate_as_byte>},
      Fault{"index-prefix-dropped", Stage::Emit, After, in_code<index_prefix_dropped>}.only_on(X86_64),
      Fault{"wide-count-masked", Stage::Emit, After, in_code<wide_count_masked>}.only_on(X86_64),
      Fault{"short-branch-falls-short", Stage::Emit, After, in_code<short_branch_falls_short>},
      Fault{"byte-register-misnamed", Stage::Emit, After, in_code<byte_register_misnamed>}.only_on(X86),
      Fault{"increment-sets-no-carry", Stage::Emit, After, in_code<increment_sets_no_carry>}.only_on(X86),
      Fault{"trampoline-clobbers-argument", Stage::Link, Before, trampoline_clobbers_argument}.only_on(
          X86_64),
  };
  return kFaults;
}

}  // namespace cilfuzz::jit::x86
