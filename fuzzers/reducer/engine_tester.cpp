#include "fuzzers/reducer/engine_tester.hpp"

#include <algorithm>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::reducer {
namespace {

using compare::Comparison;
using compare::DifferenceKind;
using verdict::Outcome;
using verdict::View;

bool adds_no_rule(const std::vector<compare::Mark>& original, const std::vector<compare::Mark>& marks) {
  return std::all_of(marks.begin(), marks.end(), [&](const compare::Mark& mark) {
    return find_first(original, [&](const compare::Mark& old) { return old.rule == mark.rule; }) != nullptr;
  });
}

/// Its process failed, where the program should have succeeded.
bool gives_up(const Comparison& failure) {
  const verdict::Observation& actual = failure.verdicts.front().actual;
  return failure.reference.expected.exit_code == 0 && actual.outcome == Outcome::Exited &&
         actual.exit_code != 0;
}

/// The reducer renames a program's own classes, and changes their type arguments.
bool throw_alike(const verdict::Observation& first, const verdict::Observation& second) {
  const auto stem = [](const std::string& name) { return without_numbers(name.substr(0, name.find('`'))); };
  return first.outcome == second.outcome && stem(first.exception) == stem(second.exception);
}

/// Only those of the checks in instructions go. Any other may be the runtime's complaint about the program.
Comparison without_classes(Comparison failure) {
  constexpr std::array<std::string_view, 5> kOfChecks{
      "System.NullReferenceException", "System.IndexOutOfRangeException", "System.OverflowException",
      "System.DivideByZeroException", "System.InvalidCastException"};
  for (std::string* name :
       {&failure.reference.expected.exception, &failure.verdicts.front().actual.exception}) {
    if (contains(kOfChecks, *name)) *name = kOfChecks.front();
  }
  return failure;
}

bool is_right_when_emulated(const compare::Verdict& failure, const compare::Reference& reference) {
  return !compare::find_difference(reference.expected, failure.emulated->actual);
}

}  // namespace

bool is_as_well_defined(const compare::Reference& original, const compare::Reference& candidate) {
  if (original.is_understood && !candidate.is_understood) return false;
  const bool ends_well =
      candidate.expected.finished() || candidate.expected.outcome == original.expected.outcome;
  return ends_well && adds_no_rule(original.open_behaviour, candidate.open_behaviour);
}

bool fails_alike(const Comparison& original, const Comparison& candidate) {
  if (candidate.conclusion() != compare::Conclusion::Differs ||
      !is_as_well_defined(original.reference, candidate.reference))
    return false;
  const compare::Verdict& was = original.verdicts.front();
  const compare::Verdict& is = candidate.verdicts.front();
  if (was.family != is.family || was.difference->kind != is.difference->kind) return false;
  if (was.actual.view != View::Whole) {
    // A real runtime may well have another bug there.
    if (!adds_no_rule(original.reference.de_facto_behaviour, candidate.reference.de_facto_behaviour))
      return false;
    // One that is incomplete also prints too little when it gives up on something that a pass has brought in.
    if (gives_up(candidate) && !gives_up(original)) return false;
  }
  switch (was.difference->kind) {
    // What is printed changes as the observation code goes.
    case DifferenceKind::WrongOutput: return true;
    case DifferenceKind::WrongException:
      return throw_alike(was.actual, is.actual) &&
             throw_alike(original.reference.expected, candidate.reference.expected);
    case DifferenceKind::Machine:
      return was.actual.outcome == is.actual.outcome && is_right_when_emulated(was, original.reference) ==
                                                            is_right_when_emulated(is, candidate.reference);
    default: return was.actual.breakage == is.actual.breakage;
  }
}

bool shows_wrong_code(const compare::Verdict& failure, const compare::Reference& reference) {
  if (failure.difference->kind != DifferenceKind::Machine)
    return failure.difference->kind <= DifferenceKind::Fault;
  // Wrong code may read stale memory, which differs from one machine to the other.
  return failure.actual.outcome <= Outcome::Fault && !is_right_when_emulated(failure, reference);
}

uint64_t step_limit_after(const compare::Reference& original) { return 2 * original.steps + 2000; }

std::optional<Comparison> finish_candidate(compare::FileJudge& judge) {
  try {
    return judge.finish();
  } catch (const BadInput&) {
    return std::nullopt;
  } catch (const Unsupported&) {
    return std::nullopt;
  } catch (const LimitExceeded&) {
    return std::nullopt;
  }
}

std::string probed_output(compare::FileJudge& judge, const std::string& path, const cil::Module& program,
                          const compare::Reference& original) {
  // Each instruction may have gained a probe.
  constexpr uint64_t kStepsOfProbe = 10;
  compare::FileCase file{.path = path,
                         .module = program,
                         .steps = kStepsOfProbe * step_limit_after(original),
                         .is_known_well_defined = true};
  // The interpreter borrows calls only from a runtime that the case names.
  if (original.lender) file.engines = {*original.lender};
  judge.start(file);
  const std::optional<Comparison> comparison = finish_candidate(judge);
  return comparison ? comparison->reference.expected.output : "";
}

