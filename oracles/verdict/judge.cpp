#include "oracles/verdict/judge.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "oracles/verdict/runtime_engines.hpp"

namespace cilfuzz::verdict {
namespace {

// The numbers by which the breadcrumb knows the runs of one comparison.
constexpr uint32_t kOracleRun = 0;
constexpr uint32_t kCheckingRun = 1;
constexpr uint32_t kFirstEngineRun = 2;
constexpr uint32_t kRunsOfEachEngine = 2;  // Its own, and a replay.

const Death* death_in(std::span<const Death> deaths, uint32_t run) {
  for (const Death& death : deaths) {
    if (death.place.run == run) return &death;
  }
  return nullptr;
}

std::vector<std::string> describe_all(const std::vector<interpreter::Mark>& marks) {
  std::vector<std::string> lines;
  for (const interpreter::Mark& mark : marks) lines.push_back(describe(mark));
  return lines;
}

std::string describe_violation(const interpreter::Mark& mark) {
  const bool undefined = info(mark.rule).standing == interpreter::Standing::Undefined;
  return fmt::format("{} behaviour: {}", undefined ? "undefined" : "indeterminate", describe(mark));
}

void cast_doubt(Comparison& comparison, std::string doubt) {
  comparison.doubt = std::move(doubt);
  comparison.verdicts.clear();
}

void blame_oracle(Comparison& comparison, const Observation& broken) {
  comparison.verdicts = {{std::string(kOracleName), broken, breakage_of(broken)}};
}

}  // namespace

Judge::Judge(JudgeOptions options, Breadcrumb& breadcrumb)
    : options_(std::move(options)), breadcrumb_(breadcrumb) {}

template <class Run>
Observation Judge::supervised(const Case& subject, uint32_t run, Seconds allowance, const Run& body) {
  if (const Death* death = death_in(subject.deaths, run)) return observation_of(*death, options_.limits);
  breadcrumb_.begin_run(run, std::min(allowance, options_.limits.cpu_time));
  Observation observation = body();
  breadcrumb_.end_run();
  return observation;
}

Comparison Judge::compare(const Case& subject) {
  const auto start = std::chrono::steady_clock::now();
  Comparison comparison{.reference = consult_oracle(subject)};
  const Seconds oracle_time = std::chrono::steady_clock::now() - start;

  const Observation& expected = comparison.reference.expected;
  if (expected.broke()) {
    if (check(subject, comparison)) blame_oracle(comparison, expected);
    return comparison;
  }
  if (!expected.finished()) {
    cast_doubt(comparison, fmt::format("{}: {}", kOracleName, expected.ending()));
    return comparison;
  }
  if (options_.always_check && !check(subject, comparison)) return comparison;

  Budget budget = budget_for(subject.program, comparison.reference.steps, oracle_time);
  budget.compilation = compilation_allowance(subject.program, options_.limits);
  for (size_t index = 0; index < subject.engines.size(); ++index) {
    comparison.verdicts.push_back(try_engine(subject, index, comparison.reference, budget));
  }
  if (!options_.always_check && !subject.is_known_well_defined &&
      comparison.conclusion() == Conclusion::Differs)
    check(subject, comparison);
  return comparison;
}

Reference Judge::consult_oracle(const Case& subject) {
  Reference reference;
  coverage_.clear();
  const uint64_t step_limit = std::min(subject.steps, options_.limits.steps);
  oracle_.set_options({.step_limit = step_limit, .coverage = options_.coverage});
  reference.expected = supervised(subject, kOracleRun, kNoTimeLimit, [&] {
    vm::RunResult result = vm::run_program(oracle_.vm(), subject.program, subject.options);
    reference.steps = oracle_.steps();
    reference.open_behaviour = describe_all(oracle_.open_behaviour());
    reference.de_facto_behaviour = describe_all(oracle_.de_facto_behaviour());
    if (options_.coverage) coverage_ = oracle_.coverage();
    return observation_of(std::move(result), reference.steps >= step_limit);
  });
  return reference;
}

Verdict Judge::try_engine(const Case& subject, size_t index, const Reference& reference, Budget budget) {
  const EngineSpec& spec = subject.engines[index];
  const uint32_t run = kFirstEngineRun + kRunsOfEachEngine * static_cast<uint32_t>(index);
  Verdict verdict = weigh(reference, spec.to_string(), type_of(spec).follows_open_rules,
                          run_engine(subject, run, spec, budget));
  if (verdict.difference && spec.has(kNativeOption)) {
    const EngineSpec emulated = spec.without(kNativeOption);
    weigh_replay(verdict, reference, {emulated.to_string(), run_engine(subject, run + 1, emulated, budget)});
  }
  return verdict;
}

Observation Judge::run_engine(const Case& subject, uint32_t run, const EngineSpec& spec, Budget budget) {
  // Under stress a run takes time in proportion to its heap at every allocation, which steps do not foretell.
  if (spec.has(kGcStressOption)) budget.cpu_time = kNoTimeLimit;
  // An engine that stops itself can say more than a killed one, so it gets the chance.
  const Seconds allowance = budget.cpu_time + Seconds(2);
  return supervised(subject, run, allowance, [&] {
    const EngineType& type = type_of(spec);
    std::unique_ptr<Engine>& engine = engines_[&type];
    if (!engine) {
      engine = type.create(breadcrumb_);
      engine->set_feedback(options_.feedback);
    }
    return engine->run(spec, subject.program, subject.options, budget);
  });
}

bool Judge::check(const Case& subject, Comparison& comparison) {
  Reference& reference = comparison.reference;
  std::optional<interpreter::Mark> violation;
  const Observation checked = supervised(subject, kCheckingRun, kNoTimeLimit, [&] {
    interpreter::Judgement judgement = oracle_.check(subject.program, subject.options);
    violation = std::move(judgement.violation);
    // Some rules are only noticed by the checking mode.
    if (oracle_.open_behaviour().size() > reference.open_behaviour.size()) {
      reference.open_behaviour = describe_all(oracle_.open_behaviour());
    }
    return observation_of(std::move(judgement.result), false);
  });

  if (violation) {
    cast_doubt(comparison, describe_violation(*violation));
  } else if (checked.broke()) {
    blame_oracle(comparison, checked);
  } else if (!checked.finished()) {
    cast_doubt(comparison, "the checking mode did not finish: " + checked.ending());
  } else if (reference.expected.finished() && find_difference(reference.expected, checked)) {
    cast_doubt(comparison, "indeterminate behaviour: the checking mode gives another result");
  } else {
    return true;
  }
  return false;
}

bool can_resume_after(const Death& death, std::span<const Death> earlier) {
  return death.place.run && death_in(earlier, *death.place.run) == nullptr;
}

}  // namespace cilfuzz::verdict
