#include "fuzzers/cli/tests/session.hpp"

#include <array>
#include <csignal>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <pty.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "oracles/external/command.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

using external::shell_quoted;
using testing::Field;

/// The end to read, and the end to write.
std::array<int, 2> open_stream(Running::Errors kind) {
  std::array<int, 2> ends{};
  const winsize size{.ws_row = 24, .ws_col = Running::kTerminalWidth};
  const int status = kind == Running::Errors::ToPipe ? pipe(ends.data())
                                                     : openpty(&ends[0], &ends[1], nullptr, nullptr, &size);
  ensure(status == 0, "a test can open a pipe or a terminal");
  return ends;
}

}  // namespace

void PrintTo(const Transcript& transcript, std::ostream* out) {
  constexpr size_t kShown = 4000;
  *out << fmt::format("exit code {}\n--- output\n{}--- errors\n{}", transcript.exit_code,
                      transcript.output.substr(0, kShown), transcript.errors.substr(0, kShown));
}

testing::Matcher<const Transcript&> is_refused(int exit_code, const std::string& cause) {
  return testing::AllOf(ends_with_code(exit_code, ""),
                        Field("errors", &Transcript::errors, testing::MatchesRegex("cilfuzz: [^\n]+\n")),
                        Field("errors", &Transcript::errors, testing::HasSubstr(cause)));
}

testing::Matcher<const Transcript&> ends_with_code(int exit_code,
                                                   const testing::Matcher<std::string>& output) {
  return testing::AllOf(Field("exit_code", &Transcript::exit_code, exit_code),
                        Field("output", &Transcript::output, output));
}

std::string json_at(const std::string& document, const std::string& pointer) {
  const nlohmann::json value = nlohmann::json::parse(document).at(nlohmann::json::json_pointer(pointer));
  return value.is_string() ? value.get<std::string>() : value.dump();
}

Transcript Session::shell(const std::string& command) const { return Running(folder_, command).finish(); }

void Session::write(const std::string& name, std::string_view content) const {
  formats::write_file_atomically(folder_ / name, content);
}

std::string Session::read(const std::string& name) const { return formats::read_file(folder_ / name); }

Running::Running(const formats::ScratchFolder& folder, const std::string& command, Errors errors)
    : output_path_(folder / ".output") {
  const std::string script = fmt::format(
      "cd {} && exec </dev/null >{} && export TERM=xterm PATH={}:\"$PATH\" || exit\n{}",
      shell_quoted(folder / "."), shell_quoted(output_path_), shell_quoted(CILFUZZ_FOLDER), command);
  const std::array<int, 2> ends = open_stream(errors);
  process_ = fork();
  ensure(process_ >= 0, "a test can start a shell");
  if (process_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setpgid(0, 0);
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGHUP, SIG_DFL);
    dup2(ends[1], STDERR_FILENO);
    for (const int end : ends) close(end);
    execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
    _exit(127);
  }
  close(ends[1]);
  errors_descriptor_ = ends[0];
}

Running::~Running() {
  if (process_ != 0) {
    signal_group(SIGKILL);
    waitpid(process_, nullptr, 0);
  }
  close(errors_descriptor_);
}

void Running::wait_for(std::string_view text) {
  while (errors_.find(text) == std::string::npos && read_more()) {
  }
}

void Running::signal_group(int signal) const { kill(-process_, signal); }

void Running::signal_leader(int signal) const { kill(process_, signal); }

Transcript Running::finish() {
  while (read_more()) {
  }
  int status = 0;
  waitpid(std::exchange(process_, 0), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), formats::read_file(output_path_),
          errors_};
}

bool Running::read_more() {
  std::array<char, 4096> buffer;
  const ssize_t size = ::read(errors_descriptor_, buffer.data(), buffer.size());
  if (size > 0) errors_.append(buffer.data(), static_cast<size_t>(size));
  return size > 0;
}

}  // namespace cilfuzz::cli
