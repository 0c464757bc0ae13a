#include "oracles/verdict/observation.hpp"

#include <fmt/core.h>

#include "oracles/verdict/text.hpp"

namespace cilfuzz::verdict {

std::string_view name_of(Outcome outcome) {
  switch (outcome) {
    case Outcome::Exited: return "exited";
    case Outcome::UnhandledException: return "unhandled-exception";
    case Outcome::Unsupported: return "unsupported";
    case Outcome::LimitExceeded: return "limit";
    case Outcome::OutOfSteps: return "out-of-steps";
    case Outcome::Fault: return "fault";
    case Outcome::Assertion: return "assertion";
    case Outcome::Crash: return "crash";
    case Outcome::Hang: break;
  }
  return "hang";
}

std::string Observation::ending() const {
  switch (outcome) {
    case Outcome::Exited: return fmt::format("exit code {}", exit_code);
    case Outcome::UnhandledException: return "unhandled " + (exception.empty() ? "exception" : exception);
    case Outcome::OutOfSteps: return one_line(reason);
    default: return fmt::format("{}: {}", name_of(outcome), one_line(reason));
  }
}

std::string Observation::details(std::string_view indent) const {
  std::string text;
  for (const std::string& frame : stack) text += fmt::format("{}at {}\n", indent, one_line(frame));
  for (const std::string_view line : split(report, '\n')) {
    if (!line.empty()) text += fmt::format("{}{}\n", indent, line);
  }
  return text;
}

}  // namespace cilfuzz::verdict
