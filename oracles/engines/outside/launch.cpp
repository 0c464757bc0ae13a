#include "oracles/engines/outside/launch.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "oracles/coverage/trace.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::engines {

using external::Invocation;
using external::shell_quoted;
using external::TemporaryFolder;

namespace {

/// To a variable that is a list, as the process would otherwise get it.
void prepend(std::vector<std::string>& environment, const std::string& name, const std::string& element) {
  const char* inherited = std::getenv(name.c_str());
  std::string rest = inherited != nullptr ? inherited : "";
  std::erase_if(environment, [&](const std::string& variable) {
    if (variable.starts_with(name + "=")) rest = variable.substr(name.size() + 1);
    return variable.starts_with(name + "=");
  });
  environment.push_back(fmt::format("{}={}{}{}", name, element, rest.empty() ? "" : ":", rest));
}

void load_first(Invocation& invocation, const TemporaryFolder& folder, std::string_view name,
                std::string_view library) {
  const std::string file = fmt::format("{}.so", name);
  formats::write_file_atomically(folder / file, library);
  // A path in LD_PRELOAD may hold no space.
  prepend(invocation.environment, "LD_LIBRARY_PATH", folder.path());
  prepend(invocation.environment, "LD_PRELOAD", file);
}

}  // namespace

Invocation Launch::prepare(const TemporaryFolder& folder, const std::string& name, const cil::Module& program,
                           std::span<const std::string> arguments) const {
  const auto wants_text = [](const Step& step) { return step.command.wants_text(); };
  if (command && (command->wants_text() || std::any_of(build.begin(), build.end(), wants_text)))
    formats::write_file_atomically(folder / (name + ".il"), formats::print_ilasm(program));
  return prepare(folder, name, runnable_assembly(program), arguments);
}

Invocation Launch::prepare(const TemporaryFolder& folder, const std::string& name, std::string_view assembly,
                           std::span<const std::string> arguments) const {
  const std::string stem = folder / name;
  formats::write_file_atomically(stem + ".exe", assembly);
  if (!configuration.empty()) formats::write_file_atomically(stem + ".runtimeconfig.json", configuration);

  Invocation invocation = command ? command->on(stem + ".exe", stem + ".il") : Invocation{words};
  if (!command) invocation.arguments.insert(invocation.arguments.begin(), launcher.begin(), launcher.end());
  // After a shell's script comes its $0.
  invocation.arguments.push_back(command ? "sh" : stem + ".exe");
  invocation.arguments.insert(invocation.arguments.end(), arguments.begin(), arguments.end());
  return with_environment(std::move(invocation), folder);
}

std::optional<Launch::FailedStep> Launch::run_build(const TemporaryFolder& folder, const std::string& name,
                                                    external::Limits limits) const {
  // A compiler takes far longer than a program does, and may have much to say.
  constexpr Seconds kLeastTime{60};
  limits.time = std::max(limits.time, kLeastTime);
  limits.output = SIZE_MAX;
  for (const Step& step : build) {
    Invocation invocation =
        with_environment(step.command.on(folder / (name + ".exe"), folder / (name + ".il")), folder);
    invocation.limits = limits;
    external::Completion completion = external::run(invocation);
    if (!completion.succeeded()) return FailedStep{step.name, std::move(completion)};
  }
  return std::nullopt;
}

Invocation Launch::prepare_resident(const TemporaryFolder& folder) const {
  return with_environment({.arguments = {"/bin/sh", "-c", resident}}, folder);
}

Invocation Launch::with_environment(Invocation invocation, const TemporaryFolder& folder) const {
  // What a killed runtime leaves there goes with the folder.
  invocation.environment.push_back("TMPDIR=" + folder.path());
  for (const std::vector<std::string>* more : {&housekeeping, &environment})
    invocation.environment.insert(invocation.environment.end(), more->begin(), more->end());
  invocation.withheld = withheld;
  if (preload) load_first(invocation, folder, preload->name, preload->binary);
  if (!trace.empty()) {
    load_first(invocation, folder, "tracer", coverage::tracer_library());
    invocation.environment.push_back(fmt::format("{}={}", coverage::kTraceVariable, trace));
  }
  return invocation;
}

std::string Launch::script_for(const std::string& name) const {
  std::string script;
  if (!configuration.empty())
    script += fmt::format("echo {} > {}.runtimeconfig.json\n", shell_quoted(configuration), name);
  std::string assignments;
  if (preload) {
    script += fmt::format("c++ -std=c++17 -shared -fPIC -o {}.so -x c++ - -ldl <<'END'\n{}END\n",
                          preload->name, preload->source);
    assignments = fmt::format("LD_PRELOAD=./{}.so ", preload->name);
  }
  for (const std::string_view variable : environment) {
    const size_t value = variable.find('=') + 1;
    assignments += fmt::format("{}{} ", variable.substr(0, value), shell_quoted(variable.substr(value)));
  }
  if (command) {
    // What a build makes may be the command itself, which a shell would look for on its PATH.
    const std::string stem = (build.empty() ? "" : "./") + name;
    std::string text;
    for (const Step& step : build) text += step.command.text_for(stem + ".exe", stem + ".il") + " && ";
    text += command->text_for(stem + ".exe", stem + ".il");
    return script + (assignments.empty() ? text : assignments + "sh -c " + shell_quoted(text)) + "\n";
  }
  // A machine of the runtime's own architecture needs no launcher.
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
