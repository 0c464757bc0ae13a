#include "fuzzers/triage/versions.hpp"

#include <fmt/format.h>

#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::triage {
namespace {

using verdict::EngineSpec;
using verdict::Runtime;

/// For a reader on another machine, so without a path.
std::string label_of(const Runtime& runtime) {
  if (runtime.version.number.empty()) return runtime.to_string();
  const std::vector<std::string>& options = runtime.spec.options;
  const std::string place =
      runtime.target == vm::kX86_64 ? "" : fmt::format(" for {}", name_of(runtime.target.architecture));
  return runtime.version.description + place + (options.empty() ? "" : " with " + join(options, ","));
}

/// Two builds may have one version.
std::string distinct_label_of(std::span<const Runtime> runtimes, size_t index) {
  const std::string label = label_of(runtimes[index]);
  const auto earlier = std::ranges::count(runtimes.first(index), label, label_of);
  return earlier == 0 ? label : fmt::format("{} (build {})", label, earlier + 1);
}

/// One that was named with a mode keeps that.
std::optional<EngineSpec> in_modes(const Runtime& runtime, std::span<const verdict::Mode> modes) {
  EngineSpec spec = runtime.spec;
  for (const verdict::Mode& mode : modes) {
    if (!mode.changes_library && runtime.chosen_mode() != nullptr) continue;
    if (find_first(runtime.modes, [&](const verdict::Mode& it) { return it.option == mode.option; }) ==
        nullptr)
      return std::nullopt;
    spec.add(mode.option);
  }
  return spec;
}

/// Notes in the signature which of them are right, and which are wrong.
compare::Agreement poll(Finding& finding, const cil::Module& repro, std::span<const verdict::Mode> modes,
                        const Runtime& failing, const compare::Lineup& panel) {
  std::vector<EngineSpec> engines;
  std::vector<std::string> labels;
  for (size_t i = 0; i < panel.engines.size(); ++i) {
    const Runtime& runtime = panel.engines[i];
    std::optional<EngineSpec> spec = runtime.spec;
    if (runtime.spec == finding.origin.named_engine) {
      spec = failing.spec;
    } else if (runtime.family == failing.family && runtime.spec.path != failing.spec.path) {
      spec = in_modes(runtime, modes);
    }
    if (!spec) continue;
    engines.push_back(*spec);
    labels.push_back(distinct_label_of(panel.engines, i));
  }
  if (engines.empty() || engines == std::vector{failing.spec}) return {};

  const compare::Comparison answers =
      compare::FileJudge({.lineup = panel})
          .compare({.path = finding.origin.path, .module = repro, .engines = engines})
          .value();
  for (const compare::Verdict& verdict : answers.verdicts) {
    const auto asked = std::find(engines.begin(), engines.end(), verdict.engine);
    if (asked == engines.end() || verdict.conclusion() == compare::Conclusion::Inconclusive ||
        verdict.engine.name == verdict::kOracleName)
      continue;
    add_once(verdict.difference ? finding.signature.wrong_on : finding.signature.right_on,
             labels[static_cast<size_t>(asked - engines.begin())]);
  }
  return agreement_in(answers);
}

}  // namespace

void ask_other_runtimes(Finding& finding, const cil::Module& repro, std::span<const verdict::Mode> modes,
                        const compare::Lineup& lineup) {
  compare::Lineup panel = lineup;
  panel.baseline.reset();
  // The right result may depend on the size of a pointer.
  compare::Lineup foreign;
  for (const Runtime& runtime : lineup.also)
    (runtime.target.pointer_size == lineup.target().pointer_size ? panel : foreign)
        .engines.push_back(runtime);
  const Runtime failing = lineup.describe(finding.repro.engine);
  if (panel.engines.size() > 1) finding.agreement = poll(finding, repro, modes, failing, panel);
  if (!foreign.engines.empty()) poll(finding, repro, modes, failing, foreign);
}

}  // namespace cilfuzz::triage
