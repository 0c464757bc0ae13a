#include "fuzzers/campaign/lane.hpp"

#include <bit>

#include <fmt/format.h>

#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::campaign {
namespace {

/// Of the time, for work that a verdict does not depend on.
constexpr double kSpareShare = 0.15;

/// These seeds keep clear of frequent bugs, and the other half still test what that leaves out. Parity would
/// not do, as a shard may have only odd seeds.
bool is_spared(uint64_t seed) { return std::popcount(seed) % 2 == 1; }

const verdict::Switch* switch_for(const triage::Signature& bug, const verdict::Runtime& engine) {
  const auto is_guilty = [&](const verdict::Switch& row) { return row.name == bug.guilty_pass(); };
  return bug.symptom.engine == engine.family ? find_first(engine.switches, is_guilty) : nullptr;
}

void switch_off(verdict::EngineSpec& spec, const verdict::Runtime& engine, const triage::Signature& bug) {
  if (const verdict::Switch* guilty = switch_for(bug, engine)) spec.add(guilty->option);
}

verdict::EngineSpec without_frequent_bugs(const verdict::Runtime& engine, const store::Summary& summary) {
  verdict::EngineSpec spec = engine.spec;
  for (const store::Bucket& bucket : summary.buckets) {
    const triage::Signature& bug = bucket.signatures.front();
    if (is_frequent(bucket, summary) && !bug.has_narrow_cure()) switch_off(spec, engine, bug);
  }
  return spec;
}

/// Another campaign may breed another program at the same seed.
std::string file_name_of(const Lane::Result& result) {
  if (result.recipe.source == guide::Source::Fresh) return fmt::format("{}.il", result.seed);
  return fmt::format("{}-{}.il", result.seed, stable_hash(result.trial.il));
}

/// It is all that there is to go on, if cilfuzz itself failed while it made the program.
std::string origin_of(const guide::Recipe& recipe) {
  if (recipe.source == guide::Source::Fresh) return {};
  const guide::Pedigree& from = recipe.pedigree;
  return fmt::format("// {}: mix {}, seed {}, part {} {}\n", name_of(recipe.source), from.mix, from.seed,
                     from.part, printable(one_line(recipe.path)));
}

}  // namespace

Lane::Lane(const Options& options, const store::OutFolder& out, buckets::Ledger& ledger, Guidance& guidance,
           const store::Summary& summary, std::string source)
    : options_(options),
      out_(out),
      summary_(summary),
      source_(std::move(source)),
      guidance_(guidance),
      trace_(guidance.map().size() > 0 ? std::make_unique<coverage::Trace>(guidance.map()) : nullptr),
      job_(options.plan, trace_.get()),
      inquiry_(ledger, options.plan.lineup),
      scout_(options.plan.lineup) {}

void Lane::assign(const std::vector<uint64_t>& seeds) {
  if (seeds.empty()) return;
  batch_ = seeds;
  seeds_.assign(seeds.begin() + 1, seeds.end());
  if (options_.plan.vary) choose_what_to_avoid();
  start(seeds.front(), std::span(seeds).subspan(1));
}

void Lane::choose_what_to_avoid() {
  const Plan& plan = options_.plan;
  avoided_ = avoidance_.bugs(summary_, spare_time() / static_cast<double>(options_.jobs));
  harmless_features_ = generator::FeatureSet::all();
  for (size_t index = 0; index < summary_.buckets.size(); ++index) {
    const store::Bucket& bucket = summary_.buckets[index];
    const triage::Signature& bug = bucket.signatures.front();
    const auto has_switch = [&](const verdict::Runtime& engine) {
      return switch_for(bug, engine) != nullptr;
    };
    if (is_frequent(bucket, summary_) && !bug.has_narrow_cure() &&
        find_first(plan.lineup.engines, has_switch) == nullptr)
      harmless_features_ =
          harmless_features_ & triggers_.without_triggers_of(index, plan.program.features | plan.rare);
  }
}

generator::Options Lane::program_for(uint64_t seed, const guide::Pedigree& pedigree) const {
  generator::Options program = options_.plan.program_for(pedigree);
  if (is_spared(seed)) program.features = program.features & harmless_features_;
  return program;
}

