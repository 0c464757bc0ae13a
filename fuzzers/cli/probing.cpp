#include "fuzzers/cli/probing.hpp"

#include <fmt/core.h>

#include "fuzzers/cli/console.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

bool is_bare_command(const verdict::Runtime& runtime) {
  return runtime.view == verdict::View::Command && !runtime.spec.path.value_or("").starts_with('@');
}

probe::Conformance probe_and_tell(const verdict::Runtime& runtime, size_t jobs, const StopSignals& signals) {
  print_diagnostic(fmt::format(
      "probing {}, which has no engine file; 'cilfuzz probe' writes one, and --no-probe skips this\n",
      one_line(runtime.to_string())));
  probe::Conformance conformance = probe_with_progress(runtime, jobs, signals);
  for (const probe::Subject subject :
       {probe::Subject::Opcode, probe::Subject::Member, probe::Subject::Feature})
    print_diagnostic("  " + conformance.tally(subject) + "\n");
  if (const std::vector<std::string> missing = conformance.with(probe::Status::Missing); !missing.empty())
    print_diagnostic("  not implemented, and so not tested: " + join(missing, ", ") + "\n");
  return conformance;
}

}  // namespace

probe::Conformance probe_with_progress(const verdict::Runtime& runtime, size_t jobs,
                                       const StopSignals& signals) {
  StatusLine line;
  size_t shown = 0;
  return probe::run_probe({runtime, jobs, [&](size_t programs_run) {
                             if (signals.arrived()) throw LimitExceeded("the probe was interrupted");
                             if (std::exchange(shown, programs_run) != programs_run)
                               line.show("probing: " + counted(programs_run, "program"));
                           }});
}

std::optional<std::vector<campaign::SuiteProgram>> probe_bare_commands(compare::Lineup& lineup, size_t jobs,
                                                                       const StopSignals& signals) {
  std::vector<campaign::SuiteProgram> failed;
  if (std::optional<verdict::Runtime>& baseline = lineup.baseline) {
    if (!is_bare_command(*baseline)) return std::nullopt;
    baseline = probe_and_tell(*baseline, jobs, signals).applied_to(*baseline);
    for (verdict::Runtime& engine : lineup.engines) {
      if (is_bare_command(engine)) engine.batch = baseline->batch;
    }
    return failed;
  }
  if (std::none_of(lineup.engines.begin(), lineup.engines.end(), is_bare_command)) return std::nullopt;
  for (verdict::Runtime& engine : lineup.engines) {
    if (!is_bare_command(engine)) continue;
    const probe::Conformance conformance = probe_and_tell(engine, jobs, signals);
    engine = conformance.applied_to(engine);
    for (const probe::Row* row : conformance.distinct_failures())
      failed.push_back({"the probe of " + row->name, formats::write_assembly(*row->repro)});
  }
  return failed;
}

}  // namespace cilfuzz::cli
