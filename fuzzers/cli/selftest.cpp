// cilfuzz selftest
#include <algorithm>

#include <fmt/core.h>

#include "fuzzers/campaign/campaign.hpp"
#include "fuzzers/cli/console.hpp"
#include "fuzzers/cli/help.hpp"
#include "fuzzers/cli/json.hpp"
#include "fuzzers/cli/shared_flags.hpp"
#include "fuzzers/cli/stop_signals.hpp"
#include "fuzzers/cli/values.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

using campaign::FaultResult;
using campaign::SelftestReport;

std::vector<verdict::Switch> read_faults(const Arguments& arguments, const verdict::Runtime& engine) {
  const std::vector<verdict::Switch>& planted = engine.type->planted_faults;
  if (planted.empty()) throw BadInput(fmt::format("engine '{}' has no planted faults", engine.spec.name));
  for (const verdict::Switch& fault : planted) {
    if (engine.spec.has(fault.option))
      throw BadInput(
          fmt::format("selftest plants each fault itself; write 'cilfuzz selftest {}'", fault.name));
  }
  std::vector<verdict::Switch> faults;
  if (!arguments.has("FAULT")) {
    std::copy_if(planted.begin(), planted.end(), std::back_inserter(faults),
                 [&](const verdict::Switch& fault) {
                   return !engine.type->can_plant || engine.type->can_plant(engine.spec, fault);
                 });
  }
  for (const std::string& name : arguments.all("FAULT")) {
    const auto is_it = [&](const verdict::Switch& fault) { return fault.name == name; };
    const verdict::Switch* fault = find_first(planted, is_it);
    if (fault == nullptr)
      throw BadInput(fmt::format("unknown fault '{}'; 'cilfuzz selftest --help' lists them", name));
    engine.with(fault->option);  // It refuses one that does not suit it, with the reason.
    if (find_first(faults, is_it) == nullptr) faults.push_back(*fault);
  }
  return faults;
}

std::string fault_names(const engines::Registry& engines) {
  std::vector<std::string> names;
  for (const verdict::Switch& fault : engines.resolve(engines.default_name()).type->planted_faults)
    names.push_back(fault.name);
  return wrapped(join(names, ", "), 2);
}

campaign::SelftestOptions read_options(const Arguments& arguments) {
  campaign::SelftestOptions options{.plan = read_plan(arguments, 1),

                                    .jobs = read_jobs(arguments),
                                    .cilfuzz = arguments.cilfuzz};
  options.faults = read_faults(arguments, options.plan.lineup.engines.front());
  if (arguments.has("--runs")) options.runs = parse_number("--runs", arguments["--runs"], 1);
  if (arguments.has("--time") || !options.runs)
    options.cpu_time = parse_duration("--time", arguments.get("--time", "60s"));
  return options;
}

std::string effort(const FaultResult& fault) {
  return fmt::format("{}, {:.2f} CPU-seconds", counted(fault.programs, "program"), fault.cpu_time.count());
}

class SelftestProgress final : public campaign::SelftestObserver {
 public:
  explicit SelftestProgress(size_t faults) : faults_(faults) {}

  void progress(const FaultResult& fault) override {
    const auto now = std::chrono::steady_clock::now();
    if (now - last_shown_ < StatusLine::kPeriod) return;
    last_shown_ = now;
    line_.show(fmt::format("[{}/{}] {}: {}", finished_ + 1, faults_, fault.name, effort(fault)));
  }

  void finished(const FaultResult& fault) override {
    ++finished_;
    if (line_.is_on_terminal()) return;
    print_diagnostic(fmt::format("[{}/{}] {}: {} after {}\n", finished_, faults_, fault.name,
                                 fault.detection ? "found" : "not found", effort(fault)));
  }

  bool wants_to_stop() const override { return signals_.arrived(); }

 private:
  StopSignals signals_;
  StatusLine line_;
  size_t faults_;
  size_t finished_ = 0;
  std::chrono::steady_clock::time_point last_shown_;
};

