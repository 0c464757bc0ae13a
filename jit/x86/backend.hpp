// The back ends for x86-64 and for 32-bit x86, which differ by their Abi.
#pragma once

#include "jit/backend/backend.hpp"
#include "jit/x86/decoder.hpp"

namespace cilfuzz::jit::x86 {

class Backend final : public jit::Backend {
 public:
  explicit Backend(const Abi& abi) : jit::Backend(abi.convention), abi_(abi), decoder_(abi) {}

  Code emit(Function& function, const Allocation& allocation, const Machine& machine,
            bool short_branches) const override;
  std::optional<Violation> check(Arena& arena, const CodeHeap& heap, const CompiledMethod& method) override;
  DisassembledInstruction disassemble(const vm::GuestMemory& memory, vm::GuestAddress address) const override;

  uint32_t encode_call(vm::GuestAddress patch, vm::GuestAddress callee) const override;
  size_t write_trampoline(std::span<uint8_t, kTrampolineSize> code, vm::GuestAddress address,
                          vm::GuestAddress record, vm::GuestAddress generic) const override;

  void begin_call(Machine& machine, vm::GuestMemory& memory, vm::GuestAddress return_address) const override;
  vm::GuestAddress return_address(Machine& machine, const vm::GuestMemory& memory) const override;
  void abandon_call(Machine& machine, const vm::GuestMemory& memory) const override;

  Decoder& decoder() { return decoder_; }

 private:
  const Abi& abi_;
  Decoder decoder_;
};

}  // namespace cilfuzz::jit::x86
