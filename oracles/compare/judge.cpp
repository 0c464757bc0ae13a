#include "oracles/compare/judge.hpp"

#include <algorithm>
#include <deque>

#include <fmt/core.h>

#include "oracles/compare/refusals.hpp"
#include "oracles/verdict/runtime_engines.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::compare {
namespace {

using workers::Death;

// The numbers by which the breadcrumb knows the runs of one comparison.
constexpr uint32_t kOracleRun = 0;
constexpr uint32_t kCheckingRun = 1;
constexpr uint32_t kReferenceRun = 2;
constexpr uint32_t kAnticipation = 3;
constexpr uint32_t kFirstEngineRun = 4;
// Its own and the baseline's; the same in processes of their own; one under an emulator; the oracle's for
// it; and one on each of those two that looks for a refusal.
constexpr uint32_t kRunsOfEachEngine = 8;

const Death* death_in(std::span<const Death> deaths, uint32_t run) {
  for (const Death& death : deaths) {
    if (death.place.run == run) return &death;
  }
  return nullptr;
}

std::vector<Mark> describe_all(const std::vector<interpreter::Mark>& marks) {
  std::vector<Mark> described;
  for (const interpreter::Mark& mark : marks) described.push_back({mark.rule, describe(mark)});
  return described;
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
  comparison.verdicts = {failure_of(kOracleName, broken)};
}

}  // namespace

Judge::Judge(JudgeOptions options, workers::Breadcrumb& breadcrumb)
    : options_(std::move(options)), breadcrumb_(breadcrumb), oracle_({}, options_.lineup.target()) {}

template <class Run>
Observation Judge::supervised(const Case& subject, uint32_t run, Seconds allowance, const Run& body) {
  if (const Death* death = death_in(subject.deaths, run))
    return verdict::observation_of(*death, options_.limits.cpu_time);
  breadcrumb_.begin_run(run, std::min(allowance, options_.limits.cpu_time));
  Observation observation = body();
  breadcrumb_.end_run();
  return observation;
}

Comparison Judge::compare(const Case& subject) {
  if (!subject.upcoming.empty()) anticipate(subject);
  const Stopwatch stopwatch;
  Comparison comparison{.reference = consult_oracle(subject)};
  Reference& reference = comparison.reference;
  const Observation oracles = reference.expected;
  const std::optional<Runtime> other = reference_for(subject, oracles);
  reference.is_understood = !other || oracles.outcome != Outcome::Unsupported;
  const Budget budget = budget_after(subject.program, reference, stopwatch.elapsed());

  if (oracles.broke()) {
    if (check(subject, oracles, comparison)) blame_oracle(comparison, oracles);
    return comparison;
  }
  if (!oracles.finished() && reference.is_understood) {
    cast_doubt(comparison, fmt::format("{}: {}", kOracleName, oracles.ending()));
    return comparison;
  }
  const bool checks_first = options_.always_check || subject.must_be_determinate;
  if (checks_first && reference.is_understood && !check(subject, oracles, comparison)) return comparison;
  if (subject.must_be_determinate && !reference.open_behaviour.empty()) {
    cast_doubt(comparison, reference.open_behaviour.front().text);
    return comparison;
  }
  if (other && !consult_reference(subject, *other, comparison, budget)) return comparison;

  for (size_t index = 0; index < subject.engines.size(); ++index)
    comparison.verdicts.push_back(try_modes(subject, index, reference, budget));
  if (subject.is_known_well_defined || comparison.conclusion() != Conclusion::Differs) return comparison;
  if (other && !reference.is_understood) {
    check_steadiness(subject, *other, comparison, budget);
  } else if (!checks_first) {
    check(subject, oracles, comparison);
  }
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
  budget.may_confine = options_.may_confine;
  budget.expects_exceptions = reference.expected.outcome == Outcome::UnhandledException;
  budget.may_share_process = options_.sharing != Sharing::Never;
  return budget;
}

