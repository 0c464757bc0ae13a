// A finding in one sentence: what goes wrong, at which instruction, and under what conditions.
#include <array>

#include <fmt/format.h>

#include "fuzzers/triage/triage.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::triage {
namespace {

using verdict::Observation;
using verdict::Outcome;

using Phrase = std::pair<std::string_view, std::string_view>;

constexpr Phrase kChecks[] = {{"System.OverflowException", "Overflow check"},
                              {"System.IndexOutOfRangeException", "Bounds check"},
                              {"System.NullReferenceException", "Null check"},
                              {"System.DivideByZeroException", "Check for division by zero"},
                              {"System.InvalidCastException", "Type check"},
                              {"System.ArrayTypeMismatchException", "Check of the element type"}};

/// By the word of the signature that calls for each.
constexpr Phrase kSettings[] = {{"loop", "in a loop"},
                                {"try", "with an exception handler"},
                                {"generic", "in generic code"},
                                {"cctor", "with a static constructor"},
                                {"interface", "through an interface"},
                                {"small", "on a small integer type"}};

std::string exception_of(const Observation& run) {
  return run.exception.empty() ? "An exception" : run.exception.substr(run.exception.rfind('.') + 1);
}

std::string wrong_ending(const Observation& expected, const Observation& actual) {
  if (expected.outcome != Outcome::UnhandledException) return exception_of(actual) + " wrongly thrown";
  if (actual.outcome == Outcome::UnhandledException)
    return fmt::format("{} thrown in place of {}", exception_of(actual), exception_of(expected));
  const Phrase* check = find_first(kChecks, [&](const Phrase& it) { return it.first == expected.exception; });
  return (check != nullptr ? std::string(check->second) : exception_of(expected)) + " lost";
}

std::string harm_of(const compare::Comparison& comparison) {
  using Kind = compare::DifferenceKind;
  const Observation& expected = comparison.reference.expected;
  const compare::Verdict& failure = comparison.verdicts.front();
  const std::string culprit = failure.actual.breakage.stage.empty() ? "Runtime" : "Compiler";
  switch (failure.difference->kind) {
    case Kind::Assertion: return "Assertion fails";
    case Kind::Crash: return culprit + " crashes";
    case Kind::Hang: return culprit + " hangs";
    case Kind::EndlessLoop: return "Loop never ends";
    case Kind::Fault: return "Compiled code faults";
    case Kind::Machine: return "Code behaves differently on the real processor";
    default: break;
  }
  const bool throws_alike =
      (expected.outcome == Outcome::UnhandledException) ==
          (failure.actual.outcome == Outcome::UnhandledException) &&
      (failure.actual.exception.empty() || failure.actual.exception == expected.exception);
  return throws_alike ? "Wrong result" : wrong_ending(expected, failure.actual);
}

bool is_cured_by(const Signature& signature, Rewrite::Kind kind) {
  return find_first(signature.cures, [&](const Rewrite& cure) { return cure.kind == kind; }) != nullptr;
}

}  // namespace

std::string Finding::blamed_pass() const {
  const std::string pass = signature.guilty_pass();
  // With that pass off, another may do the same harm.
  return dossier.passing && !pass.empty() && !contains(dossier.cured_by, pass) ? std::string(kOptimizer)
                                                                               : pass;
}

std::string Finding::title() const {
  constexpr size_t kMostSettings = 2;
  std::vector parts{harm_of(comparison)};
  if (culprit) {
    parts.push_back(fmt::format("for {}", culprit->mnemonic));
    if (is_cured_by(signature, Rewrite::Kind::Convert)) {
      parts.emplace_back("with an implicit conversion");
    } else if (is_cured_by(signature, Rewrite::Kind::HideConstant)) {
      parts.emplace_back("with a constant operand");
    }
  }
  std::vector<std::string_view> settings;
  for (const auto& [word, phrase] : kSettings) {
    if (contains(signature.operations, word) && settings.size() < kMostSettings) settings.push_back(phrase);
  }
  parts.insert(parts.end(), settings.begin(), settings.end());
  if (!signature.mode.empty()) parts.push_back("in the mode " + signature.mode);
  if (const std::string pass = blamed_pass(); !pass.empty() && pass != signature.mode)
    parts.push_back(pass == kOptimizer || (signature.has_broad_switch && signature.mode.empty() &&
                                           is_cured_by(signature, Rewrite::Kind::NoOptimization))
                        ? "when optimised"
                        : "when " + pass + " is on");
  if (signature.stability == Stability::AfterOthers) parts.emplace_back("after another program has run");
  if (signature.stability == Stability::Flaky) parts.emplace_back("in some runs");
  return join(parts, " ") + (signature.message.empty() ? "" : ": " + signature.message);
}

}  // namespace cilfuzz::triage
