// Where machine code runs. The JIT knows a machine only through this interface.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <string>

#include "jit/backend/registers.hpp"
#include "reference-runtime/vm/memory/guest_memory.hpp"
#include "reference-runtime/vm/target.hpp"

namespace cilfuzz::jit {

/// The host's side of the one door out of guest code.
class Gate {
 public:
  static constexpr uint8_t kServiceCount = 64;

  virtual ~Gate() = default;

  /// The program counter is just past the gate instruction. The guest goes on with whatever registers the
  /// machine then holds, unless this returns false.
  virtual bool enter(uint8_t service) noexcept = 0;
};

/// One instruction that enters the gate, and itself changes no register.
struct GateInstruction {
  std::array<uint8_t, 15> bytes{};
  uint8_t size = 0;
};

struct Stop {
  enum class Reason : uint8_t {
    Requested,  ///< By the gate.
    CpuFault,   ///< The registers are those just before the faulting instruction.
    Watchdog,
  };

  Reason reason = Reason::Requested;
  std::string description;  ///< Of a fault: "write to read-only memory at 0x14000000".
};

class Machine {
 public:
  virtual ~Machine() = default;

  /// Whose code it runs. The JIT chooses its back end by this.
  virtual vm::Target target() const = 0;

  /// Maps vm::regions with the guest's rights. Called once, before all that follow.
  virtual void attach(vm::GuestMemory& memory) = 0;
  /// Returns the processor to its start-up state, and forgets all code.
  virtual void reset() = 0;

  /// Runs from the program counter. `watchdog` is in CPU time, and zero means none.
  virtual Stop run(Gate& gate, std::chrono::milliseconds watchdog) = 0;

  /// Of a vector register, the low 64 bits. A write to a narrower one is truncated.
  virtual uint64_t read(Register reg) = 0;
  virtual void write(Register reg, uint64_t value) = 0;
  virtual uint64_t flags() = 0;
  virtual vm::GuestAddress program_counter() = 0;
  virtual void set_program_counter(vm::GuestAddress address) = 0;

  virtual GateInstruction gate_instruction(uint8_t service) const = 0;

  /// Code was written where there has been none since reset().
  virtual void code_added(vm::Extent code) = 0;
  /// Code that may already have run was overwritten.
  virtual void code_changed(vm::Extent code) = 0;
};

}  // namespace cilfuzz::jit