void Judge::anticipate(const Case& subject) {
  supervised(subject, kAnticipation, kNoTimeLimit, [&] {
    std::vector<const cil::Module*> programs;
    std::vector<const cil::Module*> exiting;
    const auto add_if_it_ends = [&](const cil::Module& program) {
      oracle_.set_options({.step_limit = std::min(subject.steps, options_.limits.steps)});
      const vm::Ending ending = run_oracle(subject, program).ending;
      if (ending == vm::Ending::Exited) exiting.push_back(&program);
      if (ending == vm::Ending::Exited || ending == vm::Ending::UnhandledException)
        programs.push_back(&program);
    };
    add_if_it_ends(subject.program);
    std::for_each(subject.upcoming.begin(), subject.upcoming.end(), add_if_it_ends);
    const auto tell = [&](const Runtime& engine, bool is_baseline) {
      if (engine.batch <= 1) return;
      Budget budget = budget_after(subject.program, {}, {});
      // A batch does not tell the class of an exception, which only a command does not either.
      budget.expects_exceptions = engine.view == verdict::View::Command && programs.size() > exiting.size();
      std::vector<const cil::Module*> told = budget.expects_exceptions ? programs : exiting;
      // Many candidates of a reduction fail, and each of those is then looked at for a refusal.
      std::deque<cil::Module> announcing;
      if (engine.view == verdict::View::Command && options_.sharing == Sharing::Trusted && !is_baseline) {
        for (const cil::Module* program : std::vector(told)) {
          if (auto other = announcing_refusals(*program))
            told.push_back(&announcing.emplace_back(std::move(*other)));
        }
      }
      engine_for(engine, is_baseline).anticipate(engine.spec, told, first_budget(engine, budget));
    };
    const Lineup& lineup = options_.lineup;
    if (lineup.reference) tell(*lineup.reference, false);
    for (const EngineSpec& spec : subject.engines) {
      const Runtime engine = lineup.describe(spec);
      tell(engine, false);
      if (lineup.baseline) tell(lineup.baseline_for(engine), true);
    }
    return Observation();
  });
}

std::optional<Runtime> Judge::reference_for(const Case& subject, const Observation& oracles) const {
  const Lineup& lineup = options_.lineup;
  if (lineup.reference || oracles.outcome != Outcome::Unsupported || subject.engines.empty() ||
      subject.must_be_determinate)
    return lineup.reference;
  // The lender is that very mode.
  if (borrower_.has_broken_lender()) return std::nullopt;
  const Runtime first = lineup.describe(subject.engines.front());
  const auto has_its_library = [&](const EngineSpec& spec) {
    return spec.name == first.spec.name && spec.path == first.spec.path &&
           lineup.describe(spec).lender == first.lender;
  };
  if (first.library == verdict::Library::Reference ||
      !std::all_of(subject.engines.begin(), subject.engines.end(), has_its_library))
    return std::nullopt;
  return first.unoptimized();
}

void Judge::check_steadiness(const Case& subject, const Runtime& engine, Comparison& comparison,
                             Budget budget) {
  constexpr int kRepeats = 8;
  budget.may_share_process = options_.sharing == Sharing::Trusted;
  for (int repeat = 0; repeat < (budget.may_share_process ? 1 : kRepeats); ++repeat) {
    const Observation& expected = comparison.reference.expected;
    std::optional<EngineSpec> unsteady;
    if (!end_alike(expected, run_engine(subject, kReferenceRun, engine, budget))) unsteady = engine.spec;
    for (const Verdict& verdict : comparison.verdicts) {
      if (!unsteady && verdict.difference && verdict.actual.finished() &&
          !find_difference(
              expected, run_engine(subject, kReferenceRun, options_.lineup.describe(verdict.engine), budget)))
        unsteady = verdict.engine;
    }
    if (unsteady)
      return cast_doubt(comparison, unsteady->to_string() + " does not give the same result on every run");
  }
}

bool Judge::consult_reference(const Case& subject, const Runtime& engine, Comparison& comparison,
                              Budget budget) {
  Reference& reference = comparison.reference;
  Observation expected = run_engine(subject, kReferenceRun, engine, budget);
  if (expected.shared_process && options_.sharing == Sharing::Confirmed &&
      !(reference.is_understood && end_alike(reference.expected, expected))) {
    budget.may_share_process = false;
    expected = run_engine(subject, kReferenceRun, engine, budget);
  }
  expected.observed_collector = expected.observed_collector || reference.expected.observed_collector;
  reference.engine = engine.to_string();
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
    vm::RunResult result = run_oracle(subject, subject.program);
    reference.lender = borrower_.lender_asked();
    reference.steps = oracle_.steps();
    reference.open_behaviour = describe_all(oracle_.open_behaviour());
    reference.de_facto_behaviour = describe_all(oracle_.de_facto_behaviour());
    if (options_.coverage) coverage_ = oracle_.coverage();
    borrower_.map_back(coverage_, subject.program);
    return verdict::observation_of(std::move(result), reference.steps >= step_limit);
  });
  return reference;
}

library::Borrower::Task Judge::task_for(const Case& subject, const cil::Module& program, size_t engine) {
  if (subject.engines.empty()) return {program, subject.options};
  return borrower_.task_for(program, subject.options, options_.lineup.describe(subject.engines[engine]));
}

vm::RunResult Judge::run_oracle(const Case& subject, const cil::Module& program, size_t engine) {
  try {
    const library::Borrower::Task task = task_for(subject, program, engine);
    return vm::run_program(oracle_.vm(), task.program, task.options);
  } catch (const Unsupported& error) {
    // The oracle then forgets the last program, whose marks and coverage are not this one's.
    oracle_.vm().load(program);
    return {.ending = vm::Ending::Unsupported, .reason = error.what()};
  }
}

