#include "fuzzers/campaign/campaign.hpp"

#include <deque>
#include <utility>

#include <fmt/format.h>
#include <unistd.h>

#include "fuzzers/campaign/lane.hpp"
#include "fuzzers/campaign/resume.hpp"
#include "fuzzers/report/report.hpp"
#include "oracles/external/group_usage.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/folders.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::campaign {
namespace {

using workers::Worker;

constexpr Seconds kCheckpointPeriod{1};

buckets::KnownFindings known_findings_of(const Options& options) {
  const compare::Lineup& lineup = options.plan.lineup;
  buckets::KnownFindings known(options.known, lineup);
  // A baseline says exactly which failures are old, and one that it lacks is news even if it has a name.
  if (lineup.baseline) return known;
  for (const Plan::Weakness& weakness : options.plan.known_bugs)
    known.add(weakness.bug, lineup.engines[weakness.engine]);
  return known;
}

class Campaign {
 public:
  Campaign(const Options& options, Observer& observer)
      : options_(options),
        observer_(observer),
        known_(known_findings_of(options)),
        guidance_(options),
        out_(options.out),
        state_(resume_or_begin(out_, options, known_)),
        ledger_(out_, known_, options.cilfuzz, summary_.buckets),
        seeds_(summary_.first_seed, options.runs, options.shard),
        left_over_(state_.unfinished_seeds.begin(), state_.unfinished_seeds.end()) {
    report::remove_from(options.out);
    guidance_.begin(summary_);
    seeds_.resume_at(state_.next_seed);
    if (summary_.was_resumed && guidance_.keeps_programs()) adopt_pending_programs();
    for (size_t index = 0; index < summary_.buckets.size(); ++index) announced_.insert(index);
    for (size_t job = 0; job < options.jobs; ++job)
      lanes_.emplace_back(options, out_, ledger_, guidance_, summary_, state_.name());
  }

  store::Summary run() && {
    summary_.interrupted = false;
    save();
    for (Lane& lane : lanes_) assign_seeds(lane);
    const Seconds deadline = options_.time ? std::max(*options_.time, now()) + kGrace : kNoTimeLimit;
    for (std::vector<Worker*> busy; !(busy = busy_workers()).empty();) {
      observer_.progress(summary_);
      Worker::wait_for_any(busy);
      summary_.elapsed = now();
      for (Lane& lane : lanes_) attend(lane);
      state_.sample();
      if (summary_.elapsed >= saved_at_ + kCheckpointPeriod) save();
      summary_.interrupted = observer_.wants_to_stop();
      if (summary_.interrupted || summary_.elapsed >= deadline) break;
    }
    stop();
    return std::move(summary_);
  }

 private:
  Seconds now() const { return earlier_.elapsed + options_.stopwatch.elapsed(); }

  /// In a guided campaign, a seed that was cut short gives another program the next time. So its failure is
  /// left for `triage`.
  void adopt_pending_programs() {
    const std::string folder = out_ / store::kPendingFolder;
    if (!is_folder(folder)) return;
    // Many more than can have begun since the checkpoint.
    constexpr size_t kMostUnsaved = 10'000;
    std::set<uint64_t> uncounted = state_.unfinished_seeds;
    SeedSequence later = seeds_;
    for (std::optional<uint64_t> seed; uncounted.size() < kMostUnsaved && (seed = later.next());)
      uncounted.insert(*seed);
    for (const std::filesystem::path file : files_below(folder)) {
      if (!uncounted.contains(std::strtoull(file.filename().c_str(), nullptr, 10))) continue;
      // Under its own name, the seed's next program could take its place.
      const std::string program = formats::read_file(file);
      const std::string kept = fmt::format("{}/cut-short-{}.il", store::kPendingFolder, stable_hash(program));
      out_.write(kept, program);
      std::filesystem::remove(file);
      std::erase(summary_.pending, file.string());
      add_once(summary_.pending, (out_ / kept).string());
    }
  }

  std::vector<Worker*> busy_workers() {
    std::vector<Worker*> workers;
    for (Lane& lane : lanes_) {
      if (Worker* worker = lane.busy_worker()) workers.push_back(worker);
    }
    return workers;
  }

  /// A failure that the deadline cut short would spoil a run that is clean so far.
  bool has_time_for_more() const {
    if (!options_.time) return true;
    const Seconds needed =
        summary_.new_findings() > 0 ? Seconds() : std::min(longest_seed_, *options_.time / 2);
    return summary_.elapsed + std::max(needed - kGrace, Seconds()) < *options_.time;
  }

  std::optional<uint64_t> next_seed() {
    if (left_over_.empty()) return has_time_for_more() ? seeds_.next() : std::nullopt;
    const uint64_t seed = left_over_.front();
    left_over_.pop_front();
    return seed;
  }

  void assign_seeds(Lane& lane) {
    if (lane.start_next()) return;
    std::vector<uint64_t> seeds;
    for (std::optional<uint64_t> seed; seeds.size() < batch_size_ && (seed = next_seed());)
      seeds.push_back(*seed);
    state_.unfinished_seeds.insert(seeds.begin(), seeds.end());
    lane.assign(seeds);
  }

