#include "fuzzers/campaign/guidance.hpp"

#include <random>

#include <fmt/format.h>

#include "fuzzers/campaign/avoidance.hpp"
#include "oracles/coverage/aim.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::campaign {
namespace {

using coverage::Block;
using generator::FeatureSet;

coverage::BlockMap map_for(const Options& options) {
  if (options.find_blocks == nullptr || options.plan.batch_size() > 1) return {};
  std::vector<std::string> paths;
  for (const verdict::Runtime& engine : options.plan.lineup.engines)
    paths.insert(paths.end(), engine.traced.begin(), engine.traced.end());
  return {paths, options.find_blocks};
}

/// A corpus is for one choice of engines, modes and features, and for any version or build of those engines.
std::string folder_for(const Options& options) {
  const Plan& plan = options.plan;
  std::vector<std::string> names;
  std::string choices = (FeatureSet::all() - plan.program.features - plan.rare).to_string() +
                        join(plan.program.omitted.names(), ",") + (plan.vary ? "" : " --no-vary");
  for (const verdict::Runtime& engine : plan.lineup.engines) {
    names.push_back(engine.spec.name);
    choices += " " + join(engine.spec.options, ",");
  }
  return std::filesystem::path(options.corpus.empty() ? options.out : options.corpus) /
         (options.corpus.empty() ? store::kCorpusFolder : "") /
         fmt::format("{}-{}", join(names, "-"), stable_hash(choices));
}

}  // namespace

Guidance::Guidance(const Options& options)
    : options_(options), map_(map_for(options)), aimed_(coverage::blocks_aimed_at(options.aims, map_)) {
  if (map_.size() == 0 || !options.is_guided) return;
  // A mutation can make any instruction, so it cannot keep to a narrower choice.
  const bool may_mutate =
      (FeatureSet::portable() - options.plan.program.features - options.plan.rare).size() == 0;
  folder_ = folder_for(options);
  guide_.emplace(guide::Options{map_.size(), aimed_, folder_, may_mutate});
}

guide::Recipe Guidance::recipe_for(uint64_t seed, const store::Summary& summary) {
  const auto starting_from = [&](guide::Source source, const SuiteProgram& program) {
    return guide::Recipe{source, {seed, seed, 0, false}, program.assembly, {}, program.path};
  };
  const uint64_t index = seed - first_seed_;
  if (index < options_.probed.size()) return starting_from(guide::Source::Probe, options_.probed[index]);
  if (index < options_.exercises.size() && options_.stopwatch.elapsed() < options_.time.value() / 2)
    return starting_from(guide::Source::Exercise, options_.exercises[index]);
  // The standard fixes what this generator gives, so every machine picks the same program for a seed.
  if (const std::vector<SuiteProgram>& suite = options_.suite; !suite.empty()) {
    if (const uint64_t pick = std::mt19937_64(seed + 1)() % (2 * suite.size()); pick < suite.size())
      return starting_from(guide::Source::Suite, suite[pick]);
  }
  return guide_ ? guide_->next(seed, features_to_unavoid(options_.plan, summary))
                : guide::Recipe{.pedigree = {seed, seed}};
}

void Guidance::learn(const guide::Recipe& recipe, guide::Harvest harvest, guide::Cost cost,
                     store::Summary& summary) {
  for (size_t index = 0; const Block block : harvest.hits) {
    while (block >= map_.binaries()[index].end) ++index;
    not_reached_[block] = 0;
    if (summary.binaries[index].reach(block - map_.binaries()[index].begin) &&
        std::binary_search(aimed_.begin(), aimed_.end(), block))
      ++summary.aimed_blocks_reached;
  }
  if (!guide_) return;
  guide_->learn(recipe, std::move(harvest), cost);
  summary.corpus_programs = guide_->corpus_size();
}

bool Guidance::is_reached(Block block, const store::Summary& summary) const {
  size_t index = 0;
  while (block >= map_.binaries()[index].end) ++index;
  return summary.binaries[index].reached[block - map_.binaries()[index].begin];
}

void Guidance::begin(store::Summary& summary) {
  first_seed_ = summary.first_seed;
  const std::vector<store::BinaryCoverage> earlier = std::exchange(summary.binaries, {});
  for (const coverage::Binary& binary : map_.binaries()) {
    store::BinaryCoverage& now = summary.binaries.emplace_back(
        store::BinaryCoverage{binary.path, binary.fingerprint, std::vector<bool>(binary.end - binary.begin)});
    for (const store::BinaryCoverage& before : earlier) now.absorb(before);
  }
  summary.corpus = folder_;
  summary.corpus_programs = guide_ ? guide_->corpus_size() : 0;
  summary.aimed_blocks = aimed_.size();
  summary.aimed_blocks_reached = static_cast<uint64_t>(
      std::count_if(aimed_.begin(), aimed_.end(), [&](Block block) { return is_reached(block, summary); }));
}

void Guidance::finish(store::Summary& summary) const {
  for (size_t index = 0; const coverage::Binary& binary : map_.binaries()) {
    store::BinaryCoverage& coverage = summary.binaries[index++];
    std::vector<coverage::Function> missed;
    for (const coverage::Function& function : binary.functions) {
      const auto first = coverage.reached.begin() + (function.begin - binary.begin);
      if (std::none_of(first, first + (function.end - function.begin), std::identity()))
        missed.push_back(function);
    }
    std::stable_sort(missed.begin(), missed.end(),
                     [](const auto& a, const auto& b) { return a.end - a.begin > b.end - b.begin; });
    coverage.functions = binary.functions.size();
    coverage.never_entered.clear();
    for (coverage::Function& function : missed) coverage.never_entered.push_back(std::move(function.name));
  }
}

}  // namespace cilfuzz::campaign