void Judge::allow_for_library(const Case& subject, size_t index, uint32_t run, const Reference& reference,
                              Verdict& verdict) {
  const Runtime engine = options_.lineup.describe(verdict.engine);
  if (library::have_one_oracle(options_.lineup.describe(subject.engines.front()), engine, subject.program))
    return;
  Reference own = reference;
  own.expected = supervised(subject, run, kNoTimeLimit, [&] {
    vm::RunResult result = run_oracle(subject, subject.program, index);
    own.open_behaviour = describe_all(oracle_.open_behaviour());
    return verdict::observation_of(std::move(result), false);
  });
  if (own.expected.finished()) {
    verdict = weigh(own, engine, std::move(verdict.actual), std::move(verdict.baseline));
    if (!verdict.difference || !find_difference(reference.expected, own.expected)) return;
  }
  verdict.difference.reset();
  verdict.doubt = "its library is not that of the first engine; compare it by itself";
}

std::optional<std::string_view> Judge::find_refusal(const Case& subject, size_t index, uint32_t run,
                                                    const Reference& reference, const Verdict& failure,
                                                    Budget budget) {
  if (const auto refusal = uncaught_refusal(reference.expected, failure.actual)) return refusal;
  // To wait for a hang again would double what it costs.
  if (failure.actual.outcome == Outcome::Hang) return std::nullopt;
  const std::optional<cil::Module> announcing = announcing_refusals(subject.program);
  if (!announcing) return std::nullopt;
  const Runtime engine = options_.lineup.describe(failure.engine);
  budget.trace = {};
  const Observation actual = supervised(subject, run, budget.cpu_time + Seconds(2), [&] {
    return engine_for(engine, false).run(engine.spec, *announcing, subject.options, budget);
  });
  if (!announced_refusal({}, actual)) return std::nullopt;
  // The program may throw these itself.
  return announced_refusal(
      supervised(subject, run + 1, kNoTimeLimit,
                 [&] { return verdict::observation_of(run_oracle(subject, *announcing, index), false); }),
      actual);
}

Verdict Judge::try_modes(const Case& subject, size_t index, const Reference& reference,
                         const Budget& budget) {
  const Runtime engine = options_.lineup.describe(subject.engines[index]);
  size_t turn = 0;
  Verdict verdict = try_engine(subject, index, turn, engine, reference, budget);
  if (!options_.tries_modes || verdict.conclusion() != Conclusion::Agrees || engine.chosen_mode() != nullptr)
    return verdict;
  for (const verdict::Mode& mode : engine.modes) {
    if (!mode.is_always_tried) continue;
    Verdict other = try_engine(subject, index, ++turn, engine.in_mode(&mode), reference, budget);
    if (other.difference) return other;
    if (verdict.conclusion() == Conclusion::Agrees && other.conclusion() == Conclusion::Inconclusive)
      verdict = std::move(other);
  }
  return verdict;
}

Verdict Judge::try_engine(const Case& subject, size_t index, size_t turn, const Runtime& engine,
                          const Reference& reference, Budget budget) {
  const uint32_t run =
      kFirstEngineRun + kRunsOfEachEngine * static_cast<uint32_t>(turn * subject.engines.size() + index);
  Budget traced = budget;
  if (!engine.traced.empty()) traced.trace = options_.trace;
  Verdict verdict = try_briefly_first(subject, run, engine, reference, traced);
  if (verdict.difference && verdict.actual.shared_process && options_.sharing == Sharing::Confirmed) {
    budget.may_share_process = false;
    Verdict alone = try_once(subject, run + 2, engine, reference, budget);
    // Caches and shared code go wrong only after other programs, so to pass alone is no acquittal.
    if (alone.conclusion() != Conclusion::Agrees || alone.has_old_failure) verdict = std::move(alone);
  }
  if (verdict.difference && reference.engine == kOracleName)
    allow_for_library(subject, index, run + 5, reference, verdict);
  if (verdict.difference && engine.view == verdict::View::Command) {
    if (const std::optional<std::string_view> refusal =
            find_refusal(subject, index, run + 6, reference, verdict, budget)) {
      verdict.actual.outcome = Outcome::Unsupported;
      verdict.actual.reason = fmt::format("the runtime threw {}", *refusal);
      verdict = weigh(reference, engine, std::move(verdict.actual), std::move(verdict.baseline));
    }
  }
  if (verdict.difference && engine.emulated && !verdict.baseline) {
    const Runtime emulated = engine.as(*engine.emulated);
    weigh_emulated(verdict, {emulated.spec, run_engine(subject, run + 4, emulated, budget)});
  }
  return verdict;
}

