#include "fuzzers/campaign/plan.hpp"

#include <random>

#include "oracles/library/catalog.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::campaign {
namespace {

using generator::FeatureSet;
using verdict::Runtime;

FeatureSet supported_by(const Runtime& runtime) {
  try {
    return generator::select_features(runtime.features, runtime.avoid);
  } catch (const BadInput& error) {
    throw BadInput(runtime.to_string() + ": " + error.what());
  }
}

FeatureSet named_singly(std::string_view list) {
  FeatureSet named;
  for (const std::string_view name : split(list, ',')) {
    if (const FeatureSet meant = generator::parse_features(name); meant.size() == 1) named = named | meant;
  }
  return named.with_prerequisites();
}

}  // namespace

void Plan::choose_features(const FeatureChoice& choice) {
  FeatureSet usable = FeatureSet::all();
  for (const Runtime& runtime : lineup.running()) usable = usable & supported_by(runtime);
  const FeatureSet of_library = generator::parse_features("library");
  // To cilfuzz's own engines, the library's methods are ordinary code, and slow to compile.
  const auto is_own = [](const Runtime& engine) { return engine.library == verdict::Library::Reference; };
  FeatureSet troublesome =
      choice.wanted.empty() && find_first(lineup.engines, is_own) != nullptr ? of_library : FeatureSet();
  if (choice.heeds_known_bugs) {
    for (size_t engine = 0; engine < lineup.engines.size(); ++engine) {
      for (buckets::KnownBug& bug : buckets::known_bugs_in(lineup.engines[engine])) {
        troublesome = troublesome | generator::parse_features(bug.features);
        known_bugs.push_back({std::move(bug), engine});
      }
    }
    // Where the reference is wrong, a right engine would be blamed.
    if (lineup.reference) {
      for (const buckets::KnownBug& bug : buckets::known_bugs_in(*lineup.reference))
        usable = usable - generator::parse_features(bug.features);
    }
  }

  const auto select_from = [&](const FeatureSet& allowed) {
    const FeatureSet ruled_out = FeatureSet::all() - allowed - named_singly(choice.wanted);
    const std::string by_default = lineup.engines.empty() ? "portable" : "all";
    return generator::select_features(choice.wanted.empty() ? by_default : choice.wanted,
                                      choice.avoided + "," + ruled_out.to_string());
  };
  program.features = select_from(usable - troublesome);
  rare = select_from(usable) - program.features;
  if (((program.features | rare) & of_library).size() > 0)
    catalog = library::Catalog::common_to(lineup.running());
  program.catalog = catalog.get();
}

generator::Options Plan::program_for(uint64_t seed) const {
  constexpr uint64_t kSeedsForEachRareOne = 16;
  generator::Options options{seed, program.size, program.features, program.catalog};
  if (rare.size() == 0) return options;
  // The standard fixes what this generator gives, so every machine picks the same feature for a seed.
  uint64_t pick = std::mt19937_64(~seed)() % (kSeedsForEachRareOne * rare.size());
  for (const generator::FeatureInfo& row : generator::feature_table()) {
    if (rare.has(row.feature) && pick-- == 0)
      options.features = options.features | FeatureSet{row.feature}.with_prerequisites();
  }
  return options;
}

std::vector<Runtime> Plan::engines_for(uint64_t seed) const {
  std::vector<Runtime> engines;
  for (const Runtime& engine : lineup.engines) engines.push_back(vary ? engine.varied(seed) : engine);
  return engines;
}

bool Plan::starts_processes() const {
  const std::vector<Runtime> all = lineup.running();
  return find_first(all, std::mem_fn(&Runtime::starts_processes)) != nullptr;
}

size_t Plan::batch_size() const {
  size_t size = 1;
  for (const Runtime& runtime : lineup.running()) size = std::max(size, runtime.batch);
  return size;
}

}  // namespace cilfuzz::campaign