bool Lane::start_next() {
  if (seeds_.empty()) return false;
  start(seeds_.front(), {});
  seeds_.pop_front();
  return true;
}

void Lane::start(uint64_t seed, std::span<const uint64_t> upcoming) {
  const Plan& plan = options_.plan;
  result_ = {.seed = seed, .recipe = guidance_.recipe_for(seed, summary_)};
  const guide::Pedigree& pedigree = result_.recipe.pedigree;
  request_ = {.program = program_for(seed, pedigree),
              .recipe = result_.recipe,
              .wants_program = guidance_.keeps_programs()};
  for (const uint64_t later : upcoming)
    request_.upcoming.push_back({program_for(later, {later, later}), guidance_.recipe_for(later, summary_)});
  const bool spares_passes = plan.vary && plan.batch_size() == 1 && is_spared(seed);
  for (const verdict::Runtime& engine : plan.engines_for(pedigree.mix)) {
    verdict::EngineSpec& spec =
        request_.engines.emplace_back(spares_passes ? without_frequent_bugs(engine, summary_) : engine.spec);
    for (const triage::Signature& bug : avoided_) {
      if (!bug.has_narrow_cure()) switch_off(spec, engine, bug);
    }
  }
  for (const triage::Signature& bug : avoided_) {
    if (bug.has_narrow_cure()) add_once(request_.detours, bug.cures.front());
  }
  if (plan.vary && wasted_time_ * static_cast<double>(options_.jobs) > spare_time()) {
    for (const triage::Rewrite& detour : thrifty_detours_) add_once(request_.detours, detour);
  }
  for (size_t i = 0; i < request_.engines.size(); ++i) {
    const verdict::Runtime& engine = plan.lineup.engines[i];
    if (!engine.modes.empty()) result_.modes.insert(engine.mode_name(request_.engines[i]));
  }
  result_.cost.trial = -trial_time();
  triage_time_before_ = triage_time();
  stopwatch_ = {};
  if (trace_) trace_->watch(guidance_.watched());
  job_.start(request_);
  step_ = Step::Trial;
}

std::optional<Lane::Result> Lane::collect() {
  if (step_ == Step::Idle) return std::nullopt;
  try {
    advance();
  } catch (const BadInput& error) {
    if (failures_.empty()) throw;
    throw BadInput(
        fmt::format("{}; the failure that was not saved is shown by: {}", error.what(), replay_of_failure()));
  }
  return step_ == Step::Idle ? std::optional(finish()) : std::nullopt;
}

std::optional<Lane::Result> Lane::abandon() {
  if (step_ == Step::Idle) return std::nullopt;
  if (step_ == Step::Trial) result_.trial.doubt = "it was still running when the time was up";
  if (step_ == Step::Inquiry) close_inquiry(inquiry_.abandon());
  while (!failures_.empty()) close_inquiry({.is_complete = false});
  return finish();
}

workers::Worker* Lane::busy_worker() {
  if (step_ == Step::Idle) return nullptr;
  if (step_ == Step::Detour) return &scout_.worker();
  return step_ == Step::Inquiry ? &inquiry_.worker() : &job_.worker();
}

void Lane::advance() {
  if (step_ == Step::Detour) {
    collect_detour();
  } else if (step_ != Step::Inquiry) {
    if (std::optional<Trial> trial = job_.collect())
      step_ == Step::Trial ? take_trial(std::move(*trial)) : take_second_trial(std::move(*trial));
  }
  while (step_ == Step::Inquiry) {
    const std::optional<buckets::Attribution> attribution = inquiry_.collect();
    if (!attribution) return;
    close_inquiry(*attribution);
    start_inquiry();
  }
}

void Lane::take_trial(Trial trial) {
  result_.trial = std::move(trial);
  result_.cost.trial += trial_time();
  is_latest_wasted_ = result_.trial.is_wasted;
  if (is_latest_wasted_) wasted_time_ += result_.cost.trial;
  if (result_.trial.failed || !result_.trial.blocked_baseline || !request_.recipe.parent.empty())
    return take_failures();
  const bool has_tried_all = count_shared(detours_, request_.detours) == detours_.size();
  has_tried_all ? seek_detour(*result_.trial.blocked_baseline) : start_second_trial();
}

