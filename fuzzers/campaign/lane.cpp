#include "fuzzers/campaign/lane.hpp"

#include <bit>

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::campaign {

using verdict::Seconds;

void Lane::assign(std::vector<uint64_t> seeds) {
  if (seeds.empty()) return;
  const uint64_t first = seeds.front();
  seeds.erase(seeds.begin());
  seeds_.assign(seeds.begin(), seeds.end());
  start(first, std::move(seeds));
}

bool Lane::start_next() {
  if (seeds_.empty()) return false;
  start(seeds_.front(), {});
  seeds_.pop_front();
  return true;
}

void Lane::start(uint64_t seed, std::vector<uint64_t> upcoming) {
  request_ = office_.options.plan.request_for(seed);
  request_.upcoming = std::move(upcoming);
  // The other half of the seeds still test those passes. Parity would not do, as a shard may have only odd
  // seeds.
  if (office_.options.plan.vary && office_.options.plan.batch_size() == 1 && std::popcount(seed) % 2 == 1) {
    for (verdict::EngineSpec& engine : request_.engines)
      engine = without_frequent_bugs(engine, office_.summary.groups, office_.summary.programs);
  }
  result_ = {.seed = seed};
  job_.start(request_);
  step_ = Step::Trial;
}

std::optional<Lane::Result> Lane::collect() {
  if (step_ == Step::Idle) return std::nullopt;
  try {
    advance();
    while (step_ == Step::Idle && !failures_.empty()) consider();
  } catch (const BadInput& error) {
    if (failures_.empty()) throw;
    throw BadInput(
        fmt::format("{}; the failure that was not saved is shown by: {}", error.what(), replay_of_failure()));
  }
  if (step_ != Step::Idle) return std::nullopt;
  std::error_code absent;
  if (!result_.trial.failures.empty()) std::filesystem::remove(office_.out / pending_name(), absent);
  return std::move(result_);
}

verdict::Worker* Lane::busy_worker() {
  if (step_ == Step::Idle) return nullptr;
  return step_ == Step::Triage ? &triager_.worker() : &job_.worker();
}

std::optional<std::string> Lane::pending() const {
  if (step_ != Step::Triage || !stratum_.empty()) return std::nullopt;
  return office_.out / pending_name();
}

void Lane::advance() {
  if (step_ == Step::Triage) {
    if (std::optional<triage::Report> report = triager_.collect()) record(std::move(*report));
  } else if (std::optional<Trial> trial = job_.collect()) {
    step_ == Step::Trial ? take_up(std::move(*trial)) : weigh(*trial);
  }
}

void Lane::take_up(Trial trial) {
  step_ = Step::Idle;
  result_.trial = std::move(trial);
  if (result_.trial.failures.empty()) return;
  failures_ = triage::failures_in({result_.trial.reference, "", result_.trial.failures}, request_.engines,
                                  office_.options.plan.engines);
  for (triage::Failure& failure : failures_) {
    failure.path = office_.out / pending_name();
    failure.text = result_.trial.il;
  }
}

void Lane::consider() {
  const triage::Failure& failure = failures_.back();
  stratum_ = stratum_of(failure, result_.trial.shape, office_.summary.groups);
  if (failure.comparison.verdicts.front().engine == kHarnessName) {
    if (!stratum_.empty()) return attribute();
    triage::Report report = triage::unreduced(failure, "cilfuzz itself failed, and no engine");
    report.engine = kHarnessName;
    return record(std::move(report));
  }
  screen_.emplace(failure, stratum_, office_.summary.groups);
  if (screen_->engines().empty()) return reduce_or_attribute();
  if (!office_.rations.allows_screen(account(), effort())) return attribute();
  cpu_before_screen_ = cpu_time();
  job_.start({request_.program, screen_->engines(), {}, Purpose::Screen});
  step_ = Step::Screen;
}

void Lane::weigh(const Trial& screened) {
  office_.rations.note_screen(account(), cpu_time() - cpu_before_screen_);
  Screen::Result result = screen_->weigh(screened.failures);
  stratum_ = std::move(result.stratum);
  if (result.other_bug != nullptr) {
    failures_.back().engine = verdict::EngineSpec::parse(result.other_bug->engine);
    failures_.back().comparison.verdicts = {*result.other_bug};
  }
  reduce_or_attribute();
}

void Lane::reduce_or_attribute() {
  const Options& options = office_.options;
  const bool is_late = options.time && office_.summary.elapsed >= *options.time;
  if ((is_late && !stratum_.empty()) || !office_.rations.allows_reduction(account(), effort()))
    return attribute();
  triage::Failure& failure = failures_.back();
  if (!stratum_.empty() && !options.plan.starts_processes()) failure.time_limit = Seconds(10);
  office_.out.write(pending_name(), failure.text);
  triager_.start(failure);
  step_ = Step::Triage;
}

void Lane::record(triage::Report report) {
  Summary& summary = office_.summary;
  const Seconds cost = report.cpu_time;
  ++summary.triaged;
  summary.triage_time += cost;
  triage_time_ += cost;
  // What is left of a program after half a reduction cannot show that it is not the bug that it seemed.
  if (!report.shortfall.empty() && !stratum_.empty()) {
    office_.rations.note_reduction(account(), cost, false);
    return attribute();
  }
  const size_t groups_before = summary.groups.size();
  const size_t index =
      office_.ledger.enter({request_.program, failures_.back(), std::move(report)}, office_.source);
  office_.rations.note_reduction(account(), cost, summary.groups.size() > groups_before);
  result_.groups.insert(index);
  close(summary.groups[index].id);
}

void Lane::attribute() {
  if (stratum_.size() != 1) {
    ++result_.unattributed;
    return close("not reduced");
  }
  result_.groups.insert(stratum_.front());
  close("not reduced, like " + office_.summary.groups[stratum_.front()].id);
}

void Lane::close(std::string_view outcome) {
  office_.out.append_line("failures.log",
                          fmt::format("{}  # seed {}, {}", replay_of_failure(), result_.seed, outcome));
  failures_.pop_back();
  step_ = Step::Idle;
}

std::string Lane::replay_of_failure() const {
  return replay_command(office_.options.cilfuzz, request_.program, failures_.back().engine.to_string(),
                        office_.options.plan.reference);
}

std::string Lane::pending_name() const { return fmt::format("pending/{}.il", result_.seed); }

Rations::Account Lane::account() const { return {stratum_, symptom_of(failures_.back())}; }

Seconds Lane::effort() const { return office_.summary.elapsed * static_cast<double>(office_.options.jobs); }

}  // namespace cilfuzz::campaign
