// What a campaign runs for each seed: which program, and on which engines.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "fuzzers/buckets/buckets.hpp"
#include "fuzzers/generator/generator.hpp"
#include "fuzzers/guide/guide.hpp"

namespace cilfuzz::campaign {

/// The user's lists of features. A group, or an empty `wanted`, stands for what every runtime supports. A
/// feature that is wanted by name is used whatever they say. What the user avoids is in the lineup.
struct FeatureChoice {
  std::string wanted;
  bool heeds_known_bugs = true;
};

struct Plan {
  compare::Lineup lineup;
  generator::Options program;  ///< Its seed is the first.
  /// More features, each of which leads to a known bug or tests little, and so is left to a few seeds.
  generator::FeatureSet rare;
  /// Likewise, those among the omissions of `program` that an engine has, and gets wrong.
  std::vector<std::string> rarely_used;
  std::shared_ptr<const library::Catalog> catalog;  ///< If any feature needs one.
  bool vary = true;                                 ///< Each seed also picks options for the engines.

  struct Weakness {
    buckets::KnownBug bug;
    size_t engine = 0;  ///< In the lineup.
  };
  std::vector<Weakness> known_bugs;
  /// Those of `program` that are left to the seeds for which an engine has tiers.
  generator::FeatureSet for_tiers;
  /// In place of `catalog`, by the option of each mode that changes the library.
  std::map<std::string, std::shared_ptr<const library::Catalog>> narrower_catalogs;

  /// Runs the repros of the known bugs, and chooses the features. With no engine, the default is what Mono
  /// and .NET both accept. Throws BadInput for an unknown feature.
  void choose_features(const FeatureChoice& choice);

  generator::Options program_for(uint64_t seed) const;
  generator::Options program_for(const guide::Pedigree& pedigree) const;
  std::vector<verdict::Runtime> engines_for(uint64_t seed) const;

  bool starts_processes() const;
  /// How many seeds a worker should be told of at once.
  size_t batch_size() const;

 private:
  void choose_omissions(const FeatureChoice& choice);
};

}  // namespace cilfuzz::campaign
