#include "fuzzers/cli/shell_files.hpp"

#include <fmt/core.h>

#include "fuzzers/cli/help.hpp"
#include "oracles/engines/engines.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

/// Whole lines that roff takes as text.
std::string roff(std::string_view text) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  std::string lines;
  for (const std::string_view line : split(text, '\n')) {
    lines += "\\&";
    for (const char c : line)
      lines += c == '\\' ? "\\e" : c == '-' ? "\\-" : c == '\'' ? "\\(aq" : std::string(1, c);
    lines += '\n';
  }
  return lines;
}

std::string entry(std::string_view term, std::string_view meaning) {
  return ".TP\n.B " + roff(term) + roff(meaning);
}

constexpr std::string_view kManPage = R"(.TH CILFUZZ 1 "" "{version}"
.nh
.ad l
.SH NAME
cilfuzz \- a differential fuzzer for CIL compilers
.SH SYNOPSIS
.B cilfuzz
COMMAND [ARGUMENT...]
.SH DESCRIPTION
It generates .NET programs, runs each on an interpreter and on the runtime under test, and reduces each difference to a
few instructions. Results go to standard output, and progress and errors to standard error.
.SH ENGINES
An engine is written NAME[:OPTION,...][=PATH], or @FILE.
{engines}.SH COMMANDS
{commands}.SH EXIT STATUS
0 if all is well; 1 for a difference or a new finding; 2 for bad usage or bad input; 3 if the result is inconclusive.
.SH ENVIRONMENT
.TP
.B DOTNET_ROOT
Where the engine coreclr looks for .NET.
.TP
.B CILFUZZ_CACHE
Where the engine aot keeps the compiled core library. The default is ~/.cache/cilfuzz.
.SH SEE ALSO
The manual, in share/doc/cilfuzz.
)";

constexpr std::string_view kCompletion =
    R"script(# bash completion for cilfuzz. File names are left to bash itself.
_cilfuzz() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words=
  if ((COMP_CWORD == 1)) || [[ ${{COMP_WORDS[1]}} == help ]]; then
    words='{commands} help --help --version'
  elif [[ $previous == --engine || $previous == --reference ]]; then
    words='{engines}'
  elif [[ $current == -* ]]; then
    case ${{COMP_WORDS[1]}} in
{flags}    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F _cilfuzz cilfuzz
)script";

}  // namespace

std::string man_page(std::span<const Command> commands, const engines::Registry& registry) {
  std::string engines;
  for (const auto& type : registry.types()) engines += entry(type->name, type->description);
  std::string sections;
  for (const Command& command : commands) {
    sections += ".SS " + roff(command.name + " " + command.usage) + roff(command.summary);
    for (const Parameter& parameter : command.parameters)
      sections += entry(label_of(parameter), parameter.help);
    sections += ".PP\n.nf\n" + roff(command.notes) + ".fi\n";
  }
  return fmt::format(kManPage, fmt::arg("version", verdict::version()), fmt::arg("engines", engines),
                     fmt::arg("commands", sections));
}

std::string bash_completion(std::span<const Command> commands, const engines::Registry& registry) {
  std::vector<std::string_view> engines;
  for (const auto& type : registry.types()) engines.push_back(type->name);
  std::vector<std::string_view> names;
  std::string cases;
  for (const Command& command : commands) {
    names.push_back(command.name);
    std::string flags;
    for (const Parameter& parameter : command.parameters) {
      if (parameter.name.starts_with('-')) flags += parameter.name + " ";
    }
    cases += fmt::format("      {}) words='{}--help' ;;\n", command.name, flags);
  }
  return fmt::format(kCompletion, fmt::arg("commands", join(names, " ")),
                     fmt::arg("engines", join(engines, " ")), fmt::arg("flags", cases));
}

}  // namespace cilfuzz::cli
