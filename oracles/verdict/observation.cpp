#include "oracles/verdict/observation.hpp"

#include <csignal>

#include <fmt/core.h>

#include "oracles/external/process.hpp"
#include "oracles/workers/wire.hpp"
#include "reference-runtime/support/text.hpp"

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

std::string_view name_of(Breakage::Cause cause) {
  switch (cause) {
    case Breakage::Cause::None: return "none";
    case Breakage::Cause::Signal: return "signal";
    case Breakage::Cause::Exit: return "exit";
    case Breakage::Cause::Memory: return "memory";
    case Breakage::Cause::AccessViolation: return "access-violation";
    case Breakage::Cause::StackOverflow: break;
  }
  return "stack-overflow";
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

Observation observation_of(const workers::Death& death, Seconds backstop) {
  using Cause = Breakage::Cause;
  Observation run{.outcome = Outcome::Crash,
                  .breakage = {.stage = death.place.stage},
                  .method = death.place.method,
                  .reason = death.describe()};
  switch (death.cause) {
    case workers::Death::Cause::Signal:
      run.breakage.cause = Cause::Signal;
      run.breakage.signal = death.number;
      if (external::is_from_outside(death.number)) run.outcome = Outcome::LimitExceeded;
      break;
    case workers::Death::Cause::Exit: run.breakage.cause = Cause::Exit; break;
    case workers::Death::Cause::Memory: run.breakage.cause = Cause::Memory; break;
    case workers::Death::Cause::Hang:
      run.outcome = death.allowance >= backstop ? Outcome::LimitExceeded : Outcome::Hang;
  }
  return run;
}

Observation observation_of(const workers::Reply& reply, Seconds backstop) {
  const auto* death = std::get_if<workers::Death>(&reply);
  if (death == nullptr) return workers::wire::decode<Observation>(std::get<std::string>(reply));
  // The worker printed on our behalf, so a reader that has gone away ends us as it would any other command.
  if (death->cause == workers::Death::Cause::Signal && death->number == SIGPIPE) std::raise(SIGPIPE);
  return observation_of(*death, backstop);
}

}  // namespace cilfuzz::verdict
