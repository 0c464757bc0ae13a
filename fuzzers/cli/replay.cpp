// cilfuzz replay
#include <algorithm>

#include <fmt/core.h>

#include "fuzzers/buckets/buckets.hpp"
#include "fuzzers/cli/console.hpp"
#include "fuzzers/cli/json.hpp"
#include "fuzzers/cli/results.hpp"
#include "fuzzers/cli/shared_flags.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

using buckets::ReplayResult;
using compare::FileStatus;

std::string result_text(const ReplayResult& result) {
  const std::string folder = one_line(result.finding.folder);
  if (result.run.status == FileStatus::Agrees) return fmt::format("{}: fixed on {}\n", folder, result.engine);
  if (result.run.status != FileStatus::Differs)
    return fmt::format("{}: {}: {}\n", folder, result.status(), one_line(result.run.reason));
  const compare::Comparison& comparison = result.run.comparison.value();
  const std::string_view kind = name_of(comparison.verdicts.front().difference->kind);
  const bool has_changed = !result.is_of_original && kind != result.finding.kind;
  return fmt::format("{}: {}STILL FAILS on {}: {}{}\n{}", folder,
                     result.is_of_original ? "the repro passes, but the original " : "", result.engine, kind,
                     has_changed ? ", and was " + one_line(result.finding.kind) : "",
                     explain(comparison.verdicts.front(), comparison.reference));
}

int replay(const Arguments& arguments) {
  const auto engine = arguments.has("--engine") ? std::optional(read_engine(arguments)) : std::nullopt;
  const compare::Limits limits = read_limits(arguments, {});
  std::vector<store::Record> findings;
  std::vector<ReplayResult> results;
  for (const std::string& path : arguments.all("FINDING")) {
    const store::Survey found = buckets::findings_at(path);
    findings.insert(findings.end(), found.records.begin(), found.records.end());
    for (const store::Survey::Damage& damage : found.damaged) {
      print_error(damage.message);
      results.push_back({.finding = {.folder = damage.folder},
                         .run = {damage.folder, FileStatus::BadInput, damage.message}});
    }
  }

  FileStatus weightiest = results.empty() ? FileStatus::Agrees : FileStatus::BadInput;
  size_t fixed = 0;
  for (const store::Record& finding : findings) {
    const ReplayResult& result = results.emplace_back(
        buckets::replay(finding, engine, *arguments.engines, limits, !arguments.has("--no-original")));
    weightiest = std::max(weightiest, result.run.status);
    fixed += result.run.status == FileStatus::Agrees ? 1 : 0;
    if (!arguments.has("--json")) print_result(result_text(result));
  }
  if (arguments.has("--json")) {
    print_result(to_json(results));
  } else if (results.size() != 1) {
    print_result(fmt::format("{} of {} fixed.\n", fixed, counted(results.size(), "finding")));
  }
  return exit_code_for(weightiest);
}

}  // namespace

Command replay_command() {
  return {
      .name = "replay",
      .summary = "Say of each finding whether it still fails.",
      .usage = "FINDING|DIR... [OPTION...]",
      .parameters = joined(
          {{{"FINDING", "", "A finding's folder, or a folder to search for findings.", Occurs::AtLeastOnce},
            {"--engine", "E",
             "In place of each finding's own engine. Options that its campaign had "
             "added, such as registers/2, are kept."},
            {"--no-original", "", "Run only the repros. An original may have other bugs too."}},
           limit_flags({}),
           {json_flag()}}),
      .notes = R"(A finding is fixed when its repros and its original all pass. On a runtime other
than cilfuzz's own, or if it is flaky, the first repro has to pass 350 times.

Examples:
  cilfuzz replay cilfuzz-out
  cilfuzz replay cilfuzz-out/findings/jit-wrong-code-cse --engine jit:native

Exit code: 1 if any still fails; else 2 if any cannot be read; else 3 if any is
inconclusive; else 0.
)",
      .run = replay};
}

}  // namespace cilfuzz::cli
