// What a job is to run next, and how a program is made from that.
#pragma once

#include <string>

#include "fuzzers/generator/generator.hpp"

namespace cilfuzz::guide {

enum class Source : uint8_t {
  Fresh,      ///< Generated from the seed alone.
  Unavoided,  ///< The same, with features that known bugs have made rare.
  Sibling,    ///< Generated with the mix of a program of the corpus: its features, idioms, types and mode.
  Part,       ///< A program of the corpus, calling only some of its methods.
  Mutant,     ///< A program of the corpus, mutated or spliced with another.
  Stored,     ///< A file that an earlier campaign left in the corpus.
  Suite,      ///< One of the user's programs, rewritten so that it means the same.
  Probe,      ///< One that a probe has seen fail.
  Exercise,   ///< One of the probe's small programs, with which a gate begins.
};

/// "sibling"
std::string_view name_of(Source source);

/// Where a program comes from. See generator::Options.
struct Pedigree {
  /// The plan gives this seed's features and modes to the program, and to all that are bred from it.
  uint64_t mix = 0;
  uint64_t seed = 0;
  uint32_t part = 0;
  bool is_generated = true;         ///< If not, the rest does not give the program.
  generator::FeatureSet unavoided;  ///< Rare features that it may use too.
};

/// What the oracle saw of a program.
struct Profile {
  std::vector<std::string> methods;  ///< The names of those that ran.
  size_t instructions = 0;           ///< In those methods.
  uint64_t steps = 0;

  static auto fields(auto& self) { return std::tie(self.methods, self.instructions, self.steps); }
};

struct Recipe {
  Source source = Source::Fresh;
  Pedigree pedigree;
  /// The assembly that it starts from, if it is not generated.
  std::string parent;
  std::string donor;  ///< Another, for a mutant to take code from.
  std::string path;   ///< Of the parent, if it is not a mutant's.
  Profile profile;    ///< Of a mutant's parent.

  /// If it gets no verdict, the guide has had a bad idea, which says nothing of the engine.
  bool is_speculative() const { return source == Source::Mutant || source == Source::Stored; }
  /// It is small, and each such was written for another thing.
  bool is_of_probe() const { return source == Source::Probe || source == Source::Exercise; }

  static auto fields(auto& self) {
    return std::tie(self.source, self.pedigree, self.parent, self.donor, self.path, self.profile);
  }
};

/// For a recipe with a parent. New code may use what `options` allow. Throws BadInput if the result is not
/// fit to run: it is invalid, or has a kind of unusual IL that neither its parent nor those options have.
cil::Module breed(const Recipe& recipe, const generator::Options& options);

/// As the corpus keeps it: without what it never refers to.
std::string corpus_assembly(cil::Module program);

}  // namespace cilfuzz::guide
