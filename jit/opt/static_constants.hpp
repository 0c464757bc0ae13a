// The two halves of the pass `static-constants`.
#pragma once

#include "jit/ir/function.hpp"
#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::jit {

/// The field that a Load reads, if it comes from an `ldsfld` and the class is initialised. Otherwise null.
vm::Field* initialized_static(vm::Vm& vm, const Function& function, const Instruction& load);

/// Gives a Load from a constant address the value that is there now. The collector moves nothing, so that may
/// be a reference.
void load_now(const vm::GuestMemory& memory, Function& function, Instruction& load);

}  // namespace cilfuzz::jit
