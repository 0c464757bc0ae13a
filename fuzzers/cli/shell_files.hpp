// The man page and the completion script, written from the same data as --help.
#pragma once

#include "fuzzers/cli/command.hpp"

namespace cilfuzz::cli {

std::string man_page(std::span<const Command> commands, const engines::Registry& registry);
std::string bash_completion(std::span<const Command> commands, const engines::Registry& registry);

}  // namespace cilfuzz::cli
