// Finds indeterminate results by running a program again with everything changed that it must not depend on.
#pragma once

#include "oracles/interpreter/interpreter.hpp"

namespace cilfuzz::interpreter {

/// What Interpreter::check() does.
Judgement check_with_reruns(Machine& machine, const cil::Module& program, vm::RunOptions options);

}  // namespace cilfuzz::interpreter
