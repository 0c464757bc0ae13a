// The man page and the completion script, written from the same data as --help.
#pragma once

#include "fuzzers/cli/command.hpp"

namespace cilfuzz::cli {

std::string man_page(std::span<const Command> commands);
std::string bash_completion(std::span<const Command> commands);

}  // namespace cilfuzz::cli
