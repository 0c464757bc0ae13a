// cilfuzz probe
#include <thread>

#include <fmt/core.h>

#include "fuzzers/cli/console.hpp"
#include "fuzzers/cli/json.hpp"
#include "fuzzers/cli/probing.hpp"
#include "fuzzers/cli/results.hpp"
#include "fuzzers/cli/shared_flags.hpp"
#include "fuzzers/cli/values.hpp"
#include "fuzzers/report/report.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

constexpr std::string_view kPageFile = "conformance.html";

/// Each wrong program waits in the folder `pending` until it has become a finding.
void make_findings(ProbeReport& report, const Arguments& arguments, const verdict::Runtime& engine,
                   const std::function<bool()>& wants_to_stop) {
  const store::OutFolder out(read_out(arguments));
  for (const campaign::SuiteProgram& old : left_by_probe(read_out(arguments), {{engine}}))
    std::filesystem::remove(old.path);
  for (const probe::Row* row : report.conformance.distinct_failures())
    add_once(report.pending, leave_pending(out, engine, *row->repro));
  if (report.pending.empty()) return;
  report::remove_from(read_out(arguments));
  const auto done = [&](const compare::FileResult& file, std::span<const store::Bucket* const>) {
    if (file.status != compare::FileStatus::Differs) return;
    std::filesystem::remove(file.path);
    std::erase(report.pending, file.path);
  };
  report.findings = buckets::triage_files({.files = report.pending,
                                           .lineup = {{report.conformance.applied_to(engine)}},
                                           .out = read_out(arguments),
                                           .known = arguments.all("--known"),
                                           .cilfuzz = arguments.cilfuzz,
                                           .done = done,
                                           .wants_to_stop = wants_to_stop})
                        .buckets;
}

std::string pace_text(const probe::Pace& pace) {
  const double rate = 1 / pace.program.count();
  return fmt::format("It starts in {:.0f} ms, and runs about {} programs a second{}.{}\n",
                     1000 * pace.start_up.count(),
                     rate < 10 ? fmt::format("{:.2g}", rate) : with_commas(static_cast<uint64_t>(rate)),
                     pace.batch > 1 ? fmt::format(", in batches of {}", pace.batch) : "",
                     pace.time_limit ? fmt::format(" A program gets {:g} s.", pace.time_limit->count()) : "");
}

std::string text_of(const ProbeReport& report, const Arguments& arguments) {
  std::string text = report::conformance_text(report.conformance) + "\n" + pace_text(report.conformance.pace);
  if (report.changes)
    text += report.changes->empty() ? "\nNothing has changed since the last probe.\n"
                                    : "\nSince the last probe:\n";
  for (const Change& change : report.changes.value_or(std::vector<Change>()))
    text += fmt::format("  {}: {} -> {}\n", change.name, name_of(change.before), name_of(change.now));
  text += describe(report.findings) + "\n";
  if (!report.findings.empty()) text += count_findings(report.findings) + ".\n";
  if (!report.pending.empty()) {
    text += fmt::format("{} not yet reduced. The next campaign with this --out begins with them.\n",
                        counted(report.pending.size(), "wrong program"));
  }
  return text + fmt::format("Wrote {}{}.\n",
                            arguments.has("--output") ? one_line(arguments["--output"]) + " and " : "",
                            one_line(report.page));
}

int probe(const Arguments& arguments) {
  const StopSignals signals;
  const Stopwatch stopwatch;
  const Seconds time = parse_duration("--time", arguments.get("--time", "55s"));
  const size_t jobs = arguments.has("--jobs") ? read_jobs(arguments)
                                              : std::clamp(std::thread::hardware_concurrency(), 1U, 4U);
  const verdict::Runtime engine = read_engine(arguments);
  const std::string output = arguments.get("--output", "");
  if (arguments.has("--output")) require_writable(output, engine);
  const store::OutFolder out(read_out(arguments));
  prepare({{engine}});

  ProbeReport report{engine.to_string(), probe_with_progress(engine, jobs, signals),
                     out / std::string(kPageFile)};
  report.changes = changes_since(output, engine, report.conformance);
  if (arguments.has("--output")) write_engine_file(output, engine, report.conformance);
  const bool is_named = engine.version.description != "unknown";
  out.write(
      std::string(kPageFile),
      report::conformance_html(report.conformance, is_named ? engine.version.description : report.engine));
  make_findings(report, arguments, engine, [&] { return signals.arrived() || stopwatch.elapsed() > time; });

  print_result(arguments.has("--json") ? to_json(report) : text_of(report, arguments));
  return count_new(report.findings) > 0 || !report.pending.empty() ? exit_code::kDifference
                                                                   : exit_code::kSuccess;
}

}  // namespace

Command probe_command(const engines::Registry& engines) {
  Parameter engine = engine_flags(engines, Occurs::Once).front();
  engine.help = "The runtime, such as cmd='myclr {}' or @FILE.";
  Parameter jobs = jobs_flag();
  jobs.help = "How many programs to run at once. The default is one for each processor, up to 4.";
  const Parameters findings = findings_flags();
  return {.name = "probe",
          .summary = "Learn what a runtime can do, and write an engine file that says so.",
          .usage = "--engine E [-o FILE] [OPTION...]",
          .parameters = {engine,
                         {"--output", "FILE",
                          "The engine file to write. If it is there, its other keys are kept.",
                          Occurs::AtMostOnce, "-o"},
                         {"--time", "DURATION",
                          "Reduce wrong programs until the probe has taken this long. The default is 55s."},
                         jobs,
                         findings[0],
                         findings[1],
                         json_flag()},
          .notes = R"(Each opcode, library member and feature is tried with small programs. It works,
is not implemented, or is wrong. The table is printed as Markdown, and written
to conformance.html in --out. What is wrong becomes a finding there.

Examples:
  cilfuzz probe --engine cmd='myclr {}' -o myclr.json
  cilfuzz probe --engine @myclr.json -o myclr.json     see what has changed

Exit code: 1 if anything is wrong that is not known; 2 for bad usage; 3 if it
was interrupted before it had the table; else 0.
)",
          .run = probe};
}

}  // namespace cilfuzz::cli
