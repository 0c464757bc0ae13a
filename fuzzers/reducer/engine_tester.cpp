#include "fuzzers/reducer/engine_tester.hpp"

#include <algorithm>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::reducer {
namespace {

using verdict::Comparison;
using verdict::DifferenceKind;

/// A mark begins with the name of its rule, and goes on to say where.
std::string_view rule_of(std::string_view mark) { return mark.substr(0, mark.find_first_of(" :")); }

bool adds_no_rule(const std::vector<std::string>& original, const std::vector<std::string>& marks) {
  return std::all_of(marks.begin(), marks.end(), [&](const std::string& mark) {
    return std::any_of(original.begin(), original.end(),
                       [&](const std::string& old) { return rule_of(old) == rule_of(mark); });
  });
}

/// Its process failed, where the program should have succeeded.
bool gives_up(const Comparison& failure) {
  const verdict::Observation& actual = failure.verdicts.front().actual;
  return failure.reference.expected.exit_code == 0 && actual.outcome == verdict::Outcome::Exited &&
         actual.exit_code != 0;
}

}  // namespace

bool is_as_well_defined(const verdict::Reference& original, const verdict::Reference& candidate) {
  if (original.is_understood && !candidate.is_understood) return false;
  const bool ends_well =
      candidate.expected.finished() || candidate.expected.outcome == original.expected.outcome;
  return ends_well && adds_no_rule(original.open_behaviour, candidate.open_behaviour);
}

bool fails_alike(const Comparison& original, const Comparison& candidate) {
  if (candidate.conclusion() != verdict::Conclusion::Differs ||
      !is_as_well_defined(original.reference, candidate.reference))
    return false;
  const verdict::Verdict& was = original.verdicts.front();
  const verdict::Verdict& is = candidate.verdicts.front();
  if ((was.engine == verdict::kOracleName) != (is.engine == verdict::kOracleName) ||
      was.difference->kind != is.difference->kind)
    return false;
  // A real runtime may well have another bug there.
  if (was.actual.view != verdict::View::Whole &&
      !adds_no_rule(original.reference.de_facto_behaviour, candidate.reference.de_facto_behaviour))
    return false;
  // One that is incomplete also prints too little when it gives up on something that a pass has brought in.
  if (was.actual.view != verdict::View::Whole && gives_up(candidate) && !gives_up(original)) return false;
  // What is printed changes as the observation code goes.
  return was.difference->kind == DifferenceKind::WrongOutput || was.difference->shape == is.difference->shape;
}

bool shows_wrong_code(const verdict::Verdict& failure) {
  if (failure.difference->kind != DifferenceKind::Machine)
    return failure.difference->kind <= DifferenceKind::Fault;
  // Wrong code may read stale memory, which differs from one machine to the other.
  return failure.actual.outcome <= verdict::Outcome::Fault &&
         !failure.difference->shape.ends_with("right under Unicorn");
}

uint64_t step_limit_after(const verdict::Reference& original) { return 2 * original.steps + 2000; }

std::optional<Comparison> finish_candidate(verdict::FileJudge& judge) {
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

std::string probed_output(verdict::FileJudge& judge, const std::string& path, const std::string& text,
                          const verdict::Reference& original) {
  // Each instruction may have gained a probe.
  constexpr uint64_t kStepsOfProbe = 10;
  judge.start({path, text, {}, kStepsOfProbe * step_limit_after(original), true});
  const std::optional<Comparison> comparison = finish_candidate(judge);
  return comparison ? comparison->reference.expected.output : "";
}

EngineTester::EngineTester(verdict::EngineSpec engine, Comparison failure, std::string path, size_t jobs,
                           verdict::Limits limits, const std::function<void()>& while_waiting)
    : engine_(std::move(engine)),
      failure_(std::move(failure)),
      path_(std::move(path)),
      careful_options_{.limits = limits, .reference = failure_.reference.engine},
      while_waiting_(while_waiting),
      is_hasty_(fears_corners()) {
  // All after the first that fails are wasted.
  constexpr size_t kLargestBatch = 8;
  verdict::JudgeOptions options = careful_options_;
  // Each candidate that still hangs has to be waited for. This is still a hundred times what a stage takes.
  if (failure_.verdicts.front().difference->kind == DifferenceKind::Hang)
    options.limits.compilation = verdict::Seconds(0.05);
  if (is_hasty_) {
    options.limits.patience = 0.05;
    options.sharing = verdict::Sharing::Trusted;
    batch_ = std::min(batch_size(engine_), kLargestBatch);
  }
  make_judges(jobs, options);
}

void EngineTester::make_judges(size_t count, const verdict::JudgeOptions& options) {
  judges_.clear();
  for (size_t job = 0; job < count; ++job) judges_.emplace_back(options).while_waiting = while_waiting_;
}

bool EngineTester::fears_corners() const {
  return type_of(engine_).is_outside || failure_.reference.expected.view != verdict::View::Whole;
}

bool EngineTester::confirm(const Candidate& result) {
  if (!is_hasty_) return true;
  verdict::FileJudge careful(careful_options_);
  careful.start(case_of(result.text, {engine_}));
  if (finish(careful)) return true;
  is_hasty_ = false;
  batch_ = 1;
  make_judges(judges_.size(), careful_options_);
  return false;
}

verdict::FileCase EngineTester::case_of(const std::string& text,
                                        std::vector<verdict::EngineSpec> engines) const {
  return {path_, text, std::move(engines), step_limit_after(failure_.reference), true};
}

std::optional<Comparison> EngineTester::finish(verdict::FileJudge& judge) const {
  const std::optional<Comparison> comparison = finish_candidate(judge);
  if (!comparison || comparison->conclusion() != verdict::Conclusion::Differs) return std::nullopt;
  const bool is_near = is_widened_ &&
                       comparison->verdicts.front().difference->kind <= DifferenceKind::WrongException &&
                       is_as_well_defined(failure_.reference, comparison->reference);
  return is_near || fails_alike(failure_, *comparison) ? comparison : std::nullopt;
}

void EngineTester::widen(verdict::EngineSpec engine) {
  engine_ = std::move(engine);
  is_widened_ = shows_wrong_code(failure_.verdicts.front());
}

std::vector<bool> EngineTester::still_fail(std::span<const Candidate> candidates) {
  // Judge j gets the candidates j, j + jobs and so on, and is told of them all with the first.
  const size_t jobs = judges_.size();
  std::vector<bool> results;
  for (size_t round = 0; round < candidates.size(); round += jobs) {
    const size_t end = std::min(round + jobs, candidates.size());
    for (size_t i = round; i < end; ++i) {
      verdict::FileCase file = case_of(candidates[i].text, {engine_});
      for (size_t later = i + jobs; round == 0 && later < candidates.size(); later += jobs)
        file.upcoming.push_back(candidates[later].text);
      judges_[i - round].start(std::move(file));
    }
    for (size_t i = round; i < end; ++i) results.push_back(finish(judges_[i - round]).has_value());
  }
  return results;
}

std::string EngineTester::output_of(const std::string& text) {
  return probed_output(judges_.front(), path_, text, failure_.reference);
}

std::optional<Comparison> EngineTester::failure_on(const verdict::EngineSpec& engine,
                                                   const std::string& text) {
  judges_.front().start(case_of(text, {engine}));
  return finish(judges_.front());
}

}  // namespace cilfuzz::reducer
