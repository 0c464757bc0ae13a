// cilfuzz fuzz
#include <filesystem>
#include <random>

#include <fmt/core.h>

#include "fuzzers/cli/console.hpp"
#include "fuzzers/cli/json.hpp"
#include "fuzzers/cli/probing.hpp"
#include "fuzzers/cli/progress.hpp"
#include "fuzzers/cli/shared_flags.hpp"
#include "fuzzers/cli/values.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

/// Short enough to read out, and to survive a JSON reader that holds every number as a double.
uint64_t random_seed() {
  std::random_device entropy;
  return std::uniform_int_distribution<uint64_t>(0, 999'999)(entropy) * 1'000'000;
}

void read_guidance(const Arguments& arguments, campaign::Options& options) {
  options.find_blocks = arguments.find_blocks;
  options.is_guided = !options.runs && !arguments.has("--no-guide");
  for (const char* flag : {"--aim", "--corpus"}) {
    if (arguments.has(flag) && !options.is_guided)
      throw BadInput(fmt::format("{} is for a guided campaign, and one with {} is not", flag,
                                 options.runs ? "--runs" : "--no-guide"));
  }
  options.corpus = arguments.get("--corpus", "");
  options.aims = arguments.all("--aim");
  campaign::Suite suite = campaign::load_suite(arguments.all("--suite"));
  for (const std::string& reason : suite.skipped) print_diagnostic("skipped " + one_line(reason) + "\n");
  options.suite = std::move(suite.programs);
}

campaign::Options read_options(const Arguments& arguments, const StopSignals& signals) {
  campaign::Options options{.is_seed_given = arguments.has("--seed"),
                            .jobs = read_jobs(arguments),
                            .out = read_out(arguments),
                            .known = arguments.all("--known"),
                            .cilfuzz = arguments.cilfuzz};
  if (arguments.has("--runs")) options.runs = parse_number("--runs", arguments["--runs"], 1);
  if (arguments.has("--time") || !options.runs)
    options.time = parse_duration("--time", arguments.get("--time", "60s"));
  options.shard = parse_shard("--shard", arguments.get("--shard", "1/1"));
  read_guidance(arguments, options);
  const bool may_probe = !arguments.has("--no-probe") && !arguments.has("--features");
  options.plan = read_plan(arguments, random_seed(), [&](compare::Lineup& lineup) {
    if (!may_probe) return;
    try {
      auto failed = probe_bare_commands(lineup, options.jobs, signals);
      if (!failed) return;
      options.probed = std::move(*failed);
      options.stopwatch = {};  // Or a short campaign would be all probe.
    } catch (const LimitExceeded&) {
      if (!signals.arrived()) throw;
    }
  });
  if (may_probe && !options.runs) options.exercises = campaign::exercises_for(options.plan);
  return options;
}

store::Summary run_with_progress(const Arguments& arguments) {
  // From the start, so that a signal during the preparations also ends in a summary.
  const StopSignals signals;
  campaign::Options options = read_options(arguments, signals);
  // A shard would run only some of them.
  const bool takes_up_probe = options.probed.empty() && options.shard.count == 1;
  if (takes_up_probe) options.probed = left_by_probe(options.out, options.plan.lineup);
  Progress progress(options, signals);
  store::Summary summary = campaign::run_campaign(options, progress);
  // Until then, their order must stay as it is for a campaign that is resumed.
  const std::string source(name_of(guide::Source::Probe));
  if (takes_up_probe && !summary.interrupted && summary.sources.contains(source) &&
      summary.sources[source] == options.probed.size()) {
    for (const campaign::SuiteProgram& program : options.probed) std::filesystem::remove(program.path);
  }
  return summary;
}

int fuzz(const Arguments& arguments) {
  const store::Summary summary = run_with_progress(arguments);
  print_result(arguments.has("--json") ? to_json(summary) : summary_text(summary));
  switch (summary.result()) {
    case store::Result::Passed: return exit_code::kSuccess;
    case store::Result::Failed: return exit_code::kDifference;
    case store::Result::Unproven: break;
  }
  return exit_code::kInconclusive;
}

}  // namespace

Command fuzz_command(const engines::Registry& engines) {
  return {
      .name = "fuzz",
      .summary = "Run a campaign: generate programs, compare, and reduce what fails.",
      .usage = "[OPTION...]",
      .parameters = joined(
          {comparison_flags(engines),
           {{"--time", "DURATION",
             "Stop after this long, such as 30s, 10m or 1h30m. The default is 60s, unless --runs is given."},
            {"--runs", "N", "Stop after N seeds, counted over all shards."},
            {"--seed", "N",
             "The first seed; the rest follow in order. The default is random, and is printed."},
            jobs_flag(),
            {"--shard", "I/N", "Run only share I of N of the seeds. Shards count from 1."}},
           findings_flags(),
           plan_flags(),
           {{"--suite", "PATH",
             "Your own programs, or a folder of them. Half of the seeds rewrite one so that it means the "
             "same, and run that. May be repeated.",
             Occurs::AnyNumber},
            {"--corpus", "DIR",
             "Where the programs that reach rare code of the runtime are kept for the next campaign. The "
             "default is the folder corpus in --out."},
            {"--aim", "FUNCTION",
             "Breed mostly from the programs that reach this function of the runtime, in whose name * stands "
             "for anything; or those that a patch file touches. May be repeated.",
             Occurs::AnyNumber},
            {"--no-probe", "",
             "Do not probe a command that has no engine file, to learn what it lacks, nor begin a gate "
             "with the probe's programs. --features has that effect too."},
            {"--no-guide", "",
             "Generate each program from its seed alone, as --runs does. By default, a campaign on a runtime "
             "that can be traced breeds from those that reach rare code."}},
           {json_flag()}}),
      .notes = R"(Failures are reduced, blamed on a pass and grouped, one finding for each bug.
Ctrl-C ends a campaign early, with its summary. The same command, with the same
--out, goes on with a campaign that was interrupted or killed.

Examples:
  cilfuzz fuzz --time 10m --jobs 4
  cilfuzz fuzz --engine jit:fault/wrong-instruction --runs 20    see a finding
  cilfuzz fuzz --engine 'cmd=new/clr {}' --baseline 'cmd=old/clr {}'
  cilfuzz fuzz --seed 1 --runs 100000 --shard 2/4 --known old-out --json

Exit code: 1 if there is a new finding; 2 for bad usage or a full disk; 3 if it
did not run to its end, or had time for under 10 programs, or under 90% of them
got a verdict, or a failure could not be put down to any bug; else 0.
)",
      .run = fuzz};
}

}  // namespace cilfuzz::cli
