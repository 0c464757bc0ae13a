// The planted faults that name a register of x86-64, or change the bytes of its instructions.
#pragma once

#include "jit/faults/faults.hpp"

namespace cilfuzz::jit::x64 {

std::span<const Fault> planted_faults();

}  // namespace cilfuzz::jit::x64
