// What a user can say about an engine that starts other programs: in its name, or in a file. docs/engines.md
// lists the keys.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "reference-runtime/support/time.hpp"

namespace cilfuzz::engines {

struct Variable {
  std::string name;
  std::string value;
  std::optional<int64_t> integer;  ///< If it was written as one. Not every program reads decimal.
};

/// One step of building a program, such as translating or linking it.
struct BuildStep {
  std::string name;
  std::string command;
};

struct Settings {
  std::string kind;
  /// What follows `=` in an engine's name. In a file: the program, or a folder that holds it.
  std::string host;
  std::string command;
  std::vector<BuildStep> build;        ///< They run before the command.
  std::string resident;                ///< A shell command that runs one program after another.
  std::vector<std::string> launcher;   ///< The words before the host, such as an emulator.
  std::vector<std::string> options;    ///< As after the colon in an engine's name.
  std::vector<std::string> arguments;  ///< For the host.
  std::vector<Variable> environment;
  std::string framework;              ///< Which of the versions that the host has.
  std::string version;                ///< What to record, in place of what the runtime says.
  std::optional<Seconds> time_limit;  ///< For one program.
  uint64_t memory_limit = uint64_t{4} << 30;
  std::string features;  ///< Those of the generator that it supports, as --features lists them.
  std::string avoid;
  // See verdict::Runtime.
  std::string lacks;
  std::string rare;
  /// How many programs are merged into one assembly. With 0, a runtime that can load assemblies stays
  /// resident, and any other gets one program at a time.
  size_t batch = 0;
  std::optional<std::vector<std::string>> trace;  ///< In place of the binaries that its kind traces.

  // Empty without a file.
  std::string file;
  std::string text;
  std::vector<std::string> keys;

  /// Throws BadInput if the file has one of these keys.
  void refuse(std::initializer_list<std::string_view> unwanted) const;
  /// Changes with the engine file; with the files that `words`, the arguments and the variables name; and
  /// with the variables that are `inherited` or that steer the dynamic loader.
  uint64_t fingerprint(std::vector<std::string> words, std::vector<std::string_view> inherited) const;
};

/// Throws BadInput, with the file, the key and the cause.
Settings read_engine_file(const std::string& path);

}  // namespace cilfuzz::engines
