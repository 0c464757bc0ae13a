#include "fuzzers/campaign/campaign.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "fuzzers/campaign/finding_store.hpp"
#include "fuzzers/campaign/job.hpp"
#include "oracles/verdict/watchdog.hpp"

namespace cilfuzz::campaign {
namespace {

using verdict::Seconds;
using verdict::Worker;

// A signature is coarse, so a group may hide a second bug. A few programs of each are worth keeping.
constexpr uint64_t kProgramsKeptOfEachGroup = 5;

class Campaign {
 public:
  Campaign(const Options& options, Observer& observer)
      : options_(options),
        observer_(observer),
        seeds_(options.plan.program.seed, options.runs, options.shard),
        known_(signatures_below(options.known)),
        store_(options.out, options.cilfuzz) {
    for (const verdict::EngineSpec& engine : options.plan.engines)
      summary_.engines.push_back(engine.to_string());
    summary_.first_seed = options.plan.program.seed;
  }

  Summary run() {
    std::vector<Job> jobs(options_.jobs);
    std::vector<Worker*> workers;
    for (Job& job : jobs) {
      workers.push_back(&job.worker());
      assign_seed(job);
    }
    const auto is_busy = [](const Worker* worker) { return worker->is_busy(); };
    while (!summary_.interrupted && std::any_of(workers.begin(), workers.end(), is_busy)) {
      observer_.progress(summary_);
      Worker::wait_for_any(workers);
      summary_.elapsed = std::chrono::steady_clock::now() - start_;
      for (Job& job : jobs) attend(job);
      summary_.interrupted = observer_.wants_to_stop();
    }
    return std::move(summary_);
  }

 private:
  void assign_seed(Job& job) {
    if (options_.time && summary_.elapsed >= *options_.time) return;
    if (const std::optional<uint64_t> seed = seeds_.next()) job.start(options_.plan.request_for(*seed));
  }

  void attend(Job& job) {
    const std::optional<Trial> trial = job.collect();
    if (!trial) return;
    const generator::Options origin = job.request().program;
    assign_seed(job);
    summary_.add(*trial, origin.seed);
    std::set<std::string> signatures;
    for (const verdict::Verdict& failure : trial->failures) {
      if (signatures.insert(failure.signature()).second)
        record({origin, trial->il, trial->reference, failure});
    }
  }

  FindingGroup& group_of(const Finding& finding) {
    const verdict::Verdict& failure = finding.verdict;
    const std::string signature = failure.signature();
    for (FindingGroup& group : summary_.groups) {
      if (group.signature == signature) return group;
    }
    return summary_.groups.emplace_back(
        FindingGroup{.id = finding.id(),
                     .signature = signature,
                     .is_known = known_.contains(signature),
                     .kind = failure.difference->kind,
                     .engine = failure.engine,
                     .seed = finding.origin.seed,
                     .explanation = explain(failure, finding.reference.expected)});
  }

  void record(const Finding& finding) {
    FindingGroup& group = group_of(finding);
    ++group.programs;
    if (group.is_known) return;
    try {
      if (group.programs > kProgramsKeptOfEachGroup) return store_.note(finding);
      FindingStore::Saved saved = store_.save(finding);
      if (group.programs > 1) return;
      group.folder = std::move(saved.folder);
      group.replay = std::move(saved.replay);
    } catch (const BadInput& error) {
      throw BadInput(fmt::format("{}; the failure that was not saved is shown by: {}", error.what(),
                                 finding.replay_command(options_.cilfuzz)));
    }
    observer_.found(group);
  }

  const Options& options_;
  Observer& observer_;
  SeedSequence seeds_;
  std::set<std::string> known_;
  FindingStore store_;
  Summary summary_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace

Summary run_campaign(const Options& options, Observer& observer) {
  Summary summary = Campaign(options, observer).run();
  summary.cpu_time = verdict::cpu_time_with_children();
  return summary;
}

}  // namespace cilfuzz::campaign
