// Passing the processor between host and guest.
#pragma once

#include <array>
#include <cstdint>

#include "jit/x86/registers.hpp"

namespace cilfuzz::machines::native {

/// The guest's processor while the host has the real one.
struct Registers {
  std::array<uint64_t, jit::x86::kRegisterCount> values{};
  uint64_t program_counter = 0;
  uint64_t flags = 0x202;

  uint64_t& operator[](jit::Register reg) { return values[static_cast<size_t>(reg)]; }
};

/// What the gate does once the host has served it.
enum class Exit : uint32_t {
  Leave,   ///< Return from cilfuzz_enter_guest.
  Return,  ///< Go on by `ret`, the program counter being just below the stack pointer.
  Jump,    ///< Go on without touching the stack, at the price of mispredicted returns.
};

/// The gate has no free register with which to find its state, so the process has one, at a known address.
struct Switchboard {
  Registers guest;
  uint64_t host_stack = 0;
  /// Called on the host's stack. `guest` is as it was after the gate instruction, but for its flags.
  Exit (*serve)() noexcept = nullptr;
  volatile bool in_guest = false;
};

extern "C" {
extern Switchboard cilfuzz_switchboard;

/// Runs the guest until `serve` says Leave, or a signal handler sends it to cilfuzz_leave_guest.
void cilfuzz_enter_guest();
/// Where guest code calls.
void cilfuzz_gate();
/// Not to be called. It can be jumped to with any registers.
void cilfuzz_leave_guest();
}

}  // namespace cilfuzz::machines::native
