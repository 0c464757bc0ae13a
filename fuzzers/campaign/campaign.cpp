#include "fuzzers/campaign/campaign.hpp"

#include <algorithm>
#include <memory>

#include <fmt/core.h>
#include <sys/resource.h>

#include "fuzzers/campaign/finding_store.hpp"
#include "oracles/verdict/wire.hpp"

namespace cilfuzz::campaign {
namespace {

using verdict::Seconds;
using verdict::Worker;

// A signature is coarse, so a group may hide a second bug. A few programs of each are worth keeping.
constexpr uint64_t kProgramsKeptOfEachGroup = 5;

/// A child counts once it has been waited for.
Seconds cpu_time_with_children() {
  Seconds total{};
  for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
    rusage usage{};
    getrusage(who, &usage);
    for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
      total += std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
    }
  }
  return total;
}

struct Job {
  std::unique_ptr<Worker> worker;
  TrialRequest request;

  void send() const { worker->send(verdict::wire::encode(request)); }
};

class Campaign {
 public:
  Campaign(const Options& options, Observer& observer)
      : options_(options),
        observer_(observer),
        judging_{.engines = options.engines},
        seeds_(options.program.seed, options.runs, options.shard),
        store_(options.out, options.cilfuzz) {
    for (const std::string& folder : options.known) known_.merge(signatures_below(folder));
    for (const verdict::EngineSpec& engine : options.engines) summary_.engines.push_back(engine.to_string());
    summary_.first_seed = options.program.seed;
  }

  Summary run() {
    std::vector<Job> jobs(options_.jobs);
    std::vector<Worker*> workers;
    for (Job& job : jobs) {
      job.worker = std::make_unique<Worker>(trial_handler(judging_));
      workers.push_back(job.worker.get());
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
    const std::optional<uint64_t> seed = seeds_.next();
    if (!seed) return;
    job.request = {options_.program};
    job.request.program.seed = *seed;
    job.send();
  }

  void attend(Job& job) {
    const std::optional<Trial> trial = collect(job);
    if (!trial) return;
    const generator::Options origin = job.request.program;
    assign_seed(job);
    summary_.add(*trial, origin.seed);
    std::set<std::string> signatures;
    for (const verdict::Verdict& failure : trial->failures) {
      if (signatures.insert(failure.signature()).second)
        record({origin, trial->il, trial->reference, failure});
    }
  }

  std::optional<Trial> collect(Job& job) const {
    std::optional<verdict::Reply> reply;
    try {
      reply = job.worker->collect();
    } catch (const std::exception& error) {
      return harness_failure({.outcome = verdict::Outcome::Assertion, .reason = error.what()});
    }
    if (!reply) return std::nullopt;
    const auto* death = std::get_if<verdict::Death>(&*reply);
    if (death == nullptr) return verdict::wire::decode<Trial>(std::get<std::string>(*reply));
    if (!can_resume_after(*death, job.request.deaths))
      return harness_failure(observation_of(*death, judging_.limits));
    job.request.deaths.push_back(*death);
    job.send();
    return std::nullopt;
  }

  FindingGroup& group_of(const Finding& finding) {
    const verdict::Verdict& failure = finding.verdict;
    const std::string signature = failure.signature();
    for (FindingGroup& group : summary_.groups) {
      if (group.signature == signature) return group;
    }
    return summary_.groups.emplace_back(FindingGroup{
        .id = finding.id(),
        .signature = signature,
        .is_known = known_.contains(signature),
        .kind = failure.difference->kind,
        .engine = failure.engine,
        .seed = finding.origin.seed,
        .explanation =
            explain(*failure.difference, finding.reference.expected, failure.actual, failure.engine)});
  }

  void record(const Finding& finding) {
    FindingGroup& group = group_of(finding);
    if (++group.programs > kProgramsKeptOfEachGroup || group.is_known) return;
    FindingStore::Saved saved = save(finding);
    if (group.programs > 1) return;
    group.folder = std::move(saved.folder);
    group.replay = std::move(saved.replay);
    observer_.found(group);
  }

  FindingStore::Saved save(const Finding& finding) const {
    try {
      return store_.save(finding);
    } catch (const BadInput& error) {
      throw BadInput(fmt::format("{}; the program that failed comes from: {}", error.what(),
                                 finding.generate_command(options_.cilfuzz)));
    }
  }

  const Options& options_;
  Observer& observer_;
  verdict::JudgeOptions judging_;
  SeedSequence seeds_;
  FindingStore store_;
  std::set<std::string> known_;
  Summary summary_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace

Summary run_campaign(const Options& options, Observer& observer) {
  Summary summary = Campaign(options, observer).run();
  summary.cpu_time = cpu_time_with_children();
  return summary;
}

}  // namespace cilfuzz::campaign