void Lane::take_second_trial(Trial trial) {
  const std::optional<verdict::EngineSpec> blocked = trial.blocked_baseline;
  is_latest_wasted_ = trial.is_wasted;
  if (trial.doubt.empty()) {
    trial.coverage = result_.trial.coverage;
    trial.harvest = std::move(result_.trial.harvest);
    trial.has_old_failure = true;
    trial.has_fix |= result_.trial.has_fix;
    result_.trial = std::move(trial);
  }
  blocked && !result_.trial.failed ? seek_detour(*blocked) : take_failures();
}

void Lane::seek_detour(const verdict::EngineSpec& baseline) {
  // A way round a bug is worth as much time as that has wasted.
  const Seconds allowed =
      spare_time() / static_cast<double>(options_.jobs) + (is_latest_wasted_ ? wasted_time_ : Seconds());
  if (scout_.cpu_time() > allowed) return take_failures();
  const Seconds most = options_.time ? kSpareShare * *options_.time : kNoTimeLimit;
  scout_.start_detouring({request_.program, detours_, baseline, most});
  step_ = Step::Detour;
}

void Lane::collect_detour() {
  std::optional<std::optional<triage::Rewrite>> answer;
  try {
    answer = scout_.collect_detour();
  } catch (const InternalError&) {
    answer.emplace();  // The first trial stands.
  }
  if (!answer) return;
  stopwatch_ = {};  // The deadline may cut a search for a detour short, so no time is kept back for one.
  if (!*answer) return take_failures();
  detours_.push_back(**answer);
  if (is_latest_wasted_) thrifty_detours_.push_back(**answer);
  start_second_trial();
}

void Lane::start_second_trial() {
  request_.upcoming.clear();
  for (const triage::Rewrite& detour : detours_) add_once(request_.detours, detour);
  job_.start(request_);
  step_ = Step::SecondTrial;
}

Seconds Lane::spare_time() const { return kSpareShare * summary_.cpu_time; }

void Lane::take_failures() {
  constexpr size_t kLongestHistory = 1024;
  failures_ = result_.trial.failures(request_, options_.plan.lineup);
  for (triage::Failure& failure : failures_) {
    failure.path = out_ / (is_given_by_seed() ? pending_name() : rewritten_name());
    failure.history = history_for(failure);
  }
  if (request_.recipe.parent.empty() || !result_.trial.assembly.empty())
    history_.push_back({request_.program, std::move(result_.trial.assembly)});
  if (history_.size() > kLongestHistory) history_.pop_front();
  if (!failures_.empty()) out_.write(pending_name(), buckets::pending_heading(failures_) + result_.trial.il);
  if (!failures_.empty() && !is_given_by_seed())
    out_.write(rewritten_name(), origin_of(request_.recipe) + result_.trial.il);
  start_inquiry();
}

std::vector<triage::EarlierProgram> Lane::history_for(const triage::Failure& failure) const {
  const Plan& plan = options_.plan;
  const bool is_shared = failure.comparison.verdicts.front().actual.shared_process;
  if (!is_shared && plan.starts_processes()) return {};
  if (!is_shared) return {history_.begin(), history_.end()};
  if (plan.lineup.describe(failure.engine).batch <= 1) return earlier_in_same_mode(failure);
  // A batch is one assembly, so a program that runs later can do harm too.
  std::vector<uint64_t> others = batch_;
  std::rotate(others.begin(), std::find(others.begin(), others.end(), result_.seed), others.end());
  std::vector<triage::EarlierProgram> history;
  for (const uint64_t seed : std::span(others).subspan(1)) {
    const guide::Recipe recipe = guidance_.recipe_for(seed, summary_);
    history.push_back({program_for(seed, {seed, seed}), recipe.is_of_probe() ? recipe.parent : ""});
  }
  return history;
}

