#include "jit/x86/backend.hpp"

#include <algorithm>
#include <cstring>

#include "jit/x86/code_checker.hpp"
#include "jit/x86/disassembler.hpp"
#include "jit/x86/emitter.hpp"

namespace cilfuzz::jit::x86 {

using vm::GuestAddress;

Code Backend::emit(Function& function, const Allocation& allocation, const Machine& machine,
                   bool short_branches) const {
  return Emitter(abi_, function, allocation, machine).run(short_branches);
}

std::optional<Violation> Backend::check(Arena& arena, const CodeHeap& heap, const CompiledMethod& method) {
  return check_code(abi_, decoder_, arena, heap, method);
}

DisassembledInstruction Backend::disassemble(const vm::GuestMemory& memory, GuestAddress address) const {
  return disassemble_instruction(abi_, memory, address);
}

/// The distance from the end of the instruction.
uint32_t Backend::encode_call(GuestAddress patch, GuestAddress callee) const {
  return static_cast<uint32_t>(callee - (patch + sizeof(uint32_t)));
}

/// mov edx, RECORD; jmp GENERIC
size_t Backend::write_trampoline(std::span<uint8_t, kTrampolineSize> code, GuestAddress address,
                                 GuestAddress record, GuestAddress generic) const {
  static_assert(kMethodRecord == Rdx);
  constexpr std::array<uint8_t, 10> kTemplate{0xBA, 0, 0, 0, 0, 0xE9};
  constexpr size_t kRecord = 1;
  constexpr size_t kJump = 6;
  const auto immediate = static_cast<uint32_t>(raw(record));
  const uint32_t distance = encode_call(address + kJump, generic);
  std::copy(kTemplate.begin(), kTemplate.end(), code.begin());
  std::memcpy(&code[kRecord], &immediate, sizeof(immediate));
  std::memcpy(&code[kJump], &distance, sizeof(distance));
  return kTemplate.size();
}

void Backend::begin_call(Machine& machine, vm::GuestMemory& memory, GuestAddress return_address) const {
  const GuestAddress top = GuestAddress{machine.read(Rsp)} - convention.target.pointer_size;
  memory.write(top, return_address);
  machine.write(Rsp, raw(top));
}

GuestAddress Backend::return_address(Machine& machine, const vm::GuestMemory& memory) const {
  return memory.read<GuestAddress>(GuestAddress{machine.read(Rsp)});
}

void Backend::abandon_call(Machine& machine, const vm::GuestMemory& memory) const {
  machine.set_program_counter(return_address(machine, memory));
  machine.write(Rsp, machine.read(Rsp) + convention.target.pointer_size);
}

}  // namespace cilfuzz::jit::x86
