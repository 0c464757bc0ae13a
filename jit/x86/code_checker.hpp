// The machine-code oracle. It reads a linked method with Zydis, and holds it to rules that a run might never
// put to the test:
//
// - Every instruction decodes, and is in the allowed set.
// - Branches, jump tables and the exception table lead to the starts of instructions, with one stack depth on
//   every way in. Control never runs off the end.
// - Every patch is resolved, and a direct call goes to a method or a trampoline.
// - The stack is aligned at each call, and is as the caller left it at each exit.
// - A callee-saved register is saved, where the unwinder expects it, before it changes, and is restored at
//   each exit. The fuel only counts down.
#pragma once

#include <optional>

#include "jit/trampolines/code_heap.hpp"
#include "jit/x86/decoder.hpp"

namespace cilfuzz::jit::x86 {

/// The first that it comes across.
std::optional<Violation> check_code(const Abi& abi, Decoder& decoder, Arena& arena, const CodeHeap& heap,
                                    const CompiledMethod& method);

}  // namespace cilfuzz::jit::x86
