// From CIL to IR.
#pragma once

#include <span>

#include "jit/ir/function.hpp"
#include "jit/literals.hpp"

namespace cilfuzz::vm {
class Vm;
}

namespace cilfuzz::jit {

/// What the IR of a method depends on, besides its IL.
struct Environment {
  vm::Vm& vm;
  Literals& literals;
};

/// Fills an empty function. Raises the method's failure, if it cannot run at all.
void import_method(const Environment& environment, Function& function);

/// Replaces a direct call with the callee's body, which must have no exception clauses and need no generic
/// context.
void import_inlined(const Environment& environment, Function& function, Instruction& call);

}  // namespace cilfuzz::jit
