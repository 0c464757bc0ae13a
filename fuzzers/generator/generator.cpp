#include "fuzzers/generator/generator.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "fuzzers/generator/driver.hpp"
#include "fuzzers/generator/inversion.hpp"
#include "fuzzers/generator/marks.hpp"
#include "fuzzers/generator/respelling.hpp"
#include "fuzzers/generator/rounding.hpp"
#include "fuzzers/generator/types/declarations.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::generator {
namespace {

/// Swarm testing: a program that leaves some features out has room to use the others heavily. The fewer
/// features are allowed, the less reason there is to leave any out.
FeatureSet pick_mix(Random& random, const FeatureSet& allowed) {
  FeatureSet mix;
  for (const FeatureInfo& row : feature_table()) {
    const size_t percent_left_out = (100U - row.percent_of_seeds) * allowed.size() / kFeatureCount;
    const bool chosen = !random.percent(static_cast<uint32_t>(percent_left_out));
    if (chosen && allowed.has(row.feature) && mix.has_what_is_needed_by(row)) mix.add(row.feature);
  }
  return mix;
}

/// Each `attempt` gives another program. What is omitted may be left in it, outside the idioms.
Program draft(const Options& options, uint64_t attempt) {
  const uint64_t salt = attempt << 48;
  Random random(options.mix.value_or(options.seed) ^ salt);
  const bool has_library = options.catalog != nullptr && !options.catalog->entries().empty();
  Program program{.features = pick_mix(
                      random, has_library ? options.features : options.features - parse_features("library"))};
  Context context(random, program, options);
  const Type& holder = context.builder.declare_holder("Program");
  declare_data(context, holder, options.size);
  Observer observer(context, options.features.has(Feature::Int64) && options.features.has(Feature::Statics));
  Definer definer(context, observer, holder);
  if (options.mix) random = Random(~options.seed ^ salt);
  std::vector<Entry> entries = definer.define_all(options.size);
  add_marks(context, holder);
  std::sort(program.subject.begin(), program.subject.end(), [](const CodeRange& a, const CodeRange& b) {
    return std::tie(a.type, a.method, a.begin) < std::tie(b.type, b.method, b.begin);
  });
  // Before the driver draws anything, so that every part has the same methods.
  if (context.has(Feature::InvertedBranches)) invert_branches(context);
  keep_part(context, entries, options.part);
  define_driver(context, observer, entries);

  round_floats(program, options.target);
  if (!options.omitted.empty()) respell(program.module, options.omitted);
  return program;
}

/// The omissions that are left in most of the small programs with these features.
std::set<std::string> left_in(const FeatureSet& features, const Options& options) {
  constexpr uint64_t kDrafts = 8;
  const Options sample{.size = 100,
                       .features = features,
                       .catalog = options.catalog,
                       .target = options.target,
                       .omitted = options.omitted};
  std::map<std::string, uint64_t> drafts;
  for (uint64_t attempt = 0; attempt < kDrafts; ++attempt) {
    for (const std::string& name : options.omitted.found_in(draft(sample, attempt).module)) ++drafts[name];
  }
  std::set<std::string> names;
  for (const auto& [name, count] : drafts) {
    if (2 * count > kDrafts) names.insert(name);
  }
  return names;
}

/// Without a few of them, and those that need these.
FeatureSet thinned(const FeatureSet& features, Random& random) {
  FeatureSet left;
  for (const FeatureInfo& row : feature_table()) {
    if (!random.percent(8) && features.has(row.feature) && left.has_what_is_needed_by(row))
      left.add(row.feature);
  }
  return left;
}

}  // namespace

Program generate(const Options& options) {
  if (options.size < 1 || options.size > kMaxSize) {
    throw BadInput("the size must be from 1 to " + std::to_string(kMaxSize) + " instructions, not " +
                   std::to_string(options.size));
  }
  // The driver and the observation code have one way to handle each type, which a mix may be unlucky in.
  constexpr uint64_t kAttempts = 100;
  Options narrower = options;
  Random random(options.seed);
  for (uint64_t attempt = 0;; ++attempt) {
    Program program = draft(narrower, attempt);
    const std::set<std::string> found = options.omitted.found_in(program.module);
    if (found.empty()) return program;
    if (attempt == kAttempts) throw BadInput("no program can do without " + join(found, ", "));
    narrower.features = thinned(narrower.features, random);
  }
}

std::set<std::string> needed_among(const verdict::Omissions& omitted, const FeatureSet& features) {
  if (omitted.empty()) return {};
  const Options options{.omitted = omitted};
  std::set<std::string> needed = left_in({}, options);
  for (const FeatureInfo& row : feature_table()) {
    if (features.has(row.feature))
      needed.merge(left_in(FeatureSet{row.feature}.with_prerequisites(), options));
  }
  return needed;
}

std::vector<std::string> omit_if_possible(std::vector<std::string>& names,
                                          const std::vector<std::string>& more) {
  std::vector<std::string> added;
  for (const std::string& name : more) {
    if (!add_once(names, name)) continue;
    needed_among(verdict::Omissions(join(names, ","))).empty() ? added.push_back(name) : names.pop_back();
  }
  return added;
}

FeatureSet possible_features(const Options& options) {
  if (options.omitted.empty()) return options.features;
  FeatureSet possible;
  for (const FeatureInfo& row : feature_table()) {
    if (options.features.has(row.feature) && possible.has_what_is_needed_by(row) &&
        left_in(FeatureSet{row.feature}.with_prerequisites(), options).empty())
      possible.add(row.feature);
  }
  return possible;
}

}  // namespace cilfuzz::generator
