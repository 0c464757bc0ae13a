// Sends the calls that the oracle borrows through methods that use vm::RunOptions::borrow.
#pragma once

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::library {

// A method is borrowed if the core library lacks it, or if it did something else in that `release` of .NET.

bool has_borrowed_calls(const cil::Module& program, int release);

/// The original's types and methods keep their places.
cil::Module with_borrowed_calls(cil::Module program, int release);

}  // namespace cilfuzz::library
