// How `cilfuzz run` words a failure of its engine, for a command that starts it. Its exit code does not tell
// that from a program which it does not support.
#pragma once

#include "oracles/engines/outside/conventions.hpp"

namespace cilfuzz::engines {

Conventions own_conventions();

}  // namespace cilfuzz::engines
