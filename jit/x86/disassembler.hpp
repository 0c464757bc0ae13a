// One instruction as text, by way of Zydis.
#pragma once

#include "jit/backend/backend.hpp"
#include "jit/x86/abi.hpp"

namespace cilfuzz::jit::x86 {

DisassembledInstruction disassemble_instruction(const Abi& abi, const vm::GuestMemory& memory,
                                                vm::GuestAddress address);

}  // namespace cilfuzz::jit::x86