Budget Judge::first_budget(const Runtime& engine, Budget budget) const {
  const std::optional<Runtime>& baseline = options_.lineup.baseline;
  // Any other engine is stopped with its worker, and such a run is never tried again.
  if (baseline && baseline->starts_processes && engine.starts_processes)
    budget.cpu_time *= options_.first_patience;
  return budget;
}

Verdict Judge::try_briefly_first(const Case& subject, uint32_t run, const Runtime& engine,
                                 const Reference& reference, const Budget& budget) {
  const Budget brief = first_budget(engine, budget);
  Verdict verdict = try_once(subject, run, engine, reference, brief);
  if (brief.cpu_time == budget.cpu_time) return verdict;
  const bool has_hung = verdict.actual.outcome == Outcome::Hang;
  const Observation& before = verdict.baseline->actual;
  if (!has_hung && !(verdict.has_old_failure && before.outcome == Outcome::Hang)) return verdict;
  if (!verdict.difference && before.outcome == Outcome::Hang) {
    // A baseline that is only slow excuses nothing.
    Budget untraced = budget;
    untraced.trace = {};
    const Observation later =
        run_engine(subject, run + 1, options_.lineup.baseline_for(engine), untraced, true);
    if (later.outcome == Outcome::Hang && later.output == before.output) return verdict;
  }
  return try_once(subject, run, engine, reference, budget);
}

Verdict Judge::try_once(const Case& subject, uint32_t run, const Runtime& engine, const Reference& reference,
                        Budget budget) {
  Observation actual = run_engine(subject, run, engine, budget);
  // A reduction does not ask what the engine has fixed.
  const bool is_of_no_interest = options_.sharing == Sharing::Trusted && actual.finished() &&
                                 !find_difference(reference.expected, actual);
  if (!options_.lineup.baseline || is_of_no_interest) return weigh(reference, engine, std::move(actual));
  const Runtime baseline = options_.lineup.baseline_for(engine);
  budget.trace = {};
  return weigh(reference, engine, std::move(actual),
               SecondRun{baseline.spec, run_engine(subject, run + 1, baseline, budget, true)});
}

Observation Judge::run_engine(const Case& subject, uint32_t run, const Runtime& engine, Budget budget,
                              bool is_baseline) {
  if (!engine.has_steady_pace) budget.cpu_time = kNoTimeLimit;
  // An engine that stops itself can say more than a killed one, so it gets the chance.
  const Seconds allowance = budget.cpu_time + Seconds(2);
  return supervised(subject, run, allowance, [&] {
    return engine_for(engine, is_baseline).run(engine.spec, subject.program, subject.options, budget);
  });
}

verdict::Engine& Judge::engine_for(const Runtime& runtime, bool is_baseline) {
  // A baseline has processes of its own, even if it has the engine's very name. In a worker there is room for
  // only one of each kind.
  std::unique_ptr<verdict::Engine>& engine =
      engines_[{runtime.type.get(), is_baseline && runtime.starts_processes}];
  if (!engine) {
    engine = runtime.type->create(breadcrumb_);
    engine->set_feedback(options_.feedback);
  }
  return *engine;
}

bool Judge::check(const Case& subject, const Observation& unchecked, Comparison& comparison) {
  Reference& reference = comparison.reference;
  std::optional<interpreter::Mark> violation;
  const Observation checked = supervised(subject, kCheckingRun, kNoTimeLimit, [&] {
    const library::Borrower::Task task = task_for(subject, subject.program);
    interpreter::Judgement judgement = oracle_.check(task.program, task.options);
    violation = std::move(judgement.violation);
    // Some rules are only noticed by the checking mode.
    if (oracle_.open_behaviour().size() > reference.open_behaviour.size())
      reference.open_behaviour = describe_all(oracle_.open_behaviour());
    if (oracle_.de_facto_behaviour().size() > reference.de_facto_behaviour.size())
      reference.de_facto_behaviour = describe_all(oracle_.de_facto_behaviour());
    return verdict::observation_of(std::move(judgement.result), false);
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
      if (!verdict.difference || verdict.engine.name == kOracleName) continue;
      Verdict again =
          weigh(reference, options_.lineup.describe(verdict.engine), verdict.actual, verdict.baseline);
      if (!again.difference) verdict = std::move(again);
    }
    return true;
  }
  return false;
}

EngineSpec failing_mode(const EngineSpec& asked, const Verdict& verdict) {
  // A verdict on the oracle has no options.
  return verdict.engine.options.size() > asked.options.size() ? verdict.engine : asked;
}

bool can_resume_after(const Death& death, std::span<const Death> earlier) {
  return death.place.run && death_in(earlier, *death.place.run) == nullptr;
}

}  // namespace cilfuzz::compare
