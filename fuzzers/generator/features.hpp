// The named features by which a user, or an engine's declaration of what it supports, steers the generator.
#pragma once

#include <bitset>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

namespace cilfuzz::generator {

enum class Feature : uint8_t {
#define FEATURE(enumerator, ...) enumerator,
#include "fuzzers/generator/features.def"
#undef FEATURE
  /// Not a feature: what a table row names when it needs none. Every set has it.
  Always,
};

inline constexpr size_t kFeatureCount = static_cast<size_t>(Feature::Always);

enum class Portability : uint8_t {
  Portable,  ///< Mono and .NET accept it, and there is one right result.
  Optional,  ///< There is one right result, but .NET 10 or Mono's ilasm refuses it.
  Defined,   ///< There is one right result, but .NET 10 is known not to give it.
  Tiers,     ///< It is portable, but slow, and tests little unless hot methods are compiled again.
  Library,   ///< It needs a part of the library that not every runtime has.
  Open,      ///< ECMA-335 leaves the result open. Only cilfuzz's own engines promise to agree on it.
};

struct FeatureInfo {
  Feature feature;
  std::string_view name;
  Feature needs;  ///< Without that one, this one is never used.
  Portability portability;
  uint8_t percent_of_seeds;  ///< How often a seed that may use the feature does.
  std::string_view description;
  Feature also_needs = Feature::Always;
};

std::span<const FeatureInfo> feature_table();

class FeatureSet {
 public:
  FeatureSet() = default;
  FeatureSet(std::initializer_list<Feature> features) {
    for (const Feature feature : features) add(feature);
  }

  /// The default. A program with these features touches no open or indeterminate behaviour.
  static FeatureSet portable();
  /// For cilfuzz's own engines: adds what .NET refuses or gets wrong, and what is open, but nothing
  /// indeterminate.
  static FeatureSet all();

  bool has(Feature feature) const {
    return feature == Feature::Always || bits_[static_cast<size_t>(feature)];
  }
  bool has_what_is_needed_by(const FeatureInfo& row) const { return has(row.needs) && has(row.also_needs); }
  void add(Feature feature) {
    if (feature != Feature::Always) bits_.set(static_cast<size_t>(feature));
  }

  FeatureSet operator|(const FeatureSet& other) const { return FeatureSet(bits_ | other.bits_); }
  FeatureSet operator&(const FeatureSet& other) const { return FeatureSet(bits_ & other.bits_); }
  FeatureSet operator-(const FeatureSet& other) const { return FeatureSet(bits_ & ~other.bits_); }
  bool operator==(const FeatureSet&) const = default;

  size_t size() const { return bits_.count(); }
  /// This set and every feature that one of its features needs.
  FeatureSet with_prerequisites() const;

  /// A list that parse_features() reads back.
  std::string to_string() const;

 private:
  explicit FeatureSet(std::bitset<kFeatureCount> bits) : bits_(bits) {}

  std::bitset<kFeatureCount> bits_;
};

/// The group of the portable features that a C# compiler has. To ask for it is also to avoid
/// verdict::kNotCSharp.
inline constexpr std::string_view kCSharpProfile = "csharp";

/// Reads a comma-separated list of feature names and of the groups `none`, `portable`, `csharp`, `optional`,
/// `defined`, `tiers`, `library`, `open` and `all`. Throws BadInput for any other name.
FeatureSet parse_features(std::string_view list);

/// The same, for a list that may also have the names of verdict::Omissions.
FeatureSet avoided_features(std::string_view list);

/// What `--features WANTED --avoid AVOIDED` means: a wanted feature brings in those that it needs, and an
/// avoided one rules out those that need it.
FeatureSet select_features(std::string_view wanted, std::string_view avoided);

}  // namespace cilfuzz::generator
