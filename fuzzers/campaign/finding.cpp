#include "fuzzers/campaign/finding.hpp"

#include <fmt/core.h>

#include "fuzzers/campaign/trial.hpp"
#include "oracles/verdict/text.hpp"

namespace cilfuzz::campaign {
namespace {

using verdict::shell_quoted;

/// FNV-1a, because an id must be the same on every machine, and std::hash is not.
uint32_t stable_hash(std::string_view text) {
  uint32_t hash = 2166136261;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619;
  return hash;
}

std::string shortest_name(const generator::FeatureSet& features) {
  if (features == generator::FeatureSet::all()) return "all";
  return features == generator::FeatureSet::portable() ? "portable" : features.to_string();
}

std::string diff_command(std::string_view cilfuzz, std::string_view path, std::string_view engine) {
  const std::string command = fmt::format("{} diff {}", shell_quoted(cilfuzz), shell_quoted(path));
  return engine == kHarnessName ? command : command + " --engine " + shell_quoted(engine);
}

}  // namespace

std::string Finding::id() const {
  return fmt::format("{}-{:08x}", name_of(verdict.difference->kind), stable_hash(verdict.signature()));
}

std::string Finding::generate_command(std::string_view cilfuzz) const {
  return fmt::format("{} gen --seed {} --size {} --features {}", shell_quoted(cilfuzz), origin.seed,
                     origin.size, shell_quoted(shortest_name(origin.features)));
}

std::string Finding::replay_command(std::string_view cilfuzz) const {
  return generate_command(cilfuzz) + " | " + diff_command(cilfuzz, "/dev/stdin", verdict.engine);
}

std::string Finding::replay_command(std::string_view cilfuzz, const std::string& program_path) const {
  if (verdict.engine == kHarnessName) return replay_command(cilfuzz);
  return diff_command(cilfuzz, program_path.starts_with('-') ? "./" + program_path : program_path,
                      verdict.engine);
}

}  // namespace cilfuzz::campaign
