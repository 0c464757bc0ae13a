#include "oracles/compare/verdict.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "oracles/compare/regression.hpp"

namespace cilfuzz::compare {
namespace {

/// Why a difference between these two runs would prove nothing, if it would not.
std::string excuse(const Reference& reference, const Runtime& engine, const Observation& actual) {
  // Whichever result the standard allows, a failed check of the engine's own is none of them.
  if (actual.outcome == Outcome::Assertion) return {};
  if (reference.expected.observed_collector || actual.observed_collector)
    return "the runs differ, but the program saw when the collector ran";
  const bool both_follow_open_rules = engine.follows_open_rules && reference.expected.view == View::Whole;
  if (!both_follow_open_rules && !reference.open_behaviour.empty())
    return "the runs differ, but on open behaviour: " + reference.open_behaviour.front().text;
  return {};
}

void weigh_alone(Verdict& verdict, const Observation& expected) {
  const Observation& actual = verdict.actual;
  // A shell gives the same exit codes for a program that was killed from outside.
  const bool only_seems_killed = actual.view == View::Command && expected.outcome == Outcome::Exited &&
                                 actual.exit_code != 0 && actual.exit_code == expected.exit_code &&
                                 actual.output == expected.output;
  if (only_seems_killed) return;
  if (verdict.actual.gave_up()) {
    verdict.doubt = verdict.actual.ending();
  } else {
    verdict.difference = find_difference(expected, verdict.actual);
  }
}

void weigh_against_baseline(Verdict& verdict, const Observation& expected) {
  const Observation& before = verdict.baseline->actual;
  const Observation& now = verdict.actual;
  weigh_alone(verdict, expected);
  if (now.outcome == Outcome::LimitExceeded) return;
  const bool is_wrong = verdict.conclusion() != Conclusion::Agrees;
  if (before.outcome == Outcome::LimitExceeded ||
      (before.gave_up() && before.output.empty() && !now.gave_up())) {
    if (is_wrong) verdict.doubt = "the baseline: " + before.ending();
    verdict.difference.reset();
    return;
  }
  verdict.difference = find_regression(expected, before, now);
  verdict.has_fix = find_regression(expected, now, before).has_value();
  // Two that refuse a program part of the way through have been compared as far as that.
  if (verdict.difference || !now.output.empty()) verdict.doubt.clear();
  verdict.has_old_failure = is_wrong && verdict.conclusion() == Conclusion::Agrees;
}

}  // namespace

std::string_view name_of(Conclusion conclusion) {
  switch (conclusion) {
    case Conclusion::Agrees: return "agrees";
    case Conclusion::Inconclusive: return "inconclusive";
    case Conclusion::Differs: break;
  }
  return "differs";
}

Conclusion Verdict::conclusion() const {
  if (difference) return Conclusion::Differs;
  return doubt.empty() ? Conclusion::Agrees : Conclusion::Inconclusive;
}

Conclusion Comparison::conclusion() const {
  Conclusion weightiest = doubt.empty() ? Conclusion::Agrees : Conclusion::Inconclusive;
  for (const Verdict& verdict : verdicts) weightiest = std::max(weightiest, verdict.conclusion());
  return weightiest;
}

std::string Comparison::first_doubt() const {
  for (const Verdict& verdict : verdicts) {
    if (!verdict.doubt.empty()) return fmt::format("{}: {}", verdict.engine.to_string(), verdict.doubt);
  }
  return doubt;
}

Verdict weigh(const Reference& reference, const Runtime& engine, Observation actual,
              std::optional<SecondRun> baseline) {
  Verdict verdict{.engine = engine.spec,
                  .family = engine.family,
                  .version = engine.version.description,
                  .actual = std::move(actual),
                  .baseline = std::move(baseline)};
  verdict.baseline ? weigh_against_baseline(verdict, reference.expected)
                   : weigh_alone(verdict, reference.expected);
  if (verdict.difference) verdict.doubt = excuse(reference, engine, verdict.actual);
  if (!verdict.doubt.empty()) verdict.difference.reset();
  return verdict;
}

void weigh_emulated(Verdict& verdict, SecondRun emulated) {
  if (!emulated.actual.gave_up() && !end_alike(verdict.actual, emulated.actual))
    verdict.difference->kind = DifferenceKind::Machine;
  verdict.emulated = std::move(emulated);
}

Verdict failure_of(std::string_view name, Observation broken) {
  const Difference difference = breakage_of(broken);
  return {.engine = {std::string(name)},
          .family = std::string(name),
          .actual = std::move(broken),
          .difference = difference};
}

}  // namespace cilfuzz::compare
