// All that the main.cpp of a translated program needs.
#pragma once

#include "jit/aot/support/interface.hpp"

namespace cilfuzz::aot {

/// Runs the program with the global-metadata.dat that lies beside its executable. The result is the exit code
/// that `cilfuzz run` would give.
int run_main(const support::Unit& unit, int argc, char** argv);

}  // namespace cilfuzz::aot
