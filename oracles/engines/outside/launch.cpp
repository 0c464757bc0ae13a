#include "oracles/engines/outside/launch.hpp"

#include <fmt/core.h>

#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::engines {

using external::Invocation;
using external::shell_quoted;
using external::TemporaryFolder;

Invocation Launch::prepare(const TemporaryFolder& folder, const std::string& name, const cil::Module& program,
                           std::span<const std::string> arguments) const {
  if (command && command->wants_text())
    formats::write_file_atomically(folder / (name + ".il"), formats::print_ilasm(program));
  return prepare(folder, name, runnable_assembly(program), arguments);
}

Invocation Launch::prepare(const TemporaryFolder& folder, const std::string& name, std::string_view assembly,
                           std::span<const std::string> arguments) const {
  const std::string stem = folder / name;
  formats::write_file_atomically(stem + ".exe", assembly);
  if (!configuration.empty()) formats::write_file_atomically(stem + ".runtimeconfig.json", configuration);

  Invocation invocation = command ? command->on(stem + ".exe", stem + ".il") : Invocation{words};
  // After a shell's script comes its $0.
  invocation.arguments.push_back(command ? "sh" : stem + ".exe");
  invocation.arguments.insert(invocation.arguments.end(), arguments.begin(), arguments.end());
  // What a killed runtime leaves there goes with the folder.
  invocation.environment.push_back("TMPDIR=" + folder.path());
  for (const std::vector<std::string>* more : {&housekeeping, &environment})
    invocation.environment.insert(invocation.environment.end(), more->begin(), more->end());
  invocation.withheld = withheld;
  return invocation;
}

std::string Launch::script_for(const std::string& name) const {
  std::string script;
  if (!configuration.empty())
    script += fmt::format("echo {} > {}.runtimeconfig.json\n", shell_quoted(configuration), name);
  std::string assignments;
  for (const std::string_view variable : environment) {
    const size_t value = variable.find('=') + 1;
    assignments += fmt::format("{}{} ", variable.substr(0, value), shell_quoted(variable.substr(value)));
  }
  if (command) {
    const std::string text = command->text_for(name + ".exe", name + ".il");
    return script + (assignments.empty() ? text : assignments + "sh -c " + shell_quoted(text)) + "\n";
  }
  script += assignments + plain_name;
  for (const std::string& word : std::span(words).subspan(1)) script += " " + shell_quoted(word);
  return script + " " + name + ".exe\n";
}

std::string runnable_assembly(const cil::Module& program) {
  if (program.assembly) return formats::write_assembly(program);
  cil::Module named = program;
  named.assembly.emplace().identity.name = "program";
  return formats::write_assembly(named);
}

}  // namespace cilfuzz::engines
