// cilfuzz fuzz
#include <random>

#include "fuzzers/campaign/json/results.hpp"
#include "fuzzers/cli/console.hpp"
#include "fuzzers/cli/progress.hpp"
#include "fuzzers/cli/shared_flags.hpp"
#include "fuzzers/cli/values.hpp"

namespace cilfuzz::cli {
namespace {

/// Short enough to read out, and to survive a JSON reader that holds every number as a double.
uint64_t random_seed() {
  std::random_device entropy;
  return std::uniform_int_distribution<uint64_t>(0, 999'999)(entropy) * 1'000'000;
}

campaign::Options read_options(const Arguments& arguments) {
  campaign::Options options{.plan = read_plan(arguments, random_seed()),
                            .is_seed_given = arguments.has("--seed"),
                            .jobs = read_jobs(arguments),
                            .out = read_out(arguments),
                            .known = arguments.all("--known"),
                            .cilfuzz = arguments.cilfuzz};
  if (arguments.has("--runs")) options.runs = parse_number("--runs", arguments["--runs"], 1);
  if (arguments.has("--time") || !options.runs)
    options.time = parse_duration("--time", arguments.get("--time", "60s"));
  options.shard = parse_shard("--shard", arguments.get("--shard", "1/1"));
  return options;
}

campaign::Summary run_with_progress(const campaign::Options& options) {
  Progress progress(options);
  return campaign::run_campaign(options, progress);
}

int fuzz(const Arguments& arguments) {
  const campaign::Summary summary = run_with_progress(read_options(arguments));
  print_result(arguments.has("--json") ? campaign::to_json(summary) : summary_text(summary));
  if (summary.new_findings() > 0) return exit_code::kDifference;
  const bool proved_nothing = summary.inconclusive > 0 && summary.inconclusive == summary.programs;
  return proved_nothing || !summary.pending.empty() ? exit_code::kInconclusive : exit_code::kSuccess;
}

}  // namespace

Command fuzz_command() {
  return {
      .name = "fuzz",
      .summary = "Run a campaign: generate programs, compare, and reduce what fails.",
      .usage = "[OPTION...]",
      .parameters = joined(
          {comparison_flags(),
           {{"--time", "DURATION",
             "Stop after this long, such as 30s, 10m or 1h30m. The default is 60s, unless --runs is given."},
            {"--runs", "N", "Stop after N seeds, counted over all shards."},
            {"--seed", "N",
             "The first seed; the rest follow in order. The default is random, and is printed."},
            jobs_flag(),
            {"--shard", "I/N", "Run only share I of N of the seeds. Shards count from 1."}},
           findings_flags(),
           plan_flags(),
           {json_flag()}}),
      .notes = R"(Failures are reduced, blamed on a pass and grouped, one finding for each bug.
Ctrl-C ends a campaign early, with its summary. The same command, with the same
--out, goes on with a campaign that was interrupted or killed.

Examples:
  cilfuzz fuzz --time 10m --jobs 4
  cilfuzz fuzz --engine jit:fault/wrong-instruction --runs 20    see a finding
  cilfuzz fuzz --seed 1 --runs 100000 --shard 2/4 --known old-out --json

Exit code: 1 if there is a new finding; 3 if every program was inconclusive, or
a failure was left untriaged; 2 for bad usage or a full disk; else 0.
)",
      .run = fuzz};
}

}  // namespace cilfuzz::cli
