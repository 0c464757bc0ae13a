// The seeded generator of valid, terminating programs. docs/generator.md describes what it makes.
#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "fuzzers/generator/features.hpp"
#include "oracles/verdict/omissions.hpp"
#include "reference-runtime/cil/module.hpp"
#include "reference-runtime/vm/target.hpp"

namespace cilfuzz::library {
class Catalog;
struct Declaration;
}  // namespace cilfuzz::library

namespace cilfuzz::generator {

inline constexpr uint32_t kDefaultSize = 2000;
inline constexpr uint32_t kMaxSize = 1'000'000;
inline constexpr uint32_t kParts = 8;

/// The classes that hold the driver and the observation code.
inline constexpr std::string_view kDriverClass = "Driver";
inline constexpr std::string_view kObserverClass = "Observe";

struct Options {
  uint64_t seed = 0;
  /// Roughly how many subject instructions to generate: 1 to kMaxSize.
  uint32_t size = kDefaultSize;
  /// What the program may use. Each seed picks its own mix from among these.
  FeatureSet features = FeatureSet::portable();
  /// Without one, the features of the group `library` are left out. A worker that is forked after the catalog
  /// was made has it at the same address, so options can be sent there.
  const library::Catalog* catalog = nullptr;
  vm::Target target;
  /// The seed whose mix of features, types and idioms the program has, if that is not its own.
  std::optional<uint64_t> mix;
  /// The driver of part 0 calls every method. Parts 1 to kParts share those calls out, and so on down the
  /// tree: the parts of part p are p * kParts + 1 to p * kParts + kParts.
  uint32_t part = 0;
  verdict::Omissions omitted;

  static auto fields(auto& self) {
    return std::tie(self.seed, self.size, self.features, self.catalog, self.target, self.mix, self.part,
                    self.omitted);
  }
};

/// The elements [begin, end) of `module.types[type].methods[method].body->code`, label marks included.
struct CodeRange {
  uint32_t type = 0;
  uint32_t method = 0;
  uint32_t begin = 0;
  uint32_t end = 0;
};

struct Program {
  /// Has an entry point, which prints what it observes and exits with 0.
  cil::Module module;
  /// The code that is there to be tested: disjoint ranges, sorted by type, method and position. Everything
  /// else is driver and observation code.
  std::vector<CodeRange> subject;
  /// The instructions in `subject`, without label marks.
  size_t subject_instructions = 0;
  /// The mix that this seed picked.
  FeatureSet features;
  /// Those of the catalog that it calls.
  std::unordered_map<cil::MethodRefId, const library::Declaration*> library_methods;
};

/// A pure function of its options, on every machine and compiler. Throws BadInput for a size out of range,
/// or if not even the plainest program can do without what is omitted.
Program generate(const Options& options);

/// Those that the plainest programs need, or those with any one of the features.
std::set<std::string> needed_among(const verdict::Omissions& omitted, const FeatureSet& features = {});

/// Adds to a list of omissions each of `more` that it lacks, and that the plainest program can also do
/// without. Returns those.
std::vector<std::string> omit_if_possible(std::vector<std::string>& names,
                                          const std::vector<std::string>& more);

/// The features of the options whose programs can do without what is omitted.
FeatureSet possible_features(const Options& options);

}  // namespace cilfuzz::generator
