#include "fuzzers/buckets/known_bugs.hpp"

#include <algorithm>

#include "oracles/compare/compare.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::buckets {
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
  if (key == "mode") bug.mode = value;
  if (key == "only on") bug.architecture = value;
  if (key == "fixed in") bug.fixed_in = value;
  if (key == "avoid" || key == "rarer without") bug.features = value;
  if (key != "wrong on") return;
  const std::vector<std::string_view> words = split(value, ' ');
  for (const std::string_view version : std::span(words).subspan(1))
    bug.wrong_on.push_back({std::string(words.front()), std::string(version)});
}

bool could_have(const verdict::Runtime& engine, const KnownBug& bug) {
  const auto is_of_its_kind = [&](const KnownBug::Sighting& sighting) {
    return sighting.engine == engine.family;
  };
  return std::any_of(bug.wrong_on.begin(), bug.wrong_on.end(), is_of_its_kind) && bug.suits(engine.target) &&
         (bug.fixed_in.empty() || engine.version.is_before(bug.fixed_in));
}

/// A bug of the optimiser does not show in a repro that a tier leaves cold, though it does in a hot program.
std::vector<verdict::EngineSpec> probes_for(const KnownBug& bug, const verdict::Runtime& engine) {
  std::vector<verdict::EngineSpec> specs;
  if (bug.mode.empty()) specs.push_back(engine.spec);
  const verdict::Mode* chosen = engine.chosen_mode();
  if (!bug.mode.empty() || (chosen != nullptr && chosen->has_tiers)) {
    if (const std::optional<verdict::Runtime> other = bug.mode_of(engine)) specs.push_back(other->spec);
  }
  return specs;
}

}  // namespace

std::optional<verdict::Runtime> KnownBug::mode_of(const verdict::Runtime& engine) const {
  const verdict::Mode* needed =
      find_first(engine.modes, [&](const verdict::Mode& it) { return it.name == mode; });
  if (needed == nullptr && !mode.empty()) return std::nullopt;
  return engine.in_mode(needed);
}

std::vector<KnownBug> known_bugs() {
  std::vector<KnownBug> bugs;
  for (std::string_view rest = known_bugs_text(); !rest.empty();) {
    KnownBug bug{.repro = rest.substr(0, rest.find(kOpening, 1))};
    rest.remove_prefix(bug.repro.size());
    for (const std::string_view line : split(bug.repro, '\n')) read_line(bug, line);
    const auto first =
        std::find_if(bugs.begin(), bugs.end(), [&](const KnownBug& it) { return it.id == bug.id; });
    first == bugs.end() ? bugs.push_back(std::move(bug)) : first->variants.push_back(bug.repro);
  }
  return bugs;
}

std::vector<KnownBug> known_bugs_in(const verdict::Runtime& engine) {
  compare::FileJudge judge(
      {.lineup = {{engine}}, .limits = {.patience = 0.1}, .sharing = compare::Sharing::Trusted});
  std::vector<KnownBug> bugs;
  for (KnownBug& bug : known_bugs()) {
    if (!could_have(engine, bug)) continue;
    for (const verdict::EngineSpec& spec : probes_for(bug, engine)) {
      const compare::Comparison comparison =
          judge.compare({.path = bug.id, .content = std::string(bug.repro), .engines = {spec}}).value();
      if (comparison.conclusion() != compare::Conclusion::Differs) continue;
      bug.shown = triage::Symptom::of(comparison.verdicts.front(), comparison.reference);
      bug.shown_on = spec;
      bugs.push_back(bug);
      break;
    }
  }
  // One that was found in another runtime, and fails here too, may have a bug of this one's own behind it.
  std::stable_partition(bugs.begin(), bugs.end(),
                        [&](const KnownBug& bug) { return bug.id.starts_with(engine.spec.name); });
  return bugs;
}

}  // namespace cilfuzz::buckets
