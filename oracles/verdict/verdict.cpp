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
  return fmt::format("{} {}: {}", EngineSpec::parse(engine).name, name_of(difference->kind),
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
  const Outcome outcome = verdict.actual.outcome;
  if (outcome == Outcome::Unsupported || outcome == Outcome::LimitExceeded) {
    verdict.doubt = verdict.actual.ending();
  } else if (auto difference = find_difference(reference.expected, verdict.actual)) {
    verdict.doubt = excuse(reference, follows_open_rules, verdict.actual);
    if (verdict.doubt.empty()) verdict.difference = std::move(difference);
  }
  return verdict;
}

}  // namespace cilfuzz::verdict
