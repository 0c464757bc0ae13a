#include "fuzzers/campaign/selftest.hpp"

#include <algorithm>
#include <list>

#include "fuzzers/campaign/finding.hpp"
#include "fuzzers/campaign/job.hpp"
#include "fuzzers/campaign/seeds.hpp"

namespace cilfuzz::campaign {
namespace {

/// The search for one fault. It has a worker of its own, so that its CPU time is its own.
class Search {
 public:
  Search(const SelftestOptions& options, FaultResult& result)
      : options_(options), result_(result), seeds_(options.plan.program.seed, options.runs, {}) {
    start_next_seed();
  }

  const FaultResult& result() const { return result_; }
  verdict::Worker& worker() { return job_.worker(); }
  bool is_over() { return !worker().is_busy(); }

  /// `control` runs a failing program again without the fault.
  void attend(Job& control) {
    const std::optional<Trial> trial = job_.collect();
    result_.cpu_time = worker().cpu_time();
    if (!trial) return;
    ++result_.programs;
    if (!trial->doubt.empty()) ++result_.inconclusive;
    if (!trial->failures.empty()) examine(*trial, control);
    if (!result_.detection && result_.cpu_time < options_.cpu_time) start_next_seed();
  }

 private:
  void start_next_seed() {
    const std::optional<uint64_t> seed = seeds_.next();
    if (!seed) return;
    TrialRequest request = options_.plan.request_for(*seed);
    request.engines.front().add(std::string(verdict::kFaultPrefix) + result_.name);
    job_.start(std::move(request));
  }

  void examine(const Trial& failed, Job& control) {
    const Trial without_fault = control.run(options_.plan.request_for(job_.request().program.seed));
    if (without_fault.failures.empty()) {
      result_.detection = sighting_in(failed);
    } else if (!result_.unrelated) {
      result_.unrelated = sighting_in(without_fault);
    }
  }

  Sighting sighting_in(const Trial& trial) const {
    const Finding finding{.origin = job_.request().program, .verdict = trial.failures.front()};
    return {finding.origin.seed, finding.verdict.engine, finding.verdict.difference->kind,
            finding.replay_command(options_.cilfuzz)};
  }

  const SelftestOptions& options_;
  FaultResult& result_;
  SeedSequence seeds_;
  Job job_;
};

}  // namespace

size_t SelftestReport::found() const {
  return static_cast<size_t>(std::count_if(
      faults.begin(), faults.end(), [](const FaultResult& fault) { return fault.detection.has_value(); }));
}

std::optional<verdict::Seconds> SelftestReport::median_cpu_time() const {
  std::vector<verdict::Seconds> times;
  for (const FaultResult& fault : faults) {
    if (fault.detection) times.push_back(fault.cpu_time);
  }
  if (times.size() <= faults.size() / 2) return std::nullopt;
  std::sort(times.begin(), times.end());
  return (times[(faults.size() - 1) / 2] + times[faults.size() / 2]) / 2;
}

SelftestReport run_selftest(const SelftestOptions& options, SelftestObserver& observer) {
  SelftestReport report{options.plan.engines.front().to_string(), options.plan.program.seed};
  for (const std::string& name : options.faults) report.faults.push_back({name});

  Job control;
  std::list<Search> searches;
  for (auto next = report.faults.begin(); !report.interrupted;) {
    while (searches.size() < options.jobs && next != report.faults.end())
      searches.emplace_back(options, *next++);
    if (searches.empty()) break;
    observer.progress(searches.front().result());

    std::vector<verdict::Worker*> workers;
    for (Search& search : searches) workers.push_back(&search.worker());
    verdict::Worker::wait_for_any(workers);
    for (Search& search : searches) {
      search.attend(control);
      if (search.is_over()) observer.finished(search.result());
    }
    searches.remove_if([](Search& search) { return search.is_over(); });
    report.interrupted = observer.wants_to_stop();
  }
  return report;
}

}  // namespace cilfuzz::campaign
