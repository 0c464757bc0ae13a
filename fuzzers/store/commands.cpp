#include "fuzzers/store/commands.hpp"

#include <fmt/format.h>

#include "oracles/external/command.hpp"
#include "oracles/library/catalog.hpp"
#include "oracles/verdict/runtime_engines.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::store {
namespace {

using external::shell_quoted;

std::string shortest_name(const generator::FeatureSet& features) {
  if (features == generator::FeatureSet::all()) return "all";
  return features == generator::FeatureSet::portable() ? "portable" : features.to_string();
}

}  // namespace

Yardsticks Yardsticks::of(const compare::Comparison& failure) {
  const std::optional<compare::SecondRun>& baseline = failure.verdicts.front().baseline;
  return {failure.reference.engine, baseline ? baseline->engine.to_string() : ""};
}

std::string Yardsticks::flags() const {
  return (reference == verdict::kOracleName ? "" : " --reference " + shell_quoted(reference)) +
         (baseline.empty() ? "" : " --baseline " + shell_quoted(baseline));
}

std::string generator_flags(const generator::Options& program) {
  if (program.omitted.empty())
    return fmt::format("--size {} --features {}", program.size,
                       shell_quoted(shortest_name(program.features)));
  // A group would stand only for those features that can do without the omissions.
  return fmt::format("--size {} --features {} --avoid {}", program.size, program.features.to_string(),
                     shell_quoted(join(program.omitted.names(), ",")));
}

std::string generate_command(std::string_view cilfuzz, const generator::Options& program) {
  std::string command =
      fmt::format("{} gen --seed {} {}", shell_quoted(cilfuzz), program.seed, generator_flags(program));
  std::vector<verdict::EngineSpec> engines;
  if (program.catalog != nullptr && (program.features & generator::parse_features("library")).size() > 0) {
    engines = program.catalog->engines();
  } else if (program.target != vm::kX86_64) {
    engines = {verdict::oracle_for(program.target)};
  } else {
    return command;
  }
  for (const verdict::EngineSpec& engine : engines) command += " --for " + shell_quoted(engine.to_string());
  return command + " --no-avoid --no-vary";
}

std::string diff_command(std::string_view cilfuzz, const std::string& path, std::string_view engine,
                         const Yardsticks& yardsticks) {
  return fmt::format("{} diff {} --engine {}{}", shell_quoted(cilfuzz),
                     shell_quoted(path.starts_with('-') ? "./" + path : path), shell_quoted(engine),
                     yardsticks.flags());
}

std::string piped_diff_command(std::string_view cilfuzz, std::string_view generate, std::string_view engine,
                               const Yardsticks& yardsticks) {
  return fmt::format("{} | {}", generate, diff_command(cilfuzz, "/dev/stdin", engine, yardsticks));
}

}  // namespace cilfuzz::store
