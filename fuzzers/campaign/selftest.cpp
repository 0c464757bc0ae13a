#include "fuzzers/campaign/selftest.hpp"

#include <algorithm>
#include <list>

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
  workers::Worker& worker() { return result_.detection ? triager_.worker() : job_.worker(); }
  bool is_over() { return !worker().is_busy(); }

  /// `control` runs a failing program again without the fault.
  void attend(Job& control) {
    if (result_.detection) {
      result_.finding = triager_.collect_finding().value_or(std::nullopt);
      result_.triage_time = triager_.cpu_time();
      return;
    }
    const std::optional<Trial> trial = job_.collect();
    result_.cpu_time = worker().cpu_time();
    if (!trial) return;
    ++result_.programs;
    if (!trial->doubt.empty()) ++result_.inconclusive;
    if (trial->failed) examine(*trial, control);
    if (!result_.detection && result_.cpu_time < options_.cpu_time) start_next_seed();
  }

 private:
  void start_next_seed() {
    const std::optional<uint64_t> seed = seeds_.next();
    if (!seed) return;
    TrialRequest request = request_for(options_.plan, *seed);
    request.engines.front().add(result_.option);
    job_.start(std::move(request));
  }

  void examine(const Trial& failed, Job& control) {
    const Trial without_fault = control.run(request_for(options_.plan, job_.request().program.seed));
    if (!without_fault.failed) {
      result_.detection = sighting_in(failed);
      triage::Failure failure = failed.failures(job_.request(), options_.plan.lineup).front();
      failure.named_engine.add(result_.option);
      triager_.start_explaining(failure);
    } else if (!result_.unrelated) {
      result_.unrelated = sighting_in(without_fault);
    }
  }

  Sighting sighting_in(const Trial& trial) const {
    const generator::Options& program = job_.request().program;
    const compare::Verdict& failure = trial.failed->verdicts.front();
    const std::string engine = job_.request().engines.front().to_string();
    return {program.seed, engine, failure.difference->kind,
            store::piped_diff_command(options_.cilfuzz, store::generate_command(options_.cilfuzz, program),
                                      engine)};
  }

  const SelftestOptions& options_;
  FaultResult& result_;
  SeedSequence seeds_;
  Job job_{options_.plan};
  triage::Triager triager_{options_.plan.lineup};
};

/// Of `count` values, those that are missing being the largest.
template <class T>
T median_of(std::vector<T> values, size_t count) {
  std::sort(values.begin(), values.end());
  return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

}  // namespace

size_t SelftestReport::found() const {
  return static_cast<size_t>(std::count_if(
      faults.begin(), faults.end(), [](const FaultResult& fault) { return fault.detection.has_value(); }));
}

std::optional<Seconds> SelftestReport::median_cpu_time() const {
  std::vector<Seconds> times;
  for (const FaultResult& fault : faults) {
    if (fault.detection) times.push_back(fault.cpu_time);
  }
  if (times.size() <= faults.size() / 2) return std::nullopt;
  return median_of(times, faults.size());
}

std::optional<ReductionFigures> SelftestReport::reductions() const {
  std::vector<double> sizes;
  std::vector<Seconds> times;
  size_t most = 0;
  for (const FaultResult& fault : faults) {
    if (!fault.finding) continue;
    sizes.push_back(static_cast<double>(fault.finding->instructions));
    times.push_back(fault.triage_time);
    most = std::max(most, fault.finding->instructions);
  }
  if (sizes.empty()) return std::nullopt;
  return ReductionFigures{median_of(sizes, sizes.size()), most, median_of(times, times.size())};
}

SelftestReport run_selftest(const SelftestOptions& options, SelftestObserver& observer) {
  SelftestReport report{options.plan.lineup.engines.front().to_string(), options.plan.program.seed};
  for (const verdict::Switch& fault : options.faults) report.faults.push_back({fault.name, fault.option});

  Job control(options.plan);
  std::list<Search> searches;
  for (auto next = report.faults.begin(); !report.interrupted;) {
    while (searches.size() < options.jobs && next != report.faults.end())
      searches.emplace_back(options, *next++);
    if (searches.empty()) break;
    observer.progress(searches.front().result());

    std::vector<workers::Worker*> workers;
    for (Search& search : searches) workers.push_back(&search.worker());
    workers::Worker::wait_for_any(workers);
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
