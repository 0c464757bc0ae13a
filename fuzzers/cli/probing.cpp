#include "fuzzers/cli/probing.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "fuzzers/cli/console.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/support/folders.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

bool is_bare_command(const verdict::Runtime& runtime) {
  return runtime.view == verdict::View::Command && !runtime.spec.path.value_or("").starts_with('@');
}

std::string prefix_for(const verdict::Runtime& engine) { return "probe-" + engine.spec.name + "-"; }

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
  std::optional<verdict::Runtime>& baseline = lineup.baseline;
  if (std::none_of(lineup.engines.begin(), lineup.engines.end(), is_bare_command)) {
    // It is another build of what the engine's file describes.
    if (baseline && is_bare_command(*baseline)) baseline->batch = lineup.engines.front().batch;
    return std::nullopt;
  }
  std::vector<campaign::SuiteProgram> failed;
  if (baseline) {
    const bool needs_probe = is_bare_command(*baseline);
    if (needs_probe) baseline = probe_and_tell(*baseline, jobs, signals).applied_to(*baseline);
    for (verdict::Runtime& engine : lineup.engines) {
      if (is_bare_command(engine)) engine.batch = baseline->batch;
    }
    return needs_probe ? std::optional(failed) : std::nullopt;
  }
  for (verdict::Runtime& engine : lineup.engines) {
    if (!is_bare_command(engine)) continue;
    const probe::Conformance conformance = probe_and_tell(engine, jobs, signals);
    engine = conformance.applied_to(engine);
    for (const probe::Row* row : conformance.distinct_failures())
      failed.push_back({"the probe of " + row->name, formats::write_assembly(*row->repro)});
  }
  return failed;
}

std::string leave_pending(const store::OutFolder& out, const verdict::Runtime& engine,
                          const cil::Module& program) {
  const std::string text = formats::print_ilasm(program);
  const std::string name =
      fmt::format("{}/{}{}.il", store::kPendingFolder, prefix_for(engine), stable_hash(text));
  out.write(name, text);
  return out / name;
}

std::vector<campaign::SuiteProgram> left_by_probe(const std::string& out, const compare::Lineup& lineup) {
  const std::string folder = std::filesystem::path(out) / store::kPendingFolder;
  std::vector<campaign::SuiteProgram> programs;
  if (lineup.baseline || !is_folder(folder)) return programs;
  for (const std::filesystem::path file : files_below(folder)) {
    const auto was_probed = [&](const verdict::Runtime& it) {
      return file.filename().string().starts_with(prefix_for(it));
    };
    if (std::any_of(lineup.engines.begin(), lineup.engines.end(), was_probed))
      programs.push_back({file, formats::write_assembly(formats::load_module(file))});
  }
  std::stable_sort(programs.begin(), programs.end(),
                   [](const auto& a, const auto& b) { return a.assembly.size() < b.assembly.size(); });
  return programs;
}

}  // namespace cilfuzz::cli
