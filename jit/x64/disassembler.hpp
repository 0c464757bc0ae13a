// One instruction as text, by way of Zydis.
#pragma once

#include "jit/backend/backend.hpp"

namespace cilfuzz::jit::x64 {

DisassembledInstruction disassemble_instruction(const vm::GuestMemory& memory, vm::GuestAddress address);

}  // namespace cilfuzz::jit::x64
