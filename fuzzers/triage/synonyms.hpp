// Other ways to say an arithmetic instruction, for a runtime that gets it wrong wherever it stands.
#pragma once

#include "fuzzers/editing/edits.hpp"

namespace cilfuzz::triage {

/// Code that computes the same from arguments of these kinds, without that instruction on those kinds. Empty
/// if there is none.
editing::Code synonym_of(const cil::Instruction& instruction, std::span<const cil::StackKind> operands);

/// Its mnemonic; or, for a checked conversion, what stands for those to all types: "conv.ovf.*".
std::string_view name_for_replacing(const cil::Instruction& instruction);

}  // namespace cilfuzz::triage
