#include "fuzzers/campaign/campaign.hpp"

#include <deque>
#include <utility>

#include <unistd.h>

#include "fuzzers/campaign/checkpoint.hpp"
#include "fuzzers/campaign/feature_choice.hpp"
#include "fuzzers/campaign/lane.hpp"
#include "oracles/external/group_usage.hpp"

namespace cilfuzz::campaign {
namespace {

using Clock = std::chrono::steady_clock;
using verdict::Seconds;
using verdict::Worker;

constexpr Seconds kCheckpointPeriod{1};

class Campaign {
 public:
  Campaign(const Options& options, Observer& observer)
      : options_(options),
        observer_(observer),
        known_(options.known),
        out_(options.out),
        state_(resume_or_begin(out_, options)),
        office_{options, known_, out_, state_.name(), summary_},
        seeds_(summary_.first_seed, options.runs, options.shard),
        left_over_(state_.unfinished_seeds.begin(), state_.unfinished_seeds.end()) {
    summary_.versions.clear();
    for (const verdict::EngineSpec& engine : options.plan.engines)
      summary_.versions.push_back(version_of(engine));
    for (const KnownBug& bug : options.plan.known_bugs) {
      if (can_happen(bug, options.plan.program.features)) known_.add(bug);
      if (std::find(summary_.known_bugs.begin(), summary_.known_bugs.end(), bug.id) ==
          summary_.known_bugs.end())
        summary_.known_bugs.push_back(bug.id);
    }
    seeds_.resume_at(state_.next_seed);
    for (size_t index = 0; index < summary_.groups.size(); ++index) announced_.insert(index);
    for (size_t job = 0; job < options.jobs; ++job) lanes_.emplace_back(office_);
  }

  Summary run() && {
    save();
    for (Lane& lane : lanes_) assign_seed(lane);
    for (std::vector<Worker*> busy; !summary_.interrupted && !(busy = busy_workers()).empty();) {
      observer_.progress(summary_);
      Worker::wait_for_any(busy);
      summary_.elapsed = earlier_time_ + (Clock::now() - start_);
      for (Lane& lane : lanes_) attend(lane);
      state_.sample();
      if (summary_.elapsed >= saved_at_ + kCheckpointPeriod) save();
      summary_.interrupted = observer_.wants_to_stop();
    }
    for (const Lane& lane : lanes_) {
      if (std::optional<std::string> path = lane.pending()) summary_.pending.push_back(std::move(*path));
    }
    state_.is_finished = !summary_.interrupted;
    lanes_.clear();
    save();
    return std::move(summary_);
  }

 private:
  std::vector<Worker*> busy_workers() {
    std::vector<Worker*> workers;
    for (Lane& lane : lanes_) {
      if (Worker* worker = lane.busy_worker()) workers.push_back(worker);
    }
    return workers;
  }

  std::optional<uint64_t> next_seed() {
    if (left_over_.empty())
      return !options_.time || summary_.elapsed < *options_.time ? seeds_.next() : std::nullopt;
    const uint64_t seed = left_over_.front();
    left_over_.pop_front();
    return seed;
  }

  void assign_seed(Lane& lane) {
    if (lane.start_next()) return;
    std::vector<uint64_t> seeds;
    for (std::optional<uint64_t> seed; seeds.size() < batch_size_ && (seed = next_seed());)
      seeds.push_back(*seed);
    state_.unfinished_seeds.insert(seeds.begin(), seeds.end());
    lane.assign(std::move(seeds));
  }

  /// A seed counts only once all its failures are dealt with, so that a checkpoint never holds half of one.
  void attend(Lane& lane) {
    const std::optional<Lane::Result> result = lane.collect();
    if (!result) return;
    assign_seed(lane);
    state_.unfinished_seeds.erase(result->seed);
    summary_.add(result->trial, result->seed);
    summary_.unattributed += result->unattributed;
    for (const size_t index : result->groups) ++summary_.groups[index].programs;
    for (const size_t index : result->groups) {
      if (summary_.groups[index].is_known || !announced_.insert(index).second) continue;
      save();
      observer_.found(summary_.groups[index]);
    }
  }

  void save() {
    // The kernel adds a worker's time to ours only when the worker has ended.
    summary_.cpu_time = earlier_cpu_time_ + (lanes_.empty() ? external::cpu_time_with_children()
                                                            : external::cpu_time_of(getpid()));
    for (Lane& lane : lanes_) summary_.cpu_time += lane.cpu_time();
    state_.next_seed = seeds_.peek();
    state_.save(out_);
    saved_at_ = summary_.elapsed;
    for (const FindingGroup& group : summary_.groups) {
      if (!group.is_known && std::exchange(saved_counts_[group.id], group.programs) != group.programs)
        office_.ledger.store().set_count(group.id, office_.source, group.programs);
    }
  }

  const Options& options_;
  Observer& observer_;
  KnownFindings known_;
  OutFolder out_;
  Checkpoint state_;
  Summary& summary_ = state_.summary;
  Office office_;
  SeedSequence seeds_;
  size_t batch_size_ = options_.plan.batch_size();
  std::deque<uint64_t> left_over_;  ///< The seeds that were unfinished when the campaign last stopped.
  std::set<size_t> announced_;
  std::map<std::string, uint64_t> saved_counts_;  ///< By the id of the group.
  std::deque<Lane> lanes_;
  Seconds earlier_time_ = summary_.elapsed;
  Seconds earlier_cpu_time_ = summary_.cpu_time;
  Seconds saved_at_{};
  Clock::time_point start_ = Clock::now();
};

}  // namespace

Summary run_campaign(const Options& options, Observer& observer) { return Campaign(options, observer).run(); }

}  // namespace cilfuzz::campaign
