#include "fuzzers/cli/help.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "oracles/engines/engines.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

using Rows = std::vector<std::pair<std::string, std::string>>;

std::string table(const Rows& rows) {
  size_t width = 0;
  for (const auto& row : rows) width = std::max(width, row.first.size());
  std::string text;
  for (const auto& row : rows)
    text += fmt::format("  {:{}}  {}", row.first, width, wrapped(row.second, width + 4));
  return text;
}

}  // namespace

std::string label_of(const Parameter& parameter) {
  std::string label = parameter.alias.empty() ? parameter.name : parameter.alias + ", " + parameter.name;
  return parameter.value.empty() ? label : label + " " + parameter.value;
}

std::string wrapped(std::string_view text, size_t column) {
  constexpr size_t kWidth = 80;
  std::string lines;
  size_t at = column;
  for (const std::string_view word : split(text, ' ')) {
    if (at > column) {
      const bool fits = at + 1 + word.size() <= kWidth;
      lines += fits ? " " : "\n" + std::string(column, ' ');
      at = fits ? at + 1 : column;
    }
    lines += word;
    at += word.size();
  }
  return lines + "\n";
}

std::string general_help(std::span<const Command> commands, const engines::Registry& engines) {
  Rows command_rows;
  for (const Command& command : commands) command_rows.emplace_back(command.name, command.summary);
  Rows engine_rows;
  for (const auto& type : engines.types()) engine_rows.emplace_back(type->name, type->description);
  return fmt::format(R"(cilfuzz finds miscompilations in CIL compilers, by comparing them with an
interpreter on generated programs.

Usage: cilfuzz COMMAND [ARGUMENT...]
       cilfuzz COMMAND --help
       cilfuzz --version | --man | --bash-completion

Commands:
{}
Engines, written NAME[:OPTION,...]:
{}
Examples:
  cilfuzz fuzz --time 60s           fuzz the JIT for a minute
  cilfuzz gen --seed 7 -o p.il      write one program
  cilfuzz diff p.il                 compare the JIT with the interpreter on it
  cilfuzz run hello.exe -- world    run a .NET program

Exit codes: 0 all is well; 1 a difference or a new finding; 2 bad usage or bad
input; 3 inconclusive. 'run' passes on the program's own exit code instead.
)",
                     table(command_rows), table(engine_rows));
}

std::string command_help(const Command& command) {
  Rows rows;
  for (const Parameter& parameter : command.parameters)
    rows.emplace_back(label_of(parameter), parameter.help);
  rows.emplace_back("-h, --help", "Show this help.");
  return fmt::format("{}\nUsage: cilfuzz {} {}\n\n{}\n{}", wrapped(command.summary, 0), command.name,
                     command.usage, table(rows), command.notes);
}

}  // namespace cilfuzz::cli