/// Each mode has a process of its own.
std::vector<triage::EarlierProgram> Lane::earlier_in_same_mode(const triage::Failure& failure) const {
  const std::vector<verdict::EngineSpec> named = options_.plan.lineup.specs();
  const auto index =
      static_cast<size_t>(std::find(named.begin(), named.end(), failure.named_engine) - named.begin());
  const auto spec_for = [&](const generator::Options& program) {
    return options_.plan.engines_for(program.mix.value_or(program.seed))[index].spec;
  };
  const verdict::EngineSpec own = spec_for(request_.program);
  std::vector<triage::EarlierProgram> earlier;
  std::copy_if(history_.begin(), history_.end(), std::back_inserter(earlier),
               [&](const triage::EarlierProgram& program) { return spec_for(program.generated) == own; });
  return earlier;
}

void Lane::start_inquiry() {
  step_ = failures_.empty() ? Step::Idle : Step::Inquiry;
  if (failures_.empty()) return;
  constexpr double kShareOfTriage = 0.2;
  const Seconds time = request_.recipe.is_of_probe() ? kNoTimeLimit : spare_time();
  inquiry_.start(failures_.back(), source_,
                 buckets::Budget{time, summary_.triage_time > kShareOfTriage * summary_.cpu_time});
}

void Lane::close_inquiry(const buckets::Attribution& attribution) {
  std::vector<std::string_view> outcome;
  for (const size_t index : attribution.buckets) outcome.emplace_back(summary_.buckets[index].id);
  if (!attribution.is_complete) outcome.emplace_back("unattributed");
  if (outcome.empty()) outcome.emplace_back("the baseline fails too");
  out_.append_line(store::kFailuresLog, fmt::format("{}  # seed {}, {}{}", replay_of_failure(), result_.seed,
                                                    attribution.has_presumption ? "presumably " : "",
                                                    one_line(join(outcome, " and "))));
  result_.buckets.insert(attribution.buckets.begin(), attribution.buckets.end());
  result_.reductions += attribution.reductions;
  result_.unattributed += attribution.is_complete ? 0 : 1;
  failures_.pop_back();
}

Lane::Result Lane::finish() {
  std::error_code absent;
  if (result_.unattributed > 0) {
    result_.pending = out_ / pending_name();
  } else if (result_.trial.failed) {
    std::filesystem::remove(out_ / pending_name(), absent);
  }
  result_.cost.triage = triage_time() - triage_time_before_;
  charge_tolls();
  if (result_.trial.mix) triggers_.note(*result_.trial.mix, result_.buckets);
  result_.elapsed = stopwatch_.elapsed();
  step_ = Step::Idle;
  return std::move(result_);
}

void Lane::charge_tolls() {
  // Without a limit on its time, a campaign gives the same counts on any machine.
  const bool counts = options_.time && result_.reductions == 0;
  const Seconds peeling = counts ? result_.cost.triage : Seconds();
  for (const size_t bucket : result_.buckets) {
    const triage::Signature& bug = summary_.buckets[bucket].signatures.front();
    if (bug.symptom.kind == triage::Symptom::Kind::Hang) avoidance_.charge(bucket, result_.cost.trial);
    if (counts && bug.has_narrow_cure())
      avoidance_.charge(bucket, peeling / static_cast<double>(result_.buckets.size()));
  }
}

std::string Lane::replay_of_failure() const {
  const triage::Failure& failure = failures_.back();
  if (!is_given_by_seed())
    return store::diff_command(options_.cilfuzz, failure.path, failure.engine.to_string(),
                               store::Yardsticks::of(failure.comparison));
  return store::piped_diff_command(options_.cilfuzz,
                                   store::generate_command(options_.cilfuzz, request_.program),
                                   failure.engine.to_string(), store::Yardsticks::of(failure.comparison));
}

std::string Lane::pending_name() const {
  return fmt::format("{}/{}", store::kPendingFolder, file_name_of(result_));
}

std::string Lane::rewritten_name() const {
  return fmt::format("{}/{}", store::kRewrittenFolder, file_name_of(result_));
}

}  // namespace cilfuzz::campaign
