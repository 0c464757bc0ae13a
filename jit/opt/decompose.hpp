// Decomposition turns what x86 lacks into what it has. These are its two halves.
#pragma once

#include "jit/import/import.hpp"
#include "jit/ir/builder.hpp"

namespace cilfuzz::jit {

/// Arithmetic and block operations, none of which needs a branch. Leaves any other instruction alone.
void decompose_operation(Function& function, Instruction& instruction);

/// Calls, casts and generic context lookups, which read the runtime's records. May split the block.
void decompose_dispatch(const Environment& environment, Function& function, Instruction& instruction);

}  // namespace cilfuzz::jit
