// What an instruction is there for, where its opcode does not say.
#pragma once

#include <string>

#include "fuzzers/editing/edits.hpp"

namespace cilfuzz::editing {

/// "Vector128.Min", for a call of a library's method that a compiler may well treat as an instruction. Empty
/// for any other instruction, and for a call that only makes an object or shows a result.
std::string library_operation(const cil::Module& program, const cil::Instruction& instruction);

/// Throws DivideByZeroException where no compiler can foresee it. `zero` is an int32 that is never set.
Code hidden_throw(cil::FieldRefId zero);
/// Whether an instruction is the last of a hidden_throw().
bool ends_hidden_throw(const Code& code, size_t at);

}  // namespace cilfuzz::editing
