#include "fuzzers/generator/features.hpp"

#include <algorithm>
#include <array>

#include "oracles/verdict/omissions.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::generator {
namespace {

constexpr std::array<FeatureInfo, kFeatureCount> kFeatures{{
#define FEATURE(enumerator, name, needs, portability, percent, ...) \
  {Feature::enumerator, name, Feature::needs, Portability::portability, percent, __VA_ARGS__},
#include "fuzzers/generator/features.def"
#undef FEATURE
}};

static_assert(std::all_of(kFeatures.begin(), kFeatures.end(),
                          [](const FeatureInfo& row) {
                            return (row.needs == Feature::Always || row.needs < row.feature) &&
                                   (row.also_needs == Feature::Always || row.also_needs < row.feature);
                          }),
              "a feature comes after those that it needs");

FeatureSet features_with(Portability portability) {
  FeatureSet set;
  for (const FeatureInfo& row : kFeatures) {
    if (row.portability == portability) set.add(row.feature);
  }
  return set;
}

/// Each makes IL that a C# compiler never emits.
FeatureSet features_not_in_csharp() {
  return parse_features(
             "native-shift-counts,checked-widening,checked-floats-un,ckfinite,native-uint-to-float,mixed-"
             "integers,"
             "mixed-floats,implicit-widening,truncating-stores,truncating-arguments,truncating-returns,"
             "stack-values,long-encodings,nops,lower-bounds,volatile,pointer-arithmetic,localloc,open-"
             "delegates,calli,"
             "tail-calls,jmp,fault,throwing-filters,coerced-operands") |
         features_with(Portability::Optional) | features_with(Portability::Defined) |
         features_with(Portability::Open);
}

std::optional<FeatureSet> features_named(std::string_view name) {
  if (name.empty() || name == "none") return FeatureSet();
  if (name == kCSharpProfile) return select_features("portable", verdict::kNotCSharp);
  if (name == "portable") return FeatureSet::portable();
  if (name == "optional") return features_with(Portability::Optional);
  if (name == "defined") return FeatureSet::portable() | features_with(Portability::Defined);
  if (name == "tiers") return features_with(Portability::Tiers);
  if (name == "library") return features_with(Portability::Library);
  if (name == "open") return features_with(Portability::Open);
  if (name == "all") return FeatureSet::all();
  for (const FeatureInfo& row : kFeatures) {
    if (row.name == name) return FeatureSet{row.feature};
  }
  return std::nullopt;
}

std::string all_names() {
  return "none,portable,csharp,optional,defined,tiers,library,open,all," + FeatureSet::all().to_string();
}

}  // namespace

std::span<const FeatureInfo> feature_table() { return kFeatures; }

FeatureSet FeatureSet::portable() { return features_with(Portability::Portable); }

FeatureSet FeatureSet::all() {
  return portable() | features_with(Portability::Optional) | features_with(Portability::Defined) |
         features_with(Portability::Tiers) | features_with(Portability::Library) |
         features_with(Portability::Open);
}

FeatureSet FeatureSet::with_prerequisites() const {
  FeatureSet set = *this;
  for (auto row = kFeatures.rbegin(); row != kFeatures.rend(); ++row) {
    if (set.has(row->feature)) set = set | FeatureSet{row->needs, row->also_needs};
  }
  return set;
}

std::string FeatureSet::to_string() const {
  std::string list;
  for (const FeatureInfo& row : kFeatures) {
    if (has(row.feature)) list.append(list.empty() ? "" : ",").append(row.name);
  }
  return list.empty() ? "none" : list;
}

FeatureSet parse_features(std::string_view list) {
  FeatureSet set;
  for (const std::string_view word : split(list, ',')) {
    const std::optional<FeatureSet> named = features_named(trimmed(word));
    if (!named)
      throw BadInput("unknown feature '" + std::string(trimmed(word)) + "'; the names are " + all_names());
    set = set | *named;
  }
  return set;
}

FeatureSet avoided_features(std::string_view list) {
  FeatureSet set;
  for (const std::string_view word : split(list, ',')) {
    const std::string_view name = trimmed(word);
    const std::optional<FeatureSet> named =
        name == verdict::kNotCSharp ? features_not_in_csharp() : features_named(name);
    if (!named && !verdict::Omissions::understands(name)) {
      throw BadInput("unknown feature '" + std::string(name) +
                     "', which is no opcode or CLASS::METHOD either; the features are " + all_names());
    }
    set = set | named.value_or(FeatureSet());
  }
  return set;
}

FeatureSet select_features(std::string_view wanted, std::string_view avoided) {
  const FeatureSet with_needs = parse_features(wanted).with_prerequisites();
  const FeatureSet allowed = with_needs - avoided_features(avoided);
  FeatureSet set;
  for (const FeatureInfo& row : kFeatures) {
    if (allowed.has(row.feature) && set.has_what_is_needed_by(row)) set.add(row.feature);
  }
  return set;
}

}  // namespace cilfuzz::generator
