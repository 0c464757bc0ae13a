#include "oracles/engines/outside/command.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "oracles/engines/outside/elf.hpp"
#include "oracles/engines/outside/smoke.hpp"
#include "oracles/external/programs.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/cil/fingerprint.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::engines {
namespace {

using namespace verdict;
using external::shell_quoted;
using external::UserCommand;
namespace fs = std::filesystem;

std::string launcher_in(const Settings& settings) {
  std::string launcher;
  for (const std::string& word : settings.launcher) launcher += shell_quoted(word) + " ";
  return launcher;
}

/// With the assembly last, unless an argument says where it goes.
UserCommand command_in(const Settings& settings) {
  settings.refuse({"framework"});
  if (settings.file.empty()) {
    if (settings.host.empty()) throw BadInput("the engine cmd needs a command: cmd='COMMAND {}'");
    return UserCommand(settings.host);
  }
  if (settings.command.empty() == settings.host.empty())
    throw BadInput(settings.file + ": the kind cmd takes either a 'command' or a 'host'");
  if (!settings.resident.empty() && !settings.build.empty())
    throw BadInput(settings.file + ": a program that needs a 'build' cannot go to a 'resident' host");
  if (!settings.resident.empty() && settings.batch != 0)
    throw BadInput(settings.file + ": programs share a process either by 'resident' or by 'batch'");
  const std::string launcher = launcher_in(settings);
  std::string arguments;
  for (const std::string& argument : settings.arguments) arguments += " " + shell_quoted(argument);
  if (settings.host.empty()) return UserCommand(launcher + settings.command + arguments);

  const std::string program = external::find_program(settings.host, {});
  if (program.empty()) throw BadInput(fmt::format("{}: there is no such program", settings.host));
  const bool has_place =
      arguments.find("{}") != std::string::npos || arguments.find("{il}") != std::string::npos;
  // A path stays as relative as the user wrote it, so that it means something on another machine.
  const std::string name = settings.host.find('/') != std::string::npos ? settings.host
                           : program == settings.host                   ? program
                                                                        : "./" + settings.host;
  return UserCommand(launcher + shell_quoted(name) + arguments + (has_place ? "" : " {}"),
                     /*passes_arguments=*/!has_place);
}

/// A runtime that is itself written for .NET loads those.
void add_libraries_beside(std::vector<std::string>& files, const fs::path& assembly) {
  std::error_code ignored;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(fs::absolute(assembly).parent_path(), ignored)) {
    if (entry.path().extension() == ".dll" && entry.is_regular_file(ignored)) files.push_back(entry.path());
  }
}

class Command final : public Host {
 public:
  Command(Settings given, std::vector<Conventions> all)
      : Host(std::move(given), View::Command, std::move(all)) {
    // Whatever else it names, such as an emulator or `timeout`, is for this machine.
    for (const std::string& file : external::files_named_by(command_.words())) {
      if (target_ == vm::Target()) target_ = target_of_binary(file).value_or(target_);
    }
    target_ = ask_target(launch({}), settings, target_);
  }

  Launch launch(const EngineSpec& spec) const override {
    if (!spec.options.empty())
      throw BadInput(fmt::format("unknown cmd option '{}'; there are none", spec.options.front()));
    Launch launch = base_launch();
    launch.command = command_;
    for (const BuildStep& step : settings.build)
      launch.build.push_back({step.name, UserCommand(step.command)});
    if (!settings.resident.empty()) launch.resident = launcher_in(settings) + settings.resident;
    return launch;
  }

  void describe(Runtime& runtime) const override {
    runtime.version = {"", "unknown"};
    runtime.target = target_;
    runtime.features = "portable";
  }

  uint64_t fingerprint() const override {
    std::vector<std::string> words = command_.words();
    for (std::string& word : external::words_of(settings.resident)) words.push_back(std::move(word));
    for (const BuildStep& step : settings.build) {
      for (std::string& word : external::words_of(step.command)) words.push_back(std::move(word));
    }
    const std::vector<std::string> named = external::files_named_by(words);
    std::vector<std::string> files = named;
    for (const fs::path path : named) {
      if (path.extension() == ".dll" || path.extension() == ".exe") add_libraries_beside(files, path);
    }
    // The words hold the values of the variables that the command mentions.
    return fingerprint_with(files) ^ cilfuzz::fingerprint(join(words, " "));
  }

 private:
  UserCommand command_ = command_in(settings);
  vm::Target target_;
};

}  // namespace

EngineType command_engine_type(std::shared_ptr<EngineFiles> files,
                               const std::vector<Conventions>& conventions) {
  return hosted_engine_type({.name = "cmd", .description = "any command"}, std::move(files),
                            [conventions](Settings settings) {
                              return std::make_unique<Command>(std::move(settings), conventions);
                            });
}

}  // namespace cilfuzz::engines
