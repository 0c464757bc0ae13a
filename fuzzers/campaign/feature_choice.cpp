#include "fuzzers/campaign/feature_choice.hpp"

#include "oracles/verdict/outside_runtimes.hpp"
#include "oracles/verdict/registry.hpp"
#include "oracles/verdict/text.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::campaign {
namespace {

using generator::FeatureSet;

FeatureSet supported_by(const verdict::EngineSpec& engine) {
  const verdict::EngineType& type = type_of(engine);
  const external::Support support = type.is_outside ? runtime_of(engine).support(engine.options)
                                                    : external::Support{std::string(type.features)};
  try {
    return generator::select_features(support.features, support.avoid);
  } catch (const BadInput& error) {
    throw BadInput(engine.to_string() + ": " + error.what());
  }
}

FeatureSet named_singly(std::string_view list) {
  FeatureSet named;
  for (const std::string_view name : verdict::split(list, ',')) {
    if (const FeatureSet meant = generator::parse_features(name); meant.size() == 1) named = named | meant;
  }
  return named.with_prerequisites();
}

}  // namespace

FeatureSet choose_features(std::span<const verdict::EngineSpec> engines, std::span<const KnownBug> bugs,
                           const std::string& wanted, const std::string& avoided) {
  FeatureSet usable = FeatureSet::all();
  for (const verdict::EngineSpec& engine : engines) usable = usable & supported_by(engine);
  for (const KnownBug& bug : bugs) usable = usable - generator::parse_features(bug.avoid);
  const FeatureSet ruled_out = FeatureSet::all() - usable - named_singly(wanted);
  const std::string by_default = engines.empty() ? "portable" : "all";
  return generator::select_features(wanted.empty() ? by_default : wanted,
                                    avoided + "," + ruled_out.to_string());
}

bool can_happen(const KnownBug& bug, const FeatureSet& features) {
  return bug.avoid.empty() || bug.is_only_rarer ||
         (generator::parse_features(bug.avoid) & features) != FeatureSet();
}

}  // namespace cilfuzz::campaign
