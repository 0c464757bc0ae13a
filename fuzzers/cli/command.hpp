// A command is data: its help, its parameters and one function. Adding one is a file, and a row in
// program.cpp.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "oracles/coverage/block_map.hpp"

namespace cilfuzz::engines {
class Registry;
}

namespace cilfuzz::cli {

namespace exit_code {
inline constexpr int kSuccess = 0;
inline constexpr int kDifference = 1;
inline constexpr int kBadInput = 2;
inline constexpr int kInconclusive = 3;
// `run` passes on the program's own exit code, so it keeps clear of the small numbers.
inline constexpr int kCouldNotRun = 125;
inline constexpr int kUnhandledException = 134;
}  // namespace exit_code

enum class Occurs : uint8_t { AtMostOnce, Once, AnyNumber, AtLeastOnce };

struct Parameter {
  std::string name;   ///< "--seed", or a bare word such as "FILE" for an operand.
  std::string value;  ///< What the help calls its value. Empty for a switch or an operand.
  std::string help;
  Occurs occurs = Occurs::AtMostOnce;
  std::string alias;  ///< "-o"
};

struct Arguments {
  std::string cilfuzz;  ///< The name by which the binary was started.
  const engines::Registry* engines = nullptr;
  coverage::BlockFinder find_blocks = nullptr;
  /// By Parameter::name, for those that were given.
  std::map<std::string, std::vector<std::string>> values;
  std::vector<std::string> for_program;

  bool has(const std::string& name) const { return values.contains(name); }
  const std::string& operator[](const std::string& name) const { return values.at(name).front(); }
  std::string get(const std::string& name, std::string_view fallback) const {
    return has(name) ? (*this)[name] : std::string(fallback);
  }
  std::vector<std::string> all(const std::string& name) const {
    return has(name) ? values.at(name) : std::vector<std::string>();
  }
};

struct Command {
  std::string name;
  std::string summary;
  std::string usage;  ///< What follows the name.
  std::vector<Parameter> parameters;
  std::string notes;  ///< Ends the help: examples and exit codes.
  int (*run)(const Arguments& arguments) = nullptr;
  /// It stands in for a program: that gets the words after `--`, and any failure of ours is kCouldNotRun.
  bool runs_a_program = false;
};

/// None if the words ask for help. Throws BadInput.
std::optional<Arguments> parse_arguments(const Command& command, std::span<const std::string> words);

Command run_command(const engines::Registry& engines);
Command diff_command(const engines::Registry& engines);
Command gen_command();
Command probe_command(const engines::Registry& engines);
Command fuzz_command(const engines::Registry& engines);
Command reduce_command(const engines::Registry& engines);
Command triage_command(const engines::Registry& engines);
Command replay_command();
Command aot_command();
Command asm_command();
Command disasm_command();
Command verify_command();
Command merge_command();
Command report_command();
// These two are in the library jit_commands.
Command inspect_command();
Command selftest_command(const engines::Registry& engines);

}  // namespace cilfuzz::cli
