#include "oracles/engines/outside/ending.hpp"

#include <algorithm>
#include <csignal>
#include <utility>

#include "reference-runtime/support/text.hpp"

namespace cilfuzz::engines {
namespace {

using namespace verdict;
using external::Completion;
using Cause = Completion::Cause;

constexpr int kUnsupported = 125;

std::string_view first_line(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  return text.substr(0, text.find_first_of("\r\n"));
}

/// Moves them from standard output to where they belong.
void separate_last_words(Completion& completion, std::span<const Conventions> conventions) {
  size_t start = completion.output.size();
  for (const Conventions& kind : conventions) {
    for (const std::string_view opening : kind.last_words)
      start = std::min(start, completion.output.find(opening));
  }
  completion.error_output.insert(0, completion.output, start);
  completion.output.resize(start);
}

/// The name of an assembly of the framework that could not be loaded. It may be that of an inner exception.
std::optional<std::string_view> missing_framework_assembly(std::string_view messages) {
  const std::string_view rest = line_after(messages, "Could not load file or assembly '").value_or("");
  const std::string_view family = rest.substr(0, rest.find_first_of(".,'"));
  if (family != "System" && family != "Microsoft" && family != "netstandard") return std::nullopt;
  return rest.substr(0, std::min(rest.find(", Culture"), rest.find('\'')));
}

/// The name of a method of the framework that the runtime lacks, as an older release may.
std::optional<std::string_view> missing_framework_method(std::string_view messages) {
  if (const auto method = line_after(messages, "MissingMethodException: Method not found: ")) {
    const std::string_view head = method->substr(0, method->find('('));
    const std::string_view name = head.substr(head.rfind(' ') + 1);
    if (name.starts_with("System.")) return name;
  }
  return std::nullopt;
}

/// The signal that ended it, or 0.
int signal_of(const Completion& completion, View view) {
  if (completion.cause == Cause::Signalled) return completion.number;
  const int signal = completion.number - kShellSignalBase;
  return view == View::Command && signal > 0 && signal <= SIGSYS ? signal : 0;
}

void read_failure(Observation& run, Completion& completion, std::span<const Conventions> conventions) {
  const int signal = signal_of(completion, run.view);
  if (external::is_from_outside(signal)) {
    run.outcome = Outcome::LimitExceeded;
    run.reason = "killed by " + external::signal_name(signal);
    return;
  }
  if (signal != 0 || completion.number == kShellSignalBase + SIGABRT)
    separate_last_words(completion, conventions);
  for (const Conventions& kind : conventions) {
    if (kind.read_failure(run, completion.error_output)) return;
  }
  if (signal != 0) {
    set_crash(run, Breakage::Cause::Signal, signal);
  } else if (run.view == View::Command && completion.number == kUnsupported) {
    run.outcome = Outcome::Unsupported;
    run.reason = "the command " + completion.describe() + completion.complaint();
  }
}

std::string opening_of(std::string_view messages, std::span<const Conventions> conventions) {
  constexpr size_t kLines = 12;
  constexpr size_t kWidth = 200;
  for (const Conventions& kind : conventions) {
    if (!kind.end_of_report.empty()) messages = messages.substr(0, messages.find(kind.end_of_report));
  }
  std::vector<std::string> lines;
  for (const std::string_view line : split(messages, '\n')) {
    if (line.find_first_not_of("= \t\r") != std::string_view::npos && lines.size() < kLines)
      lines.push_back(one_line(first_line(line).substr(0, kWidth)));
  }
  return join(lines, "\n");
}

}  // namespace

Observation observation_of(Completion completion, View view, std::span<const Conventions> conventions) {
  Observation run{.view = view};
  if (completion.cause != Cause::Exited && is_dying(completion, conventions))
    std::tie(completion.cause, completion.number) = std::pair(Cause::Signalled, SIGABRT);
  switch (completion.cause) {
    case Cause::Exited: run.exit_code = completion.number; break;
    case Cause::Signalled: break;
    case Cause::TimedOut: run.outcome = Outcome::Hang; break;
    case Cause::OutOfMemory: set_crash(run, Breakage::Cause::Memory); break;
    case Cause::Flooded: run.outcome = Outcome::OutOfSteps; break;
    case Cause::Stopped: run.outcome = Outcome::LimitExceeded;
  }
  if (!run.finished()) {
    run.reason = completion.describe();
  } else if (!completion.succeeded()) {
    read_failure(run, completion, conventions);
  }
  run.output = std::move(completion.output);
  run.report = opening_of(completion.error_output, conventions);
  return run;
}

Observation observation_of_step(const std::string& name, Completion completion,
                                std::span<const Conventions> conventions) {
  const std::string how = completion.describe();
  // Nothing that a tool prints is the program's output.
  completion.error_output += std::exchange(completion.output, {});
  Observation run = observation_of(std::move(completion), View::Command, conventions);
  if (run.finished()) {
    set_crash(run, Breakage::Cause::Exit);
    run.exception.clear();
    run.reason = how;
  }
  run.breakage.stage = name;
  run.reason += " in the step " + one_line(name);
  return run;
}

bool is_dying(const Completion& completion, std::span<const Conventions> conventions) {
  return std::any_of(conventions.begin(), conventions.end(), [&](const Conventions& kind) {
    return !kind.end_of_report.empty() &&
           (completion.error_output.find(kind.end_of_report) != std::string::npos ||
            completion.output.find(kind.end_of_report) != std::string::npos);
  });
}

std::optional<std::string_view> line_after(std::string_view text, std::string_view marker) {
  const size_t found = text.find(marker);
  if (found == std::string_view::npos) return std::nullopt;
  return first_line(text.substr(found + marker.size()));
}

void read_exception(Observation& run, std::string_view line, std::string_view messages) {
  if (const auto assembly = missing_framework_assembly(messages)) {
    run.outcome = Outcome::Unsupported;
    run.reason = "the runtime has no assembly " + std::string(*assembly);
    return;
  }
  if (const auto method = missing_framework_method(messages)) {
    run.outcome = Outcome::Unsupported;
    run.reason = "the runtime has no " + std::string(*method);
    return;
  }
  const std::string_view name = line.substr(0, line.find(':'));
  run.outcome = Outcome::UnhandledException;
  run.reason = first_line(line.substr(std::min(name.size() + 1, line.size())));
  if (name.find(' ') == std::string_view::npos) run.exception = name;
}

void set_crash(Observation& run, Breakage::Cause cause, int signal) {
  run.outcome = Outcome::Crash;
  run.breakage = {cause, signal};
  if (cause == Breakage::Cause::Signal) run.reason = "killed by " + external::signal_name(signal);
  if (cause == Breakage::Cause::AccessViolation) run.reason = "access violation";
  if (cause == Breakage::Cause::StackOverflow) run.reason = "stack overflow";
}

}  // namespace cilfuzz::engines
