#include "fuzzers/generator/features.hpp"

#include <algorithm>
#include <array>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::generator {
namespace {

constexpr std::array<FeatureInfo, kFeatureCount> kFeatures{{
#define FEATURE(enumerator, name, portability, percent, description) \
  {Feature::enumerator, name, Portability::portability, percent, description},
#include "fuzzers/generator/features.def"
#undef FEATURE
}};

FeatureSet features_with(Portability portability) {
  FeatureSet set;
  for (const FeatureInfo& row : kFeatures) {
    if (row.portability == portability) set.add(row.feature);
  }
  return set;
}

std::string_view trimmed(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

FeatureSet features_named(std::string_view name) {
  if (name.empty() || name == "none") return {};
  if (name == "portable") return FeatureSet::portable();
  if (name == "open") return features_with(Portability::Open);
  if (name == "all") return FeatureSet::all();
  for (const FeatureInfo& row : kFeatures) {
    if (row.name == name) return {row.feature};
  }
  throw BadInput("unknown feature '" + std::string(name) + "'; the names are none,portable,open,all," +
                 FeatureSet::all().to_string());
}

}  // namespace

std::span<const FeatureInfo> feature_table() { return kFeatures; }

FeatureSet FeatureSet::portable() { return features_with(Portability::Portable); }

FeatureSet FeatureSet::all() { return portable() | features_with(Portability::Open); }

std::string FeatureSet::to_string() const {
  std::string list;
  for (const FeatureInfo& row : kFeatures) {
    if (has(row.feature)) list.append(list.empty() ? "" : ",").append(row.name);
  }
  return list.empty() ? "none" : list;
}

FeatureSet parse_features(std::string_view list) {
  FeatureSet set;
  while (!list.empty()) {
    const size_t end = std::min(list.find(','), list.size());
    set = set | features_named(trimmed(list.substr(0, end)));
    list.remove_prefix(std::min(end + 1, list.size()));
  }
  return set;
}

}  // namespace cilfuzz::generator