  void attend(Lane& lane) {
    std::optional<Lane::Result> result = lane.collect();
    if (!result) return;
    guidance_.learn(result->recipe, std::move(result->trial.harvest), result->cost, summary_);
    longest_seed_ = std::max(longest_seed_, result->elapsed);
    assign_seeds(lane);
    count(*result);
  }

  /// A seed counts only once all its failures are dealt with, so that a checkpoint never holds half of one.
  void count(const Lane::Result& result) {
    const Trial& trial = result.trial;
    state_.unfinished_seeds.erase(result.seed);
    if (result.recipe.is_speculative() && !trial.doubt.empty() && !trial.has_reached_engine) {
      ++summary_.discarded;
      return;
    }
    if (result.recipe.source == guide::Source::Exercise && !trial.failed) {
      summary_.exercises += trial.doubt.empty() ? 1 : 0;
      return;
    }
    ++summary_.programs;
    ++summary_.sources[std::string(name_of(result.recipe.source))];
    for (const std::string& mode : result.modes) ++summary_.modes[mode];
    summary_.coverage += trial.coverage;
    summary_.open_behaviour += trial.touched_open_behaviour ? 1 : 0;
    summary_.failing += trial.failed ? 1 : 0;
    summary_.old_failures += trial.has_old_failure ? 1 : 0;
    summary_.untested += trial.is_untested ? 1 : 0;
    summary_.fixed += trial.has_fix ? 1 : 0;
    if (!trial.doubt.empty()) summary_.add_doubt(trial.doubt, result.seed);
    if (!trial.failed) return;

    summary_.triaged += result.reductions;
    summary_.unattributed += result.unattributed;
    if (!result.pending.empty()) add_once(summary_.pending, result.pending);
    for (const size_t index : result.buckets) {
      store::Bucket& bucket = summary_.buckets[index];
      ++bucket.programs;
      bucket.seed = bucket.seed.value_or(result.seed);
    }
    read_clocks();
    for (const size_t index : result.buckets) {
      if (summary_.buckets[index].is_known || !announced_.insert(index).second) continue;
      save();
      observer_.found(summary_.buckets[index]);
    }
  }

  void stop() {
    // After an interruption these seeds stay unfinished, and the same command runs them again.
    std::vector<std::string> to_be_run_again;
    bool has_abandoned = false;
    for (Lane& lane : lanes_) {
      const std::optional<Lane::Result> result = lane.abandon();
      has_abandoned |= result.has_value();
      if (result && !summary_.interrupted) count(*result);
      if (result && summary_.interrupted && !result->pending.empty())
        to_be_run_again.push_back(result->pending);
    }
    state_.is_finished = !summary_.interrupted;
    summary_.ended_by_time = state_.is_finished && (seeds_.peek() || has_abandoned);
    if (state_.is_finished) state_.unfinished_seeds.clear();
    guidance_.finish(summary_);
    read_clocks();
    lanes_.clear();
    // The kernel adds a worker's time to ours only when the worker has ended.
    summary_.cpu_time = std::max(summary_.cpu_time, earlier_.cpu_time + external::cpu_time_with_children());
    save();
    summary_.pending.insert(summary_.pending.end(), to_be_run_again.begin(), to_be_run_again.end());
  }

  void read_clocks() {
    summary_.cpu_time = earlier_.cpu_time + external::cpu_time_of(getpid());
    summary_.triage_time = earlier_.triage_time;
    for (Lane& lane : lanes_) {
      summary_.cpu_time += lane.trial_time() + lane.triage_time();
      summary_.triage_time += lane.triage_time();
    }
  }

  void save() {
    if (!lanes_.empty()) read_clocks();
    summary_.unused_patterns = known_.patterns_unused_by(summary_.buckets);
    state_.next_seed = seeds_.peek();
    state_.save(out_);
    saved_at_ = summary_.elapsed;
    for (const store::Bucket& bucket : summary_.buckets) {
      if (!bucket.is_known && bucket.programs > 0 &&
          std::exchange(saved_counts_[bucket.id], bucket.programs) != bucket.programs)
        ledger_.findings().set_count(bucket.id, state_.name(), bucket.programs);
    }
  }

  const Options& options_;
  Observer& observer_;
  buckets::KnownFindings known_;
  Guidance guidance_;
  store::OutFolder out_;
  store::Checkpoint state_;
  store::Summary& summary_ = state_.summary;
  const store::Summary earlier_ = summary_;  ///< As it was resumed.
  buckets::Ledger ledger_;
  SeedSequence seeds_;
  size_t batch_size_ = options_.plan.batch_size();
  std::deque<uint64_t> left_over_;  ///< The seeds that were unfinished when the campaign last stopped.
  std::set<size_t> announced_;
  std::map<std::string, uint64_t> saved_counts_;  ///< By the id of the bucket.
  std::deque<Lane> lanes_;
  Seconds saved_at_{};
  Seconds longest_seed_{};  ///< From its start to the end of its triage.
};

}  // namespace

store::Summary run_campaign(const Options& options, Observer& observer) {
  return Campaign(options, observer).run();
}

}  // namespace cilfuzz::campaign
