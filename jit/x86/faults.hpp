// The planted faults that name a register, or change the bytes of instructions.
#pragma once

#include "jit/faults/faults.hpp"

namespace cilfuzz::jit::x86 {

std::span<const Fault> planted_faults();

}  // namespace cilfuzz::jit::x86
