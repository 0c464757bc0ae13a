// cilfuzz triage
#include <algorithm>

#include <fmt/core.h>

#include "fuzzers/buckets/buckets.hpp"
#include "fuzzers/cli/console.hpp"
#include "fuzzers/cli/json.hpp"
#include "fuzzers/cli/results.hpp"
#include "fuzzers/cli/shared_flags.hpp"
#include "fuzzers/cli/stop_signals.hpp"
#include "fuzzers/report/report.hpp"
#include "reference-runtime/support/folders.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

using compare::FileStatus;

/// Fuzzers give their files no extension, so all count, except the note that AFL++ leaves among them.
std::vector<std::string> files_named(const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    if (!is_folder(path)) {
      files.push_back(path);
      continue;
    }
    for (const std::string& file : files_below(path)) {
      if (!file.ends_with("/README.txt")) files.push_back(file);
    }
  }
  return files;
}

void show(const compare::FileResult& result, std::span<const store::Bucket* const> buckets) {
  if (result.status == FileStatus::BadInput) return print_error(result.reason);
  const std::string file = one_line(result.path);
  if (result.status == FileStatus::Agrees) print_diagnostic(file + ": does not fail\n");
  if (result.status == FileStatus::Inconclusive)
    print_diagnostic(fmt::format("{}: inconclusive: {}\n", file, one_line(result.reason)));
  for (const store::Bucket* bucket : buckets)
    print_diagnostic(
        fmt::format("{}: {}{}\n", file, bucket->is_known ? "known as " : "", one_line(bucket->id)));
}

int exit_code_of(const buckets::TriageSummary& summary) {
  const auto any_is = [&](FileStatus status) {
    return std::any_of(summary.files.begin(), summary.files.end(),
                       [&](const buckets::TriagedFile& file) { return file.result.status == status; });
  };
  if (count_new(summary.buckets) > 0) return exit_code::kDifference;
  if (any_is(FileStatus::BadInput)) return exit_code::kBadInput;
  return summary.interrupted || any_is(FileStatus::Inconclusive) ? exit_code::kInconclusive
                                                                 : exit_code::kSuccess;
}

int triage(const Arguments& arguments) {
  const StopSignals signals;
  const compare::Lineup lineup = read_lineup(arguments);
  if (lineup.baseline) prepare({.baseline = lineup.baseline});
  report::remove_from(read_out(arguments));
  const buckets::TriageSummary summary =
      buckets::triage_files({.files = files_named(arguments.all("FILE")),
                             .lineup = lineup,
                             .out = read_out(arguments),
                             .known = arguments.all("--known"),
                             .cilfuzz = arguments.cilfuzz,
                             .done = show,
                             .wants_to_stop = [&] { return signals.arrived(); }});
  print_result(arguments.has("--json")
                   ? to_json(summary)
                   : fmt::format("{}\n{}{} in {}.\n{}", describe(summary.buckets),
                                 summary.interrupted ? "Interrupted. " : "", count_findings(summary.buckets),
                                 counted(summary.files.size(), "file"),
                                 describe_unused(summary.unused_patterns)));
  return exit_code_of(summary);
}

}  // namespace

Command triage_command(const engines::Registry& engines) {
  return {.name = "triage",
          .summary = "Turn failing programs, such as a fuzzer's crash files, into findings.",
          .usage = "FILE|DIR... [OPTION...]",
          .parameters = joined(
              {{{"FILE", "", "A program, or a folder of them, whatever their names.", Occurs::AtLeastOnce}},
               comparison_flags(engines),
               findings_flags(),
               {json_flag()}}),
          .notes = R"(Each program that fails is replayed, reduced, blamed and grouped, as in a
campaign. The files themselves are not changed. A crash that only a sanitizer
sees needs the command from the 'sanitizers' preset.

Examples:
  cilfuzz triage cilfuzz-out/libfuzzer/crashes
  cilfuzz triage afl-out/default/crashes --known old-out --json

Exit code: 1 if there is a new finding; else 2 if any input is bad; else 3 if
any is inconclusive; else 0.
)",
          .run = triage};
}

}  // namespace cilfuzz::cli
