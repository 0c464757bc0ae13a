#include "oracles/verdict/judge.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "oracles/verdict/runtime_engines.hpp"

namespace cilfuzz::verdict {
namespace {

// The numbers by which the breadcrumb knows the runs of one comparison.
constexpr uint32_t kOracleRun = 0;
constexpr uint32_t kCheckingRun = 1;
constexpr uint32_t kReferenceRun = 2;
constexpr uint32_t kAnticipation = 3;
constexpr uint32_t kFirstEngineRun = 4;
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
  if (!subject.upcoming.empty()) anticipate(subject);
  const auto start = std::chrono::steady_clock::now();
  Comparison comparison{.reference = consult_oracle(subject)};
  Reference& reference = comparison.reference;
  const Observation oracles = reference.expected;
  const bool has_other_reference = options_.reference != kOracleName;
  reference.is_understood = !has_other_reference || oracles.outcome != Outcome::Unsupported;
  const Budget budget = budget_after(subject.program, reference, std::chrono::steady_clock::now() - start);

  if (oracles.broke()) {
    if (check(subject, oracles, comparison)) blame_oracle(comparison, oracles);
    return comparison;
  }
  if (!oracles.finished() && reference.is_understood) {
    cast_doubt(comparison, fmt::format("{}: {}", kOracleName, oracles.ending()));
    return comparison;
  }
  if (options_.always_check && reference.is_understood && !check(subject, oracles, comparison))
    return comparison;
  if (has_other_reference && !consult_reference(subject, comparison, budget)) return comparison;

  for (size_t index = 0; index < subject.engines.size(); ++index)
    comparison.verdicts.push_back(try_engine(subject, index, reference, budget));
  if (!options_.always_check && !subject.is_known_well_defined && reference.is_understood &&
      comparison.conclusion() == Conclusion::Differs)
    check(subject, oracles, comparison);
  return comparison;
}

Budget Judge::budget_after(const cil::Module& program, const Reference& reference,
                           Seconds oracle_time) const {
  constexpr uint64_t kGuessedSteps = 10'000'000;
  constexpr size_t kSpareOutput = size_t{1} << 20;
  Budget budget = budget_for(program, reference.is_understood ? reference.steps : kGuessedSteps, oracle_time);
  budget.cpu_time *= options_.limits.patience;
  budget.compilation = compilation_allowance(program, options_.limits);
  budget.backstop = options_.limits.cpu_time;
  budget.output = reference.is_understood ? 2 * reference.expected.output.size() + kSpareOutput
                                          : vm::RunOptions().output_limit;
  budget.may_share_process = options_.sharing != Sharing::Never;
  return budget;
}

void Judge::anticipate(const Case& subject) {
  supervised(subject, kAnticipation, kNoTimeLimit, [&] {
    std::vector<const cil::Module*> programs;
    const auto add_if_it_exits = [&](const cil::Module& program) {
      oracle_.set_options({.step_limit = std::min(subject.steps, options_.limits.steps)});
      if (vm::run_program(oracle_.vm(), program, subject.options).ending == vm::Ending::Exited)
        programs.push_back(&program);
    };
    add_if_it_exits(subject.program);
    std::for_each(subject.upcoming.begin(), subject.upcoming.end(), add_if_it_exits);
    std::vector specs{EngineSpec::parse(options_.reference)};
    specs.insert(specs.end(), subject.engines.begin(), subject.engines.end());
    for (const EngineSpec& spec : specs) {
      if (batch_size(spec) > 1)
        engine_for(spec).anticipate(spec, programs, budget_after(subject.program, {}, {}));
    }
    return Observation();
  });
}

bool Judge::consult_reference(const Case& subject, Comparison& comparison, Budget budget) {
  Reference& reference = comparison.reference;
  const EngineSpec spec = EngineSpec::parse(options_.reference);
  Observation expected = run_engine(subject, kReferenceRun, spec, budget);
  if (expected.shared_process && options_.sharing == Sharing::Confirmed &&
      !(reference.is_understood && end_alike(reference.expected, expected))) {
    budget.may_share_process = false;
    expected = run_engine(subject, kReferenceRun, spec, budget);
  }
  expected.observed_collector = expected.observed_collector || reference.expected.observed_collector;
  reference.engine = options_.reference;
  reference.expected = std::move(expected);
  if (!reference.expected.finished())
    cast_doubt(comparison, fmt::format("{}: {}", reference.engine, reference.expected.ending()));
  return reference.expected.finished();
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
  const bool follows_open_rules = type_of(spec).follows_open_rules && reference.expected.view == View::Whole;
  Verdict verdict =
      weigh(reference, spec.to_string(), follows_open_rules, run_engine(subject, run, spec, budget));
  if (verdict.difference && verdict.actual.shared_process && options_.sharing == Sharing::Confirmed) {
    const std::string_view kind = name_of(verdict.difference->kind);
    budget.may_share_process = false;
    verdict =
        weigh(reference, spec.to_string(), follows_open_rules, run_engine(subject, run + 1, spec, budget));
    if (verdict.conclusion() == Conclusion::Agrees)
      verdict.doubt = fmt::format("{}, but only in a process that had run other programs", kind);
  }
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
  return supervised(subject, run, allowance,
                    [&] { return engine_for(spec).run(spec, subject.program, subject.options, budget); });
}

Engine& Judge::engine_for(const EngineSpec& spec) {
  const EngineType& type = type_of(spec);
  std::unique_ptr<Engine>& engine = engines_[&type];
  if (!engine) {
    engine = type.create(breadcrumb_);
    engine->set_feedback(options_.feedback);
  }
  return *engine;
}

bool Judge::check(const Case& subject, const Observation& unchecked, Comparison& comparison) {
  Reference& reference = comparison.reference;
  std::optional<interpreter::Mark> violation;
  const Observation checked = supervised(subject, kCheckingRun, kNoTimeLimit, [&] {
    interpreter::Judgement judgement = oracle_.check(subject.program, subject.options);
    violation = std::move(judgement.violation);
    // Some rules are only noticed by the checking mode.
    if (oracle_.open_behaviour().size() > reference.open_behaviour.size())
      reference.open_behaviour = describe_all(oracle_.open_behaviour());
    if (oracle_.de_facto_behaviour().size() > reference.de_facto_behaviour.size())
      reference.de_facto_behaviour = describe_all(oracle_.de_facto_behaviour());
    return observation_of(std::move(judgement.result), false);
  });

  if (violation) {
    cast_doubt(comparison, describe_violation(*violation));
  } else if (checked.broke()) {
    blame_oracle(comparison, checked);
  } else if (!checked.finished()) {
    cast_doubt(comparison, "the checking mode did not finish: " + checked.ending());
  } else if (unchecked.finished() && find_difference(unchecked, checked)) {
    cast_doubt(comparison, "indeterminate behaviour: the checking mode gives another result");
  } else {
    // It may have found open behaviour.
    for (Verdict& verdict : comparison.verdicts) {
      if (std::max(verdict.actual.view, reference.expected.view) != View::Whole && verdict.difference)
        verdict = weigh(reference, verdict.engine, false, verdict.actual);
    }
    return true;
  }
  return false;
}

bool can_resume_after(const Death& death, std::span<const Death> earlier) {
  return death.place.run && death_in(earlier, *death.place.run) == nullptr;
}

}  // namespace cilfuzz::verdict
