// The text of --help.
#pragma once

#include <span>
#include <string>

#include "fuzzers/cli/command.hpp"

namespace cilfuzz::cli {

std::string general_help(std::span<const Command> commands, const engines::Registry& engines);
std::string command_help(const Command& command);

/// Words broken into lines that fit a terminal, for a place `column` characters in. Ends with a line break.
std::string wrapped(std::string_view text, size_t column);

/// "-o, --output FILE"
std::string label_of(const Parameter& parameter);

}  // namespace cilfuzz::cli
