// Checks the invariants of the IR:
//
// - A block ends in its only terminator, which has the right number of successors. Phis come first.
// - Each edge is listed at both of its ends. A landing is reached from a Try, and from nothing else.
// - Operands and results have the types that their operation takes.
// - A temporary has one definition, which is still in the function and dominates every use.
// - Only a Move assigns a variable. In SSA form there are no variables, and outside it no phis.
// - After decomposition, no operation is compound and no call is Virtual.
// - An immediate form has a constant that it can encode.
#pragma once

#include "jit/ir/function.hpp"
#include "jit/stages.hpp"

namespace cilfuzz::jit {

/// Throws InternalError, which names the stage that has just run, the instruction and the rule.
void verify(Function& function, Stage after);

}  // namespace cilfuzz::jit
