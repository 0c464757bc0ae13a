#include "fuzzers/campaign/findings/known_bugs.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "oracles/verdict/isolation.hpp"
#include "oracles/verdict/outside_runtimes.hpp"
#include "oracles/verdict/text.hpp"

namespace cilfuzz::campaign {
namespace {

constexpr std::string_view kOpening = "// known bug: ";

void read_line(KnownBug& bug, std::string_view line) {
  const size_t colon = line.find(": ");
  if (!line.starts_with("// ") || colon == std::string_view::npos) return;
  const std::string_view key = line.substr(3, colon - 3);
  const std::string_view value = line.substr(colon + 2);
  if (key == "known bug") bug.id = value;
  if (key == "symptom") bug.symptom = value;
  if (key == "section") bug.section = value;
  if (key == "fixed in") bug.fixed_in = value;
  if (key == "avoid" || key == "rarer without") bug.avoid = value;
  if (key == "rarer without") bug.is_only_rarer = true;
  if (key == "signature") bug.patterns.emplace_back(value);
  if (key != "wrong on") return;
  const std::vector<std::string_view> words = verdict::split(value, ' ');
  for (const std::string_view version : std::span(words).subspan(1))
    bug.wrong_on.push_back({std::string(words.front()), std::string(version)});
}

bool could_have(const verdict::EngineSpec& engine, const KnownBug& bug) {
  const auto is_of_its_kind = [&](const KnownBug::Sighting& sighting) {
    return sighting.engine == engine.family();
  };
  return std::any_of(bug.wrong_on.begin(), bug.wrong_on.end(), is_of_its_kind) &&
         (bug.fixed_in.empty() || outside_version(engine).is_before(bug.fixed_in));
}

}  // namespace

std::vector<KnownBug> known_bugs() {
  std::vector<KnownBug> bugs;
  for (std::string_view rest = known_bugs_text(); !rest.empty();) {
    KnownBug& bug = bugs.emplace_back();
    bug.repro = rest.substr(0, rest.find(kOpening, 1));
    rest.remove_prefix(bug.repro.size());
    for (const std::string_view line : verdict::split(bug.repro, '\n')) read_line(bug, line);
  }
  return bugs;
}

std::vector<KnownBug> known_bugs_in(const verdict::EngineSpec& engine) {
  verdict::FileJudge judge({.limits = {.patience = 0.1}, .sharing = verdict::Sharing::Trusted});
  std::vector<KnownBug> bugs = known_bugs();
  std::erase_if(bugs, [&](const KnownBug& bug) {
    return !could_have(engine, bug) ||
           judge.compare({bug.id, std::string(bug.repro), {engine}}).value().conclusion() !=
               verdict::Conclusion::Differs;
  });
  // One that was found in another runtime, and fails here too, may have a bug of this one's own behind it.
  std::stable_partition(bugs.begin(), bugs.end(),
                        [&](const KnownBug& bug) { return bug.id.starts_with(engine.name); });
  for (KnownBug& bug : bugs) {
    for (std::string& pattern : bug.patterns) pattern = fmt::format("^{} {}", engine.family(), pattern);
  }
  return bugs;
}

}  // namespace cilfuzz::campaign
