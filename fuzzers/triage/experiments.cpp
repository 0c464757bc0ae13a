#include "fuzzers/triage/experiments.hpp"

#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::triage {

using compare::Comparison;
using compare::Conclusion;
using verdict::EngineSpec;

/// A rewrite adds a call or two to an instruction.
constexpr uint64_t kStepsOfRewrite = 10;

Bench::Bench(const compare::Lineup& runtimes)
    : lineup(runtimes),
      judges_{std::make_shared<compare::FileJudge>(compare::JudgeOptions{
                  .lineup = runtimes, .limits = reducer::kHastyLimits, .sharing = compare::Sharing::Trusted}),
              std::make_shared<compare::FileJudge>(compare::JudgeOptions{.lineup = runtimes})} {}

std::optional<Comparison> Bench::run(const compare::FileCase& file) {
  judges_.hasty->start(file);
  return reducer::finish_candidate(*judges_.hasty);
}

Comparison Bench::run_afresh(const compare::FileCase& file) {
  // An engine that runs in the judge's worker needs a new one.
  if (!lineup.describe(file.engines.front()).starts_processes)
    return compare::FileJudge({.lineup = lineup}).compare(file).value();
  return judges_.careful->compare(file).value();
}

Seconds Bench::cpu_time() const {
  Seconds time = judges_.hasty->cpu_time() + judges_.careful->cpu_time();
  for (const auto& entry : with_baselines_) time += entry.second->cpu_time();
  return time;
}

Bench& Bench::suited_to(const Failure& failure) {
  if (!failure.baseline || lineup.baseline) return *this;
  std::unique_ptr<Bench>& other = with_baselines_[failure.baseline->to_string()];
  if (!other)
    other = std::make_unique<Bench>(compare::Lineup{
        lineup.engines, lineup.reference, lineup.describe(*failure.baseline), lineup.also, lineup.avoid});
  return *other;
}

Experiments::Experiments(Bench& bench, std::string path, cil::Module program, compare::Reference reference)
    : bench_(bench),
      path_(std::move(path)),
      file_(path_, std::move(program)),
      reference_(std::move(reference)) {}

bool Experiments::is_valid(const cil::Module& changed) {
  return cil::validate(changed, file_.libraries()).empty();
}

cil::Module Experiments::guarded(std::span<const Rewrite> guards) const {
  cil::Module copy = program();
  for (const Rewrite& guard : guards) apply(guard, copy);
  return copy;
}

std::optional<Experiments::Result> Experiments::run(const EngineSpec& engine,
                                                    std::span<const Rewrite> guards) {
  cil::Module rewritten = guarded(guards);
  if (!guards.empty() && !is_valid(rewritten)) return std::nullopt;
  return run_rewritten(std::move(rewritten), engine, 0);
}

std::optional<Experiments::Result> Experiments::run_with(const Rewrite& rewrite, const EngineSpec& engine,
                                                         std::span<const Rewrite> guards) {
  cil::Module rewritten = guarded(guards);
  const size_t places = apply(rewrite, rewritten);
  if (places == 0 || !is_valid(rewritten)) return std::nullopt;
  return run_rewritten(std::move(rewritten), engine, places);
}

std::optional<Experiments::Result> Experiments::run_rewritten(cil::Module rewritten, const EngineSpec& engine,
                                                              size_t places) {
  const compare::FileCase file{.path = path_,
                               .module = std::move(rewritten),
                               .engines = {engine},
                               .steps = kStepsOfRewrite * reducer::step_limit_after(reference_),
                               .is_known_well_defined = true};
  std::optional<Comparison> comparison = bench_.run(file);
  if (!comparison || comparison->conclusion() == Conclusion::Inconclusive ||
      !compare::end_alike(reference_.expected, comparison->reference.expected))
    return std::nullopt;
  keep_marks(reference_, comparison->reference);
  return Result{std::move(*comparison), places};
}

Comparison Experiments::run_patiently(const EngineSpec& engine, std::span<const Rewrite> guards) {
  Comparison comparison = bench_.run_afresh(
      {.path = path_, .module = guarded(guards), .engines = {engine}, .is_known_well_defined = true});
  keep_marks(reference_, comparison.reference);
  return comparison;
}

std::optional<Comparison> Experiments::run_another(cil::Module program, const EngineSpec& engine,
                                                   std::span<const Rewrite> rewrites) {
  for (const Rewrite& rewrite : rewrites) apply(rewrite, program);
  if (!is_valid(program)) return std::nullopt;
  std::optional<Comparison> comparison =
      bench_.run({.path = path_,
                  .module = std::move(program),
                  .engines = {engine},
                  .steps = kStepsOfRewrite * reducer::step_limit_after(reference_)});
  if (!comparison || comparison->conclusion() == Conclusion::Inconclusive ||
      !reducer::is_as_well_defined(reference_, comparison->reference))
    return std::nullopt;
  return comparison;
}

std::vector<Rewrite> Experiments::cures(const EngineSpec& engine) {
  std::vector<Rewrite> rewrites = rewrites_for(program());
  std::erase_if(rewrites, [&](const Rewrite& rewrite) {
    const std::optional<Result> result = run_with(rewrite, engine);
    return !result || result->comparison.conclusion() != Conclusion::Agrees;
  });
  drop_implied(rewrites, program());
  return rewrites;
}

void keep_marks(const compare::Reference& checked, compare::Reference& spared) {
  if (checked.open_behaviour.size() > spared.open_behaviour.size())
    spared.open_behaviour = checked.open_behaviour;
  if (checked.de_facto_behaviour.size() > spared.de_facto_behaviour.size())
    spared.de_facto_behaviour = checked.de_facto_behaviour;
}

std::optional<verdict::Runtime> without_pass(const verdict::Runtime& engine, std::string_view pass) {
  const auto* row = find_first(engine.switches, [&](const verdict::Switch& it) { return it.name == pass; });
  if (row != nullptr) return engine.with(row->option);
  return pass == kOptimizer ? engine.unoptimized() : std::nullopt;
}

EngineSpec with_only(const verdict::Runtime& engine, const std::vector<std::string>& passes) {
  EngineSpec spec = engine.spec;
  for (const verdict::Switch& row : engine.switches) {
    if (!contains(passes, row.name)) spec.add(row.option);
  }
  return spec;
}

}  // namespace cilfuzz::triage
