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
  if (!run.finished() || wanted == expected.end() || got == actual.end())
    return {Wrong, has_right_line, shortened(run.ending())};
  return {Wrong, has_right_line, fmt::format("prints '{}' for '{}'", shortened(*got), *wanted)};
}

}  // namespace

Examiner::Judges Examiner::make_judges(size_t count, Sharing sharing) {
  // These programs are short, and many may hang.
  constexpr compare::Limits kLimits{.patience = 0.2};
  Judges judges;
  for (size_t job = 0; job < count; ++job) {
    judges.emplace_back(compare::JudgeOptions{.lineup = {{runtime_}}, .limits = kLimits, .sharing = sharing})
        .while_waiting = [this] { options_.while_waiting(programs_run_); };
  }
  return judges;
}

std::vector<Comparison> Examiner::compare_all(Judges& judges, std::span<const cil::Module* const> programs,
                                              size_t batch) {
  // Judge j gets the programs j, j + jobs and so on, and is told of a batch of them with its first.
  const size_t jobs = judges.size();
  std::vector<Comparison> comparisons;
  for (size_t round = 0; round < programs.size(); round += jobs) {
    const size_t end = std::min(round + jobs, programs.size());
    for (size_t i = round; i < end; ++i) {
      compare::FileCase file{.path = "probe.il", .module = *programs[i], .engines = {runtime_.spec}};
      for (size_t later = i + jobs;
           round / jobs % batch == 0 && later < std::min(programs.size(), i + jobs * batch); later += jobs)
        file.upcoming.push_back(*programs[later]);
      judges[i - round].start(file);
    }
    for (size_t i = round; i < end; ++i, ++programs_run_)
      comparisons.push_back(judges[i - round].finish().value());
  }
  return comparisons;
}

void Examiner::try_batches(const cil::Module& sample) {
  const auto shares_process = [&] {
    Judges judges = make_judges(1, Sharing::Trusted);
    const Comparison last = compare_all(judges, std::array{&sample, &sample}, runtime_.batch).back();
    return last.conclusion() == compare::Conclusion::Agrees && last.verdicts.front().actual.shared_process;
  };
  if (!runtime_.starts_processes || shares_process()) return;
  runtime_.batch = kBatch;
  if (!shares_process()) runtime_.batch = 1;
}

std::vector<Result> Examiner::run(std::span<const cil::Module* const> programs) {
  if (judges_.empty()) judges_ = make_judges(options_.jobs, Sharing::Confirmed);
  std::vector<Result> results;
  for (const Comparison& comparison : compare_all(judges_, programs, runtime_.batch))
    results.push_back(result_of(comparison));
  return results;
}

Seconds Examiner::time_of(std::span<const cil::Module* const> programs, Sharing sharing) {
  Judges judges = make_judges(1, sharing);
  compare_all(judges, programs.first(1), 1);
  const Stopwatch stopwatch;
  compare_all(judges, programs, sharing == Sharing::Never ? 1 : runtime_.batch);
  return stopwatch.elapsed() / static_cast<double>(programs.size());
}

Pace Examiner::measure(const cil::Module& trivial, std::span<const cil::Module* const> usual) {
  Pace pace{.start_up = time_of(std::array{&trivial, &trivial}, Sharing::Never)};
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
