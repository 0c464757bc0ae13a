// How a runtime is started on one program.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "oracles/external/command.hpp"
#include "oracles/external/temporary_folder.hpp"
#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::engines {

/// A shared library that the runtime is started with.
struct Preload {
  std::string_view name;
  std::string_view source;  ///< C++, for a script.
  std::string_view binary;
};

struct Launch {
  struct Step {
    std::string name;
    external::UserCommand command;
  };
  struct FailedStep {
    std::string name;
    external::Completion completion;
  };

  std::vector<std::string> launcher;             ///< Comes before the words.
  std::vector<std::string> words;                ///< Those before the path of the assembly.
  std::string plain_name;                        ///< What another machine has in place of the first word.
  std::optional<external::UserCommand> command;  ///< In their place.
  std::vector<Step> build;                       ///< Before the command.
  std::string resident;  ///< Beside a command: one that stays alive, and is told of each program.
  std::vector<std::string> environment;  ///< NAME=VALUE
  /// More variables, which make a run quick and tidy, and have no effect on what a program does.
  std::vector<std::string> housekeeping;
  std::vector<std::string> withheld;  ///< The names of the variables that it must not inherit.
  std::string configuration;          ///< The content of NAME.runtimeconfig.json, if it needs one.
  std::optional<Preload> preload;
  std::string trace;  ///< See verdict::Budget.

  /// Writes what it needs into the folder, as NAME.exe and so on.
  external::Invocation prepare(const external::TemporaryFolder& folder, const std::string& name,
                               const cil::Module& program, std::span<const std::string> arguments = {}) const;
  /// The same, for an assembly that is written already. A command that wants text will not find it.
  external::Invocation prepare(const external::TemporaryFolder& folder, const std::string& name,
                               std::string_view assembly, std::span<const std::string> arguments = {}) const;

  /// Takes a program that has been prepared through the steps of the build, up to the first that fails.
  std::optional<FailedStep> run_build(const external::TemporaryFolder& folder, const std::string& name,
                                      external::Limits limits) const;

  external::Invocation prepare_resident(const external::TemporaryFolder& folder) const;

  /// Shell commands that run NAME.exe in the working folder as cilfuzz does, and leave the shell's own
  /// variables as they were. Each line is ended.
  std::string script_for(const std::string& name) const;

 private:
  external::Invocation with_environment(external::Invocation invocation,
                                        const external::TemporaryFolder& folder) const;
};

/// As write_assembly(), but a module with no `.assembly` gets one, without which no runtime starts it.
std::string runnable_assembly(const cil::Module& program);

}  // namespace cilfuzz::engines
