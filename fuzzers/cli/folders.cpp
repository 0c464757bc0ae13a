// cilfuzz merge and report
#include <fmt/core.h>

#include "fuzzers/cli/console.hpp"
#include "fuzzers/cli/json.hpp"
#include "fuzzers/cli/progress.hpp"
#include "fuzzers/cli/shared_flags.hpp"
#include "fuzzers/report/report.hpp"
#include "fuzzers/store/store.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

int exit_code_of(const store::Summary& total) {
  for (const std::string& message : total.unreadable) print_error(message);
  return total.unreadable.empty() ? exit_code::kSuccess : exit_code::kBadInput;
}

int merge(const Arguments& arguments) {
  store::merge(arguments.all("DIR"), arguments["--out"], arguments.cilfuzz);
  report::remove_from(arguments["--out"]);
  const store::Summary total = store::Holdings(arguments["--out"]).total();
  print_result(arguments.has("--json") ? to_json(total) : summary_text(total));
  return exit_code_of(total);
}

int write_report(const Arguments& arguments) {
  const std::filesystem::path folder = arguments["DIR"];
  const report::Results results = report::gather(folder);
  report::write_into(folder, results);
  print_result(fmt::format("{}: {}. Beside it are junit.xml and summary.md.\n",
                           one_line((folder / report::kPageFile).string()), results.headline()));
  return exit_code_of(results.total);
}

}  // namespace

Command merge_command() {
  return {.name = "merge",
          .summary = "Join campaign folders, with one finding for each bug.",
          .usage = "DIR... --out DIR [--json]",
          .parameters = {{"DIR", "", "A campaign's folder, or a folder of them.", Occurs::AtLeastOnce},
                         {"--out", "DIR", "The folder to add them to.", Occurs::Once, "-o"},
                         json_flag()},
          .notes = R"(Each bug keeps all its repros, and the sum of its counts. The folders that
are read do not change, and merging one twice counts it once.

Examples:
  cilfuzz merge shard-1 shard-2 --out all
  cilfuzz merge downloads --out all --json

Exit code: 0, with findings or without; 2 if a folder or a finding cannot be
read. The other findings are merged all the same.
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

Exit code: 0, with findings or without; 2 if the folder or a finding cannot be
read. The other findings are reported all the same.
)",
          .run = write_report};
}

}  // namespace cilfuzz::cli
