// The whole command line as one function, for cilfuzz and for any program that adds an engine to it.
#pragma once

#include "fuzzers/cli/command.hpp"

namespace cilfuzz::cli {

/// Commands beyond those that need no JIT.
using MoreCommands = std::vector<Command> (*)(const engines::Registry& engines);

/// Returns the exit code. Without `find_blocks`, a campaign traces no runtime.
int run_command_line(int argc, char** argv, MoreCommands more = nullptr,
                     coverage::BlockFinder find_blocks = nullptr);

}  // namespace cilfuzz::cli
