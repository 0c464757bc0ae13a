// Into static single assignment form, and out of it again.
#pragma once

#include "jit/ir/function.hpp"

namespace cilfuzz::jit {

/// Afterwards there are no variables. One that a handler reads from before the throw moves into the frame,
/// since no phi can stand for every place that throws. The others become temporaries, and one that is read
/// before it is written is zero.
void enter_ssa(Function& function);

/// Replaces each phi with moves through a new variable. The register allocator coalesces most of them.
void leave_ssa(Function& function);

}  // namespace cilfuzz::jit