EngineTester::EngineTester(compare::JudgeOptions options, verdict::Runtime engine, Comparison failure,
                           std::string path, size_t jobs, std::function<void()> while_waiting)
    : careful_options_(options),
      engine_(std::move(engine)),
      failure_(std::move(failure)),
      path_(std::move(path)),
      while_waiting_(std::move(while_waiting)) {
  // All after the first that fails are wasted.
  constexpr size_t kLargestBatch = 8;
  // Any other bug that hangs would be waited for too, so it is not only where the original does.
  options.limits.compilation = kHastyLimits.compilation;
  if (is_hasty_) {
    options.limits.patience = kHastyLimits.patience;
    options.sharing = compare::Sharing::Trusted;
    batch_ = std::min(engine_.batch, kLargestBatch);
  }
  make_judges(jobs, options);
}

void EngineTester::make_judges(size_t count, const compare::JudgeOptions& options) {
  judges_.clear();
  for (size_t job = 0; job < count; ++job)
    judges_.emplace_back(std::make_shared<compare::FileJudge>(options))->while_waiting = while_waiting_;
}

void EngineTester::share(SharedJudges judges) {
  if (!is_hasty_) return;
  judges_ = {std::move(judges.hasty)};
  if (engine_.starts_processes) confirmer_ = std::move(judges.careful);
}

bool EngineTester::avoids_unusual_il() const {
  return engine_.library != verdict::Library::Reference || failure_.reference.expected.view != View::Whole;
}

bool EngineTester::take_for_well_defined(bool does) {
  skips_checks_ = does;
  return true;
}

bool EngineTester::confirm(const cil::Module& result) {
  if (!is_hasty_) return true;
  const auto careful = confirmer_ ? confirmer_ : std::make_shared<compare::FileJudge>(careful_options_);
  careful->start(case_of(result, engine_.spec));
  if (finish(*careful)) return true;
  is_hasty_ = false;
  batch_ = 1;
  make_judges(judges_.size(), careful_options_);
  return false;
}

compare::FileCase EngineTester::case_of(const cil::Module& candidate,
                                        const verdict::EngineSpec& engine) const {
  return {.path = path_,
          .module = to_test(candidate),
          .engines = {engine},
          .steps = step_limit_after(failure_.reference),
          .is_known_well_defined = skips_checks_};
}

bool EngineTester::finish(compare::FileJudge& judge) const {
  const std::optional<Comparison> comparison = finish_candidate(judge);
  if (!comparison || comparison->conclusion() != compare::Conclusion::Differs) return false;
  const bool is_near = is_widened_ &&
                       comparison->verdicts.front().difference->kind <= DifferenceKind::WrongException &&
                       is_as_well_defined(failure_.reference, comparison->reference);
  return is_near || (ignores_classes_ ? fails_alike(without_classes(failure_), without_classes(*comparison))
                                      : fails_alike(failure_, *comparison));
}

void EngineTester::widen(verdict::Runtime engine) {
  engine_ = std::move(engine);
  is_widened_ = shows_wrong_code(failure_.verdicts.front(), failure_.reference);
}

std::vector<bool> EngineTester::still_fail(std::span<const cil::Module> candidates) {
  // Judge j gets the candidates j, j + jobs and so on, and is told of them all with the first.
  const size_t jobs = judges_.size();
  std::vector<bool> results;
  for (size_t round = 0; round < candidates.size(); round += jobs) {
    const size_t end = std::min(round + jobs, candidates.size());
    for (size_t i = round; i < end; ++i) {
      compare::FileCase file = case_of(candidates[i], engine_.spec);
      for (size_t later = i + jobs; round == 0 && later < candidates.size(); later += jobs)
        file.upcoming.push_back(to_test(candidates[later]));
      judges_[i - round]->start(file);
    }
    for (size_t i = round; i < end; ++i) results.push_back(finish(*judges_[i - round]));
  }
  return results;
}

size_t EngineTester::foresight() const {
  // A candidate that kills its process ends its batch, and is run again by itself.
  const bool ends_its_process = !failure_.verdicts.front().actual.finished() || gives_up(failure_);
  return batch_ > 1 && judges_.size() == 1 && !ends_its_process ? engine_.batch : 0;
}

void EngineTester::foresee(std::span<const cil::Module> candidates) {
  if (candidates.size() < 2) return;
  compare::FileCase file = case_of(candidates.front(), engine_.spec);
  file.is_known_well_defined = true;
  for (const cil::Module& later : candidates.subspan(1)) file.upcoming.push_back(to_test(later));
  judges_.front()->start(file);
  finish_candidate(*judges_.front());
}

std::string EngineTester::output_of(const cil::Module& program) {
  return probed_output(*judges_.front(), path_, program, failure_.reference);
}

bool EngineTester::fails_on(const verdict::EngineSpec& engine, const cil::Module& program) {
  compare::FileCase file = case_of(program, engine);
  file.is_known_well_defined = true;
  judges_.front()->start(file);
  return finish(*judges_.front());
}

}  // namespace cilfuzz::reducer
