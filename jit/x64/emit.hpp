// From allocated IR to machine code, with its patches still open.
#pragma once

#include "jit/machine.hpp"
#include "jit/regalloc/allocation.hpp"
#include "jit/x64/code.hpp"

namespace cilfuzz::jit::x64 {

/// The machine only supplies its gate instructions.
Code emit(Function& function, const Allocation& allocation, const Machine& machine, bool short_branches);

}  // namespace cilfuzz::jit::x64
