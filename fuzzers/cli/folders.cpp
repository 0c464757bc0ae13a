// cilfuzz merge and report
#include <fmt/core.h>

#include "fuzzers/campaign/json/results.hpp"
#include "fuzzers/campaign/merge.hpp"
#include "fuzzers/cli/console.hpp"
#include "fuzzers/cli/progress.hpp"
#include "fuzzers/cli/shared_flags.hpp"
#include "fuzzers/report/report.hpp"
#include "oracles/verdict/text.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::cli {
namespace {

int merge(const Arguments& arguments) {
  campaign::merge(arguments.all("DIR"), arguments["--out"], arguments.cilfuzz);
  const campaign::Summary total = campaign::Holdings(arguments["--out"]).total();
  print_result(arguments.has("--json") ? campaign::to_json(total) : summary_text(total));
  return exit_code::kSuccess;
}

int write_report(const Arguments& arguments) {
  const std::filesystem::path folder = arguments["DIR"];
  const report::Results results = report::gather(folder);
  formats::write_file_atomically(folder / "report.html", report::html(results));
  formats::write_file_atomically(folder / "junit.xml", report::junit(results));
  formats::write_file_atomically(folder / "summary.md", report::markdown(results));
  print_result(fmt::format("{}: {}. Beside it are junit.xml and summary.md.\n",
                           verdict::one_line((folder / "report.html").string()), results.headline()));
  return exit_code::kSuccess;
}

}  // namespace

Command merge_command() {
  return {.name = "merge",
          .summary = "Join campaign folders, with one finding for each bug.",
          .usage = "DIR... --out DIR [--json]",
          .parameters = {{"DIR", "", "A campaign's folder, or a folder of them.", Occurs::AtLeastOnce},
                         {"--out", "DIR", "The folder to add them to.", Occurs::Once, "-o"},
                         json_flag()},
          .notes = R"(Each bug keeps its smallest repro, and the sum of its counts. The folders that
are read do not change, and merging one twice counts it once.

Examples:
  cilfuzz merge shard-1 shard-2 --out all
  cilfuzz merge downloads --out all --json

Exit code: 0, with findings or without; 2 if a folder cannot be read.
)",
          .run = merge};
}

Command report_command() {
  return {.name = "report",
          .summary = "Write an HTML page, JUnit XML and a Markdown summary of a folder.",
          .usage = "DIR",
          .parameters = {{"DIR", "", "The --out of fuzz, triage or merge.", Occurs::Once}},
          .notes = R"(It writes DIR/report.html, DIR/junit.xml and DIR/summary.md. The page needs no
other file, and a campaign may still be running.

Examples:
  cilfuzz report cilfuzz-out

Exit code: 0, with findings or without; 2 if the folder cannot be read.
)",
          .run = write_report};
}

}  // namespace cilfuzz::cli
