// The whole command line as one function, for cilfuzz and for any program that adds an engine to it.
#pragma once

#include <span>

#include "fuzzers/cli/command.hpp"

namespace cilfuzz::cli {

/// Returns the exit code. `more` adds to the commands that need no JIT.
int run_command_line(int argc, char** argv, std::span<const Command> more = {});

}  // namespace cilfuzz::cli
