// All that the rest of the JIT knows of an architecture. A back end implements this in a folder of its own,
// and backends.cpp is the one file outside that folder which names it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "jit/backend/code.hpp"
#include "jit/backend/convention.hpp"
#include "jit/machine.hpp"

namespace cilfuzz::jit {

struct Allocation;
class CodeHeap;
struct CompiledMethod;

/// A rule that a method's machine code breaks.
struct Violation {
  std::string_view rule;
  uint32_t offset = 0;
};

struct DisassembledInstruction {
  uint32_t size = 0;
  std::string text;
};

/// Gives compiled code 64 bits in one register, or with Convention::high_word in two.
inline void write_wide(Machine& machine, const Convention& convention, Register reg, uint64_t value) {
  machine.write(reg, value);
  if (convention.high_word) machine.write(*convention.high_word, value >> 32);
}

class Backend {
 public:
  /// The room for one trampoline.
  static constexpr size_t kTrampolineSize = 16;

  explicit Backend(const Convention& own) : convention(own) {}
  virtual ~Backend() = default;

  const Convention& convention;

  // Methods.

  /// From allocated IR to machine code, with its patches still open. The machine supplies its gate
  /// instructions.
  virtual Code emit(Function& function, const Allocation& allocation, const Machine& machine,
                    bool short_branches) const = 0;
  /// The machine-code oracle: the first violation that it comes across in a linked method.
  virtual std::optional<Violation> check(Arena& arena, const CodeHeap& heap,
                                         const CompiledMethod& method) = 0;
  /// Bytes that do not decode are shown as data.
  virtual DisassembledInstruction disassemble(const vm::GuestMemory& memory,
                                              vm::GuestAddress address) const = 0;

  // Linking.

  /// What a Patch::Kind::Call at `patch` must hold to reach `callee`.
  virtual uint32_t encode_call(vm::GuestAddress patch, vm::GuestAddress callee) const = 0;
  /// Writes code for `address` that loads Convention::method_record and jumps to `generic`. Returns its size.
  virtual size_t write_trampoline(std::span<uint8_t, kTrampolineSize> code, vm::GuestAddress address,
                                  vm::GuestAddress record, vm::GuestAddress generic) const = 0;

  // A machine that is at the first instruction of a method, before there is a frame.

  /// Leaves the return address where a call instruction would.
  virtual void begin_call(Machine& machine, vm::GuestMemory& memory,
                          vm::GuestAddress return_address) const = 0;
  virtual vm::GuestAddress return_address(Machine& machine, const vm::GuestMemory& memory) const = 0;
  /// Goes back to the caller, with any arguments still on the stack.
  virtual void abandon_call(Machine& machine, const vm::GuestMemory& memory) const = 0;
};

}  // namespace cilfuzz::jit