std::string outcome_of(const FaultResult& fault) {
  if (fault.detection)
    return fmt::format("{} at seed {}", name_of(fault.detection->kind), fault.detection->seed);
  return fault.programs == 0 ? "not tried" : "NOT FOUND";
}

std::string table_of(const SelftestReport& report) {
  size_t width = std::string_view("Fault").size();
  for (const FaultResult& fault : report.faults) width = std::max(width, fault.name.size());
  std::string text =
      fmt::format("{:{}}   Programs  CPU-seconds  Repro  Reduced in  First seen as\n", "Fault", width);
  for (const FaultResult& fault : report.faults) {
    text += fmt::format(
        "{:{}}  {:>9}  {:11.2f}  {:17}  {}\n", fault.name, width, with_commas(fault.programs),
        fault.cpu_time.count(),
        fault.finding ? fmt::format("{:5}  {:10.2f}", fault.finding->instructions, fault.triage_time.count())
                      : "",
        outcome_of(fault));
  }
  return text;
}

const campaign::Sighting* first_unrelated_failure(const SelftestReport& report) {
  for (const FaultResult& fault : report.faults) {
    if (fault.unrelated) return &*fault.unrelated;
  }
  return nullptr;
}

std::string report_text(const SelftestReport& report) {
  std::string text =
      fmt::format("{}\n{}Found {} of {} on {}", table_of(report), report.interrupted ? "Interrupted. " : "",
                  report.found(), counted(report.faults.size(), "planted fault"), report.engine);
  if (const auto median = report.median_cpu_time())
    text += fmt::format(", in a median of {:.2f} CPU-seconds", median->count());
  text += ".\n";
  if (const auto figures = report.reductions()) {
    text += fmt::format(
        "Reduced to a median of {:g} instructions and at most {}, in a median of {:.2f} CPU-seconds.\n",
        figures->median_instructions, figures->most_instructions, figures->median_cpu_time.count());
  }
  if (const campaign::Sighting* failure = first_unrelated_failure(report)) {
    text += fmt::format("Seed {} fails with no fault planted: {}\n  replay: {}\n", failure->seed,
                        name_of(failure->kind), failure->replay);
  }
  return text;
}

SelftestReport run_with_progress(const campaign::SelftestOptions& options) {
  SelftestProgress progress(options.faults.size());
  return campaign::run_selftest(options, progress);
}

int selftest(const Arguments& arguments) {
  const SelftestReport report = run_with_progress(read_options(arguments));
  print_result(arguments.has("--json") ? to_json(report) : report_text(report));
  if (first_unrelated_failure(report) != nullptr) return exit_code::kDifference;
  return report.found() == report.faults.size() ? exit_code::kSuccess : exit_code::kInconclusive;
}

}  // namespace

Command selftest_command(const engines::Registry& engines) {
  return {
      .name = "selftest",
      .summary = "Measure how fast each planted fault is found.",
      .usage = "[FAULT...] [OPTION...]",
      .parameters = joined(
          {{{"FAULT", "", "A fault to look for. The default is all of them.", Occurs::AnyNumber},
            {"--time", "DURATION",
             "Give up on a fault after this much CPU time. The default is 60s, unless --runs is given."},
            {"--runs", "N", "Give up on a fault after N programs."},
            {"--seed", "N", "The first seed for each fault. The default is 1."},
            jobs_flag()},
           engine_flags(engines, Occurs::AtMostOnce),
           plan_flags(),
           {json_flag()}}),
      .notes = fmt::format(R"(Each fault is planted in the JIT by itself, and faces an ordinary campaign. It
is found when a program fails with it, and passes without it. That program is
then reduced and blamed, which is timed apart.

Faults:
  {}
Examples:
  cilfuzz selftest --jobs 4
  cilfuzz selftest --engine jit:x86
  cilfuzz selftest wild-store endless-loop --engine jit:native --json

Exit code: 1 if a program fails with no fault planted; else 3 if a fault was not
found; else 0.
)",
                           fault_names(engines)),
      .run = selftest};
}

}  // namespace cilfuzz::cli
