// Guide. The blocks that each program reached go in, and out comes a Recipe for the next.
// docs/guidance.md describes it. It runs in the supervisor, and so never looks inside a program.
#pragma once

#include "fuzzers/guide/corpus.hpp"
#include "fuzzers/guide/corpus_folder.hpp"
#include "fuzzers/guide/schedule.hpp"

namespace cilfuzz::guide {

struct Options {
  size_t block_count = 0;
  std::vector<Block> aimed;
  std::string folder;  ///< Of the corpus.
  bool may_mutate = true;
};

/// What came of a recipe.
struct Harvest {
  std::vector<Block> hits;
  /// Of a program that may be kept: one that has hits, and passed.
  std::string assembly;
  Profile profile;
  bool has_passed = false;

  static auto fields(auto& self) { return std::tie(self.hits, self.assembly, self.profile, self.has_passed); }
};

struct Cost {
  Seconds trial{};
  Seconds triage{};  ///< Of its failures.
};

class Guide {
 public:
  /// Throws BadInput if the folder cannot be read.
  explicit Guide(const Options& options);

  /// `unavoided` are the rare features that are worth a try now.
  Recipe next(uint64_t seed, const generator::FeatureSet& unavoided = {});
  /// Throws BadInput if the corpus cannot be saved.
  void learn(const Recipe& recipe, Harvest harvest, Cost cost);

  std::span<const uint8_t> watched() const { return corpus_.watched(); }
  /// With the stored programs that have yet to run.
  size_t corpus_size() const { return corpus_.size() + stored_.size(); }

 private:
  std::optional<Recipe> next_stored();
  std::optional<Recipe> next_sibling(uint64_t seed, const generator::FeatureSet& unavoided,
                                     generator::Random& random);
  std::optional<Recipe> next_offspring(uint64_t seed, generator::Random& random);

  bool may_mutate_;
  Corpus corpus_;
  CorpusFolder folder_;
  std::vector<CorpusFolder::File> stored_ = folder_.files();
  Schedule schedule_;
  /// Nothing does better than fresh programs until this many in a row have found nothing new.
  uint32_t misses_to_plateau_;
  /// Offspring come from this block's champion, which parts make smaller, until it has had its mutants.
  Block focus_ = 0;
  uint32_t mutants_left_ = 0;
  Seconds stored_time_{};
  Seconds other_time_{};
  // Since the plateau, with triage.
  Seconds unavoided_time_{};
  Seconds avoiding_time_{};
};

}  // namespace cilfuzz::guide
