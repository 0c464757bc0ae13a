// cilfuzz triage
#include <algorithm>

#include <fmt/core.h>

#include "fuzzers/campaign/file_triage.hpp"
#include "fuzzers/campaign/folders.hpp"
#include "fuzzers/campaign/json/results.hpp"
#include "fuzzers/cli/console.hpp"
#include "fuzzers/cli/results.hpp"
#include "fuzzers/cli/shared_flags.hpp"
#include "fuzzers/cli/stop_signals.hpp"
#include "oracles/verdict/text.hpp"

namespace cilfuzz::cli {
namespace {

using campaign::FileStatus;
using verdict::one_line;

/// Fuzzers give their files no extension, so all count, except the note that AFL++ leaves among them.
std::vector<std::string> files_named(const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    if (!campaign::is_folder(path)) {
      files.push_back(path);
      continue;
    }
    for (const std::string& file : campaign::files_below(path)) {
      if (!file.ends_with("/README.txt")) files.push_back(file);
    }
  }
  return files;
}

void show(const campaign::FileResult& result, std::span<const campaign::FindingGroup* const> groups) {
  if (result.status == FileStatus::BadInput) return print_error(result.reason);
  const std::string file = one_line(result.path);
  if (result.status == FileStatus::Agrees) print_diagnostic(file + ": does not fail\n");
  if (result.status == FileStatus::Inconclusive)
    print_diagnostic(fmt::format("{}: inconclusive: {}\n", file, one_line(result.reason)));
  for (const campaign::FindingGroup* group : groups)
    print_diagnostic(
        fmt::format("{}: {}{}\n", file, group->is_known ? "known as " : "", one_line(group->id)));
}

int exit_code_of(const campaign::TriageSummary& summary) {
  const auto any_is = [&](FileStatus status) {
    return std::any_of(summary.files.begin(), summary.files.end(),
                       [&](const campaign::TriagedFile& file) { return file.result.status == status; });
  };
  if (count_new(summary.groups) > 0) return exit_code::kDifference;
  if (any_is(FileStatus::BadInput)) return exit_code::kBadInput;
  return summary.interrupted || any_is(FileStatus::Inconclusive) ? exit_code::kInconclusive
                                                                 : exit_code::kSuccess;
}

int triage(const Arguments& arguments) {
  const StopSignals signals;
  const campaign::TriageSummary summary =
      campaign::triage_files({.files = files_named(arguments.all("FILE")),
                              .engines = read_engines(arguments),
                              .reference = read_reference(arguments),
                              .out = read_out(arguments),
                              .known = arguments.all("--known"),
                              .cilfuzz = arguments.cilfuzz,
                              .done = show,
                              .wants_to_stop = [&] { return signals.arrived(); }});
  print_result(arguments.has("--json")
                   ? campaign::to_json(summary)
                   : fmt::format("{}\n{}{} in {}.\n", describe(summary.groups),
                                 summary.interrupted ? "Interrupted. " : "", count_findings(summary.groups),
                                 verdict::counted(summary.files.size(), "file")));
  return exit_code_of(summary);
}

}  // namespace

Command triage_command() {
  return {.name = "triage",
          .summary = "Turn failing programs, such as a fuzzer's crash files, into findings.",
          .usage = "FILE|DIR... [OPTION...]",
          .parameters = joined(
              {{{"FILE", "", "A program, or a folder of them, whatever their names.", Occurs::AtLeastOnce}},
               comparison_flags(),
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
