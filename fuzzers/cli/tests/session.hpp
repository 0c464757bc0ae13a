// The built command as a user meets it: from a shell, in a folder of its own.
#pragma once

#include <string>
#include <string_view>

#include <gmock/gmock.h>

#include "reference-runtime/formats/tests/scratch.hpp"

namespace cilfuzz::cli {

struct Transcript {
  int exit_code = 0;  ///< Above 128 for a signal, as in a shell.
  std::string output;
  std::string errors;
};

void PrintTo(const Transcript& transcript, std::ostream* out);

/// Nothing but one line on standard error, "cilfuzz: ...", that holds `cause`.
testing::Matcher<const Transcript&> is_refused(int exit_code, const std::string& cause);
testing::Matcher<const Transcript&> ends_with_code(int exit_code,
                                                   const testing::Matcher<std::string>& output);

/// The value at a JSON pointer such as "/files/0/verdict": a string as it is, and anything else as JSON.
/// Throws unless `document` is one JSON value that has it.
std::string json_at(const std::string& document, const std::string& pointer);

class Session : public testing::Test {
 protected:
  /// Runs a shell command, with `cilfuzz` on its PATH.
  Transcript shell(const std::string& command) const;
  void write(const std::string& name, std::string_view content) const;
  std::string read(const std::string& name) const;

  /// Hidden ones too, one to a line.
  std::string files() const {
    return shell("find . -type f ! -name .output | cut -c3- | LC_ALL=C sort").output;
  }

  formats::ScratchFolder folder_;
};

/// A command in a process group of its own, for tests that signal it or give it a terminal.
class Running {
 public:
  enum class Errors : uint8_t { ToPipe, ToTerminal };
  static constexpr uint16_t kTerminalWidth = 40;

  Running(const formats::ScratchFolder& folder, const std::string& command, Errors errors = Errors::ToPipe);
  ~Running();
  Running(const Running&) = delete;
  Running& operator=(const Running&) = delete;

  /// Reads standard error until it holds `text`, or ends.
  void wait_for(std::string_view text);
  void signal_group(int signal) const;
  void signal_leader(int signal) const;
  /// Returns only when every process that inherited its standard error is gone.
  Transcript finish();

 private:
  bool read_more();

  std::string output_path_;
  int errors_descriptor_ = -1;
  int process_ = 0;
  std::string errors_;
};

}  // namespace cilfuzz::cli
