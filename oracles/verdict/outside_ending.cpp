#include "oracles/verdict/outside_ending.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <optional>
#include <utility>

#include "oracles/external/resident.hpp"
#include "oracles/verdict/text.hpp"

namespace cilfuzz::verdict {
namespace {

using Cause = external::Completion::Cause;

constexpr int kUnsupported = 125;
constexpr int kShellSignalBase = 128;  // A shell whose command was killed exits with this plus the signal.

/// How .NET refuses varargs, and how it refused methods with code in interfaces before version 3.
constexpr std::array<std::string_view, 3> kRefusals{"calling convention not supported",
                                                    "method in an interface", "Interface Method."};

std::string_view first_line(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  return text.substr(0, text.find_first_of("\r\n"));
}

/// The first line that is not blank, after the marker or from it on.
std::optional<std::string_view> line_after(std::string_view text, std::string_view marker,
                                           bool with_marker = false) {
  const size_t found = text.find(marker);
  if (found == std::string_view::npos) return std::nullopt;
  return first_line(text.substr(found + (with_marker ? 0 : marker.size())));
}

/// Mono writes its last words to standard output. This moves them to where they belong.
void separate_last_words(external::Completion& completion) {
  size_t start = completion.output.size();
  for (const std::string_view opening :
       {"* Assertion", "\n=========================================================", "Stacktrace:\n"})
    start = std::min(start, completion.output.find(opening));
  completion.error_output.insert(0, completion.output, start);
  completion.output.resize(start);
}

std::optional<std::string> assertion_in(std::string_view messages) {
  // A checked JIT: "Assert failure(PID 7 [0x7], Thread: 7 [0x7]): Assertion failed 'x' in 'M()' during
  // 'Phase' (IL size 9)"
  if (const auto line = line_after(messages, "Assert failure(")) {
    std::string text(line->substr(std::min(line->find("): "), line->size() - 3) + 3));
    text.erase(std::min(text.rfind(" (IL size"), text.size()));
    const size_t method = text.rfind("' in '");
    if (method != std::string::npos)
      text.erase(method + 1, std::min(text.rfind(" during '"), text.size()) - method - 1);
    return text;
  }
  for (const std::string_view marker : {"* Assertion", "* Error", "** ERROR"}) {
    if (const auto line = line_after(messages, marker, true)) {
      std::string text(line->substr(line->find(' ') + 1));
      std::replace(text.begin(), text.end(), '`', '\'');
      return text;
    }
  }
  return std::nullopt;
}

/// "System.OverflowException: Arithmetic operation resulted in an overflow."
std::optional<std::string_view> exception_in(std::string_view messages) {
  const auto line = line_after(messages, "Unhandled exception.");
  return line ? line : line_after(messages, "Unhandled Exception:");
}

void read_exception(Observation& run, std::string_view line) {
  const std::string_view name = line.substr(0, line.find(':'));
  run.outcome = Outcome::UnhandledException;
  run.reason = first_line(line.substr(std::min(name.size() + 1, line.size())));
  if (name.find(' ') == std::string_view::npos) run.exception = name;
  // These are how CoreCLR and Mono word what others would call a crash.
  if (name == "System.AccessViolationException" || name == "StackOverflowException") {
    run.outcome = Outcome::Crash;
    run.reason = std::exchange(run.exception, {});
  } else if (std::any_of(kRefusals.begin(), kRefusals.end(), [&](std::string_view words) {
               return run.reason.find(words) != std::string::npos;
             })) {
    run.outcome = Outcome::Unsupported;
  }
}

void read_failure(Observation& run, const external::Completion& completion) {
  const std::string& messages = completion.error_output;
  const int signal =
      completion.cause == Cause::Signalled ? completion.number : completion.number - kShellSignalBase;
  const bool was_signalled =
      completion.cause == Cause::Signalled || (run.view == View::Command && signal > 0 && signal <= SIGSYS);
  if (auto assertion = assertion_in(messages)) {
    run.outcome = Outcome::Assertion;
    run.reason = std::move(*assertion);
  } else if (const auto exception = exception_in(messages)) {
    read_exception(run, *exception);
  } else if (was_signalled) {
    // No bug raises SIGKILL. Mono catches a signal, names it, and aborts.
    const std::string_view caught = line_after(messages, "Got a SIG", true).value_or("").substr(0, 20);
    run.outcome = signal == SIGKILL ? Outcome::LimitExceeded : Outcome::Crash;
    run.reason =
        "killed by " + (caught.empty() ? external::signal_name(signal) : std::string(split(caught, ' ')[2]));
  } else if (run.view == View::Command && completion.number == kUnsupported) {
    run.outcome = Outcome::Unsupported;
    run.reason = "the command " + completion.describe() + completion.complaint();
  }
}

std::string opening_of(std::string_view messages) {
  constexpr size_t kLines = 12;
  constexpr size_t kWidth = 200;
  std::vector<std::string> lines;
  for (std::string_view line : split(messages, '\n')) {
    if (line.find("Native stacktrace:") != std::string_view::npos) break;  // Only addresses follow.
    if (line.find_first_not_of("= \t\r") != std::string_view::npos && lines.size() < kLines)
      lines.push_back(one_line(first_line(line).substr(0, kWidth)));
  }
  return join(lines, "\n");
}

}  // namespace

Observation observation_of(external::Completion completion, View view) {
  Observation run{.view = view};
  if (completion.cause != Cause::Exited && external::is_dying(completion))
    std::tie(completion.cause, completion.number) = std::pair(Cause::Signalled, SIGABRT);
  switch (completion.cause) {
    case Cause::Exited: run.exit_code = completion.number; break;
    case Cause::Signalled: separate_last_words(completion); break;
    case Cause::TimedOut: run.outcome = Outcome::Hang; break;
    case Cause::OutOfMemory: run.outcome = Outcome::Crash; break;
    case Cause::Flooded: run.outcome = Outcome::OutOfSteps; break;
    case Cause::Stopped: run.outcome = Outcome::LimitExceeded;
  }
  if (!run.finished()) {
    run.reason = completion.describe();
  } else if (!completion.succeeded()) {
    if (completion.number == kShellSignalBase + SIGABRT) separate_last_words(completion);
    read_failure(run, completion);
  }
  run.output = std::move(completion.output);
  run.report = opening_of(completion.error_output);
  return run;
}

}  // namespace cilfuzz::verdict
