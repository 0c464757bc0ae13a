#include "oracles/engines/outside/own_conventions.hpp"

#include "oracles/engines/outside/ending.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::engines {
namespace {

using verdict::Outcome;

/// "cilfuzz: FILE: assertion: REASON"
bool read_failure(verdict::Observation& run, std::string_view messages) {
  const std::string_view line = line_after(messages, "cilfuzz: ").value_or("");
  const std::string_view ending = line_after(line, ": ").value_or("");
  for (const Outcome outcome : {Outcome::Fault, Outcome::Assertion, Outcome::Crash, Outcome::Hang}) {
    if (!ending.starts_with(std::string(name_of(outcome)) + ": ")) continue;
    run.outcome = outcome;
    run.reason = *line_after(ending, ": ");
    // What comes before the rule, and after it, says where it was broken.
    constexpr std::string_view kRule = "breaks the rule that ";
    const std::string_view rule = line_after(run.reason, kRule).value_or(run.reason);
    if (outcome == Outcome::Assertion)
      run.breakage.assertion = without_numbers(rule.substr(0, rule.find(": ")));
    return true;
  }
  return false;
}

}  // namespace

Conventions own_conventions() { return {.read_failure = read_failure}; }

}  // namespace cilfuzz::engines
