#include "fuzzers/reducer/engine_tester.hpp"

#include <algorithm>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::reducer {
namespace {

using verdict::Comparison;
using verdict::DifferenceKind;

/// A mark begins with the name of its rule, and goes on to say where.
std::string_view rule_of(std::string_view mark) { return mark.substr(0, mark.find_first_of(" :")); }

}  // namespace

bool is_as_well_defined(const verdict::Reference& original, const verdict::Reference& candidate) {
  const auto is_old = [&](const std::string& mark) {
    return std::any_of(original.open_behaviour.begin(), original.open_behaviour.end(),
                       [&](const std::string& old) { return rule_of(old) == rule_of(mark); });
  };
  const bool ends_well =
      candidate.expected.finished() || candidate.expected.outcome == original.expected.outcome;
  return ends_well && std::all_of(candidate.open_behaviour.begin(), candidate.open_behaviour.end(), is_old);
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
    : engine_(std::move(engine)), failure_(std::move(failure)), path_(std::move(path)) {
  // Each candidate that still hangs has to be waited for. This is still a hundred times what a stage takes.
  if (failure_.verdicts.front().difference->kind == DifferenceKind::Hang)
    limits.compilation = verdict::Seconds(0.05);
  for (size_t job = 0; job < jobs; ++job)
    judges_.emplace_back(verdict::JudgeOptions{limits}).while_waiting = while_waiting;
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
  for (size_t i = 0; i < candidates.size(); ++i) judges_[i].start(case_of(candidates[i].text, {engine_}));
  std::vector<bool> results;
  for (size_t i = 0; i < candidates.size(); ++i) results.push_back(finish(judges_[i]).has_value());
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
