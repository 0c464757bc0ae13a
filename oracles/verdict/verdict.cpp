#include "oracles/verdict/verdict.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace cilfuzz::verdict {
namespace {

/// Why a difference between these two runs would prove nothing, if it would not.
std::string excuse(const Reference& reference, bool follows_open_rules, const Observation& actual) {
  if (reference.expected.observed_collector || actual.observed_collector) {
    return "the runs differ, but the program saw when the collector ran";
  }
  if (!follows_open_rules && !reference.open_behaviour.empty()) {
    return "the runs differ, but on open behaviour: " + reference.open_behaviour.front();
  }
  return {};
}

bool gave_up(const Observation& run) {
  return run.outcome == Outcome::Unsupported || run.outcome == Outcome::LimitExceeded;
}

std::string explain_replay(const Verdict& verdict, const Reference& reference) {
  const Observation& expected = reference.expected;
  const auto& [engine, actual] = *verdict.replay;
  const std::string opening = fmt::format("  replayed under Unicorn, {}", engine);
  if (gave_up(actual)) return fmt::format("{} is inconclusive: {}\n", opening, actual.ending());
  if (verdict.difference->kind != DifferenceKind::Machine) return opening + " fails in the same way\n";
  const std::optional<Difference> difference = find_difference(expected, actual);
  if (!difference) return fmt::format("{} agrees with {}\n", opening, reference.engine);
  return fmt::format("{} fails in another way:\n{}", opening,
                     explain(*difference, expected, actual, engine, reference.engine));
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

std::string Verdict::signature() const {
  return fmt::format("{} {}: {}", EngineSpec::parse(engine).family(), name_of(difference->kind),
                     difference->shape);
}

Conclusion Comparison::conclusion() const {
  Conclusion weightiest = doubt.empty() ? Conclusion::Agrees : Conclusion::Inconclusive;
  for (const Verdict& verdict : verdicts) weightiest = std::max(weightiest, verdict.conclusion());
  return weightiest;
}

std::string Comparison::first_doubt() const {
  for (const Verdict& verdict : verdicts) {
    if (!verdict.doubt.empty()) return fmt::format("{}: {}", verdict.engine, verdict.doubt);
  }
  return doubt;
}

Verdict weigh(const Reference& reference, std::string engine, bool follows_open_rules, Observation actual) {
  Verdict verdict{.engine = std::move(engine), .actual = std::move(actual)};
  if (gave_up(verdict.actual)) {
    verdict.doubt = verdict.actual.ending();
  } else if (auto difference = find_difference(reference.expected, verdict.actual)) {
    verdict.doubt = excuse(reference, follows_open_rules, verdict.actual);
    if (verdict.doubt.empty()) verdict.difference = std::move(difference);
  }
  return verdict;
}

void weigh_replay(Verdict& verdict, const Reference& reference, Replay replay) {
  if (!gave_up(replay.actual) && !end_alike(verdict.actual, replay.actual)) {
    const std::optional<Difference> emulated = find_difference(reference.expected, replay.actual);
    Difference& difference = *verdict.difference;
    difference.shape = fmt::format("{} on the CPU, {} under Unicorn", name_of(difference.kind),
                                   emulated ? name_of(emulated->kind) : "right");
    difference.kind = DifferenceKind::Machine;
  }
  verdict.replay = std::move(replay);
}

std::string explain(const Verdict& verdict, const Reference& reference) {
  // A runtime's path, or a command, would push the lines apart.
  const bool is_outside = verdict.actual.view != View::Whole && reference.engine == kOracleName;
  return explain(*verdict.difference, reference.expected, verdict.actual,
                 is_outside ? EngineSpec::parse(verdict.engine).family() : verdict.engine, reference.engine) +
         (verdict.replay ? explain_replay(verdict, reference) : "");
}

bool end_alike(const Observation& first, const Observation& second) {
  if (first.outcome != second.outcome) return false;
  if (first.finished()) return !find_difference(first, second);
  // One whose process died has lost output.
  return first.output.starts_with(second.output) || second.output.starts_with(first.output);
}

}  // namespace cilfuzz::verdict
