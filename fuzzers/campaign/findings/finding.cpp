#include "fuzzers/campaign/findings/finding.hpp"

#include <fmt/core.h>

#include "fuzzers/campaign/trial.hpp"
#include "oracles/external/command.hpp"
#include "oracles/verdict/text.hpp"

namespace cilfuzz::campaign {
namespace {

using external::shell_quoted;

std::string shortest_name(const generator::FeatureSet& features) {
  if (features == generator::FeatureSet::all()) return "all";
  return features == generator::FeatureSet::portable() ? "portable" : features.to_string();
}

/// The lines that corpus/README.md describes. A regression test is for the compiler without planted faults.
std::string directives_for(const triage::Report& report) {
  const verdict::Observation& expected = report.comparison.reference.expected;
  if (!expected.finished()) return {};
  std::string lines;
  if (expected.outcome == verdict::Outcome::UnhandledException) {
    lines = fmt::format("// corpus: throws {}\n", verdict::one_line(expected.exception));
  } else if (expected.exit_code != 0) {
    lines = fmt::format("// corpus: exit {}\n", expected.exit_code);
  }
  verdict::EngineSpec engine = verdict::EngineSpec::parse(report.engine);
  std::erase_if(engine.options,
                [](const std::string& option) { return option.starts_with(verdict::kFaultPrefix); });
  return engine.options.empty() || report.comparison.verdicts.front().actual.view != verdict::View::Whole
             ? lines
             : fmt::format("{}// corpus: engine {}\n", lines, engine.to_string());
}

}  // namespace

verdict::EngineSpec Finding::engine() const {
  return report.engine == kHarnessName ? failure.named_engine : verdict::EngineSpec::parse(report.engine);
}

std::string Finding::name() const {
  const triage::Signature& signature = report.signature;
  return fmt::format("{}-{}{}{}", verdict::join(verdict::split(signature.engine, ':'), "-"),
                     signature.is_flaky ? "flaky-" : "", signature.kind,
                     signature.passes.empty() ? "" : "-" + signature.guilty_pass());
}

std::string Finding::repro_file() const {
  verdict::Verdict brief = report.comparison.verdicts.front();
  brief.actual.report.clear();
  brief.replay.reset();
  brief.engine = report.signature.engine;
  const std::string explanation = explain(brief, report.comparison.reference);
  std::string text = fmt::format("// {}\n", verdict::one_line(report.signature.to_string()));
  for (const std::string_view line : verdict::split(explanation, '\n')) {
    if (!line.empty()) text += fmt::format("//{}\n", verdict::one_line(line.substr(1)));
  }
  return text + directives_for(report) + report.repro;
}

std::string generator_flags(const generator::Options& program) {
  return fmt::format("--size {} --features {}", program.size, shell_quoted(shortest_name(program.features)));
}

std::string generate_command(std::string_view cilfuzz, const generator::Options& program) {
  return fmt::format("{} gen --seed {} {}", shell_quoted(cilfuzz), program.seed, generator_flags(program));
}

std::string replay_command(std::string_view cilfuzz, const generator::Options& program,
                           std::string_view engine, std::string_view reference) {
  return generate_command(cilfuzz, program) + " | " +
         replay_command(cilfuzz, "/dev/stdin", engine, reference);
}

std::string replay_command(std::string_view cilfuzz, const std::string& path, std::string_view engine,
                           std::string_view reference) {
  std::string command = fmt::format("{} diff {}", shell_quoted(cilfuzz),
                                    shell_quoted(path.starts_with('-') ? "./" + path : path));
  if (engine == kHarnessName) return command;
  return command + " --engine " + shell_quoted(engine) +
         (reference == verdict::kOracleName ? "" : " --reference " + shell_quoted(reference));
}

// FNV-1a.
std::string stable_hash(std::string_view text) {
  uint32_t hash = 2166136261;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619;
  return fmt::format("{:08x}", hash);
}

}  // namespace cilfuzz::campaign
