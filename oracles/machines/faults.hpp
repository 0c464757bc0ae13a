// Words for a CPU fault. Both machines use them, so a fault reads the same wherever it happens.
#pragma once

#include "jit/machine.hpp"

namespace cilfuzz::machines {

/// An x86 interrupt vector. It can also be any other number below 256.
enum class Vector : uint8_t {
  DivideError = 0,
  Breakpoint = 3,
  InvalidOpcode = 6,
  StackFault = 12,
  GeneralProtection = 13,
  PageFault = 14,
};

/// `address` is what a page fault touched.
jit::Stop cpu_fault(Vector vector, vm::GuestAddress program_counter, vm::GuestAddress address);
jit::Stop system_call_fault();

}  // namespace cilfuzz::machines
