#include "fuzzers/probe/examiner.hpp"

#include <cmath>
#include <csignal>

#include <fmt/core.h>

#include "reference-runtime/support/text.hpp"

namespace cilfuzz::probe {
namespace {

using compare::Comparison;
using compare::Sharing;
using verdict::Breakage;
using verdict::Observation;
using verdict::Outcome;

constexpr size_t kBatch = 32;

bool has_died(const Observation& run) {
  if (run.outcome == Outcome::Crash)
    return run.breakage.cause == Breakage::Cause::Exit || run.breakage.signal == SIGABRT;
  return run.outcome == Outcome::UnhandledException || (run.outcome == Outcome::Exited && run.exit_code != 0);
}

std::string shortened(std::string_view text) {
  constexpr size_t kLongest = 100;
  return printable(one_line(text.substr(0, kLongest))) + (text.size() > kLongest ? "..." : "");
}

/// The first line of its error output; or else the last that it printed, which may be its complaint too.
std::string last_words_of(const Observation& run) {
  if (!run.report.empty()) return shortened(split(run.report, '\n').front());
  std::vector<std::string_view> lines = split(run.output, '\n');
  std::erase_if(lines,
                [](std::string_view line) { return line.find_first_not_of("-0123456789 \r") == line.npos; });
  return shortened(lines.empty() ? run.ending() : lines.back());
}

Result result_of(const Comparison& comparison) {
  using enum Result::Kind;
  if (comparison.conclusion() == compare::Conclusion::Agrees) return {};
  if (comparison.verdicts.empty()) return {Unclear, false, shortened(comparison.doubt)};
  const compare::Verdict& verdict = comparison.verdicts.front();
  const Observation& run = verdict.actual;
  if (run.outcome == Outcome::Unsupported) return {Refused, false, last_words_of(run)};
  if (!verdict.difference) return {Unclear, false, shortened(verdict.doubt)};

  const std::vector<std::string_view> expected = split(comparison.reference.expected.output, '\n');
  const std::vector<std::string_view> actual = split(run.output, '\n');
  const auto [wanted, got] = std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end());
  const bool has_right_line = wanted != expected.begin();
  if (has_died(run)) return {Died, has_right_line, last_words_of(run)};
  if (!run.finished()) return {Broke, has_right_line, shortened(run.ending())};
  if (wanted == expected.end() || got == actual.end())
    return {Wrong, has_right_line, shortened(run.ending())};
  if (got->empty()) return {Wrong, has_right_line, fmt::format("does not print '{}'", *wanted)};
  return {Wrong, has_right_line, fmt::format("prints '{}' for '{}'", shortened(*got), *wanted)};
}

}  // namespace

Examiner::Judges Examiner::make_judges(size_t count, Sharing sharing) {
  // These programs are short, and many may hang.
  constexpr compare::Limits kLimits{.patience = 0.2};
  Judges judges;
  for (size_t job = 0; job < count; ++job)
    judges.emplace_back(compare::JudgeOptions{.lineup = {{runtime_}}, .limits = kLimits, .sharing = sharing});
  return judges;
}

std::vector<Comparison> Examiner::compare_all(Judges& judges, std::span<const cil::Module> programs,
                                              size_t batch) {
  // A judge that is idle takes the next batch. Those that fail take longest, and tend to be neighbours.
  const size_t batches =
      std::max((programs.size() + batch - 1) / batch, std::min(judges.size(), programs.size() / 2));
  std::vector<std::deque<size_t>> queues(judges.size());
  std::vector<Comparison> comparisons(programs.size());
  size_t taken = 0;
  const auto start_next = [&](size_t job) {
    std::deque<size_t>& queue = queues[job];
    compare::FileCase file{.path = "probe.il", .engines = {runtime_.spec}};
    if (queue.empty() && taken < batches) {
      for (size_t index = taken++; index < programs.size(); index += batches) queue.push_back(index);
      for (size_t later = 1; later < queue.size(); ++later) file.upcoming.push_back(programs[queue[later]]);
    }
    if (queue.empty()) return;
    file.module = programs[queue.front()];
    judges[job].start(file);
  };
  for (size_t job = 0; job < judges.size(); ++job) start_next(job);
  for (size_t done = 0; done < programs.size();) {
    std::vector<workers::Worker*> busy;
    for (size_t job = 0; job < judges.size(); ++job) {
      if (!queues[job].empty()) busy.push_back(&judges[job].worker());
    }
    workers::Worker::wait_for_any(busy);
    options_.while_waiting(programs_run_);
    for (size_t job = 0; job < judges.size(); ++job) {
      auto answer = queues[job].empty() ? std::nullopt : judges[job].collect();
      if (!answer) continue;
      comparisons[queues[job].front()] = std::move(*answer).value();
      queues[job].pop_front();
      ++done;
      ++programs_run_;
      start_next(job);
    }
  }
  return comparisons;
}

void Examiner::try_batches(const cil::Module& sample) {
  const auto shares_process = [&] {
    Judges judges = make_judges(1, Sharing::Trusted);
    const Comparison last = compare_all(judges, std::array{sample, sample}, runtime_.batch).back();
    return last.conclusion() == compare::Conclusion::Agrees && last.verdicts.front().actual.shared_process;
  };
  if (!runtime_.starts_processes || shares_process()) return;
  runtime_.batch = kBatch;
  if (!shares_process()) runtime_.batch = 1;
}

std::vector<Result> Examiner::run(std::span<const cil::Module> programs) {
  if (judges_.empty()) judges_ = make_judges(options_.jobs, Sharing::Confirmed);
  std::vector<Result> results;
  for (const Comparison& comparison : compare_all(judges_, programs, runtime_.batch))
    results.push_back(result_of(comparison));
  return results;
}

Seconds Examiner::time_of(std::span<const cil::Module> programs, Sharing sharing) {
  Judges judges = make_judges(1, sharing);
  compare_all(judges, programs.first(1), 1);
  const Stopwatch stopwatch;
  compare_all(judges, programs, sharing == Sharing::Never ? 1 : runtime_.batch);
  return stopwatch.elapsed() / static_cast<double>(programs.size());
}

Pace Examiner::measure(const cil::Module& trivial, std::span<const cil::Module> usual) {
  Pace pace{.start_up = time_of(std::array{trivial, trivial}, Sharing::Never)};
  const Seconds alone = time_of(usual.first(2), Sharing::Never);
  const Seconds shared = time_of(usual, Sharing::Trusted);
  // In a batch, a failure costs a second run, so batches must gain much.
  const bool has_own_batch = options_.runtime.batch > 1;
  pace.batch = has_own_batch || 2 * shared < alone ? runtime_.batch : 1;
  pace.program = pace.batch < runtime_.batch ? alone : shared;
  // Some programs take many times the steps of others.
  constexpr Seconds kUsualLimit{10};
  const Seconds limit = 10 * pace.start_up + 50 * std::min(shared, alone - pace.start_up);
  if (limit > kUsualLimit) pace.time_limit = Seconds(std::ceil(limit.count()));
  return pace;
}

}  // namespace cilfuzz::probe
