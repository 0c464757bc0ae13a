// What another runtime is free to do with a program, and the interpreter's own run does not show.
#pragma once

#include <optional>
#include <string>

#include "oracles/interpreter/machine.hpp"

namespace cilfuzz::interpreter {

/// Why a runtime might refuse a class of the program, or a use of one, even if that is never needed.
std::optional<std::string> find_unloadable_class(Machine& machine, const cil::Module& program,
                                                 const vm::RunOptions& options);

/// After a run, starts each `beforefieldinit` constructor that could have run and did not. Adds a mark if one
/// throws.
void try_other_initializers(Machine& machine, Journal& journal);

/// The program with one more field at the start of each struct whose layout the runtime chooses. None if it
/// has no such struct.
std::optional<cil::Module> with_fields_moved(const cil::Module& program);

}  // namespace cilfuzz::interpreter
