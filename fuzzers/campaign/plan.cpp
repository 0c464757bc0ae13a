#include "fuzzers/campaign/plan.hpp"

#include <random>

#include <fmt/core.h>

#include "oracles/library/catalog.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/corlib/corlib.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::campaign {
namespace {

using generator::FeatureSet;
using verdict::Runtime;

FeatureSet supported_by(const Runtime& runtime) {
  try {
    generator::avoided_features(runtime.rare);
    return generator::select_features(runtime.features, runtime.avoid + "," + runtime.lacks);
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

/// A program is made for one library, so a mode may change that only if it changes it for all that run.
bool may_change_library(const compare::Lineup& lineup) {
  const std::optional<Runtime>& baseline = lineup.baseline;
  return lineup.engines.size() == 1 && !lineup.reference &&
         (!baseline || (baseline->family == lineup.engines.front().family && baseline->spec.options.empty()));
}

auto catalogs_for_modes(const library::Catalog& catalog, const compare::Lineup& lineup) {
  std::map<std::string, std::shared_ptr<const library::Catalog>> catalogs;
  const Runtime& engine = lineup.engines.front();
  for (const verdict::Mode& mode : engine.modes) {
    if (!mode.changes_library || mode.weight == 0 || engine.chosen_mode() != nullptr ||
        engine.spec.has(mode.option))
      continue;
    std::vector<Runtime> running{engine.with(mode.option)};
    if (lineup.baseline) running.push_back(lineup.baseline_for(running.front()));
    catalogs[mode.option] = catalog.narrowed_to(running);
  }
  return catalogs;
}

bool has_tiers(const Runtime& engine) {
  const auto is_in_tiers = [&](const verdict::Mode& mode) {
    return mode.has_tiers && (mode.is_default || engine.spec.has(mode.option));
  };
  return find_first(engine.modes, is_in_tiers) != nullptr;
}

/// A slip of the pen would otherwise avoid nothing, and go unnoticed.
void require_members(const verdict::Omissions& omitted, const library::Catalog* catalog) {
  if (omitted.members().empty()) return;
  std::vector<std::string> members;
  const cil::Module& core = corlib::core_library();
  for (const cil::TypeDef& type : core.types) {
    for (const cil::MethodDef& method : type.methods)
      members.push_back(describe(core, type.name) + "::" + method.name);
  }
  for (const library::Declaration& it :
       catalog != nullptr ? std::span(catalog->declarations()) : std::span<const library::Declaration>())
    members.push_back(it.owner + "::" + it.name);
  for (const std::string& pattern : omitted.members()) {
    if (find_first(members, [&](const std::string& it) { return verdict::fits_member(pattern, it); }) ==
        nullptr)
      throw BadInput(fmt::format("'{}' is to be avoided, but the library has no such method", pattern));
  }
}

}  // namespace

void Plan::choose_features(const FeatureChoice& choice) {
  program.target = lineup.target();
  FeatureSet usable = FeatureSet::all();
  for (const Runtime& runtime : lineup.running()) usable = usable & supported_by(runtime);
  const FeatureSet of_library = generator::parse_features("library");
  // To cilfuzz's own engines, the library's methods are ordinary code, and slow to compile.
  const auto is_own = [](const Runtime& engine) { return engine.library == verdict::Library::Reference; };
  FeatureSet troublesome =
      choice.wanted.empty() && find_first(lineup.engines, is_own) != nullptr ? of_library : FeatureSet();
  // To optimise the observation code in every program would take a tenth of a real runtime's time.
  const auto is_real = [](const Runtime& engine) { return engine.library == verdict::Library::Framework; };
  if (choice.wanted.empty() && find_first(lineup.engines, is_real) != nullptr)
    troublesome = troublesome | FeatureSet{generator::Feature::OptimizedObservers};
  if (choice.heeds_known_bugs) {
    for (const Runtime& runtime : lineup.running())
      troublesome = troublesome | generator::avoided_features(runtime.rare);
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
                                      lineup.avoid + "," + ruled_out.to_string());
  };
  program.features = select_from(usable - troublesome);
  rare = select_from(usable) - program.features;
  if (((program.features | rare) & of_library).size() > 0)
    catalog = library::Catalog::common_to(lineup.running());
  program.catalog = catalog.get();
  choose_omissions(choice);
  if (catalog && vary && may_change_library(lineup)) narrower_catalogs = catalogs_for_modes(*catalog, lineup);
  if (choice.wanted.empty()) for_tiers = program.features & generator::parse_features("tiers");
}

void Plan::choose_omissions(const FeatureChoice& choice) {
  program.omitted = lineup.omissions(/*with_rare=*/false);
  require_members(lineup.omissions(/*with_rare=*/true), catalog.get());
  if (const std::set<std::string> needed = generator::needed_among(program.omitted); !needed.empty())
    throw BadInput("no program can do without " + join(needed, ", "));
  const auto possible_among = [&](const FeatureSet& features) {
    generator::Options options = program;
    options.features = features;
    return (named_singly(choice.wanted) & features) | generator::possible_features(options);
  };
  const FeatureSet all = possible_among(program.features | rare);

  std::vector<std::string> names = program.omitted.names();
  rarely_used = generator::omit_if_possible(names, lineup.omissions(choice.heeds_known_bugs).names());
  program.omitted = verdict::Omissions(join(names, ","));
  program.features = rarely_used.empty() ? program.features & all : possible_among(program.features & all);
  rare = all - program.features;
}

generator::Options Plan::program_for(uint64_t seed) const {
  constexpr uint64_t kSeedsForEachRareOne = 16;
  generator::Options options = program;
  options.seed = seed;
  const std::vector<Runtime> engines = engines_for(seed);
  if (find_first(engines, has_tiers) == nullptr) options.features = options.features - for_tiers;
  for (const auto& [option, narrower] : narrower_catalogs) {
    if (engines.front().spec.has(option)) options.catalog = narrower.get();
  }
  const size_t choices = rare.size() + rarely_used.size();
  if (choices == 0) return options;
  // The standard fixes what this generator gives, so every machine picks the same feature for a seed.
  uint64_t pick = std::mt19937_64(~seed)() % (kSeedsForEachRareOne * choices);
  if (pick >= choices) return options;
  std::vector<std::string> omitted = program.omitted.names();
  // A rare feature may be so because it needs one of these.
  std::erase_if(omitted, [&](const std::string& name) {
    return pick < rare.size() ? contains(rarely_used, name) : name == rarely_used[pick - rare.size()];
  });
  options.omitted = verdict::Omissions(join(omitted, ","));
  for (const generator::FeatureInfo& row : generator::feature_table()) {
    if (rare.has(row.feature) && pick-- == 0)
      options.features = options.features | FeatureSet{row.feature}.with_prerequisites();
  }
  return options;
}

generator::Options Plan::program_for(const guide::Pedigree& pedigree) const {
  generator::Options options = program_for(pedigree.mix);
  if (pedigree.seed != pedigree.mix) options.mix = std::exchange(options.seed, pedigree.seed);
  options.features = options.features | pedigree.unavoided;
  options.part = pedigree.part;
  return options;
}

std::vector<Runtime> Plan::engines_for(uint64_t seed) const {
  std::vector<Runtime> engines;
  for (const Runtime& engine : lineup.engines) {
    engines.push_back(vary ? engine.varied(seed) : engine);
    if (engines.back().lender != engine.lender && !may_change_library(lineup)) engines.back() = engine;
  }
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
