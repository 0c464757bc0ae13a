// Compiled methods as text. It shows what is in guest memory now, patched calls and all.
#pragma once

#include <string>

#include "jit/trampolines/code_heap.hpp"

namespace cilfuzz::jit {

/// With the IL that each instruction comes from, and the name of each patch and service.
std::string disassemble(vm::Vm& vm, const CodeHeap& heap, const CompiledMethod& method);

/// A few lines of that, with a mark on the instruction that holds an address.
std::string disassemble_around(vm::Vm& vm, const CodeHeap& heap, vm::GuestAddress address);

}  // namespace cilfuzz::jit
