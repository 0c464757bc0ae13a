#include "fuzzers/generator/generator.hpp"

#include <algorithm>
#include <tuple>

#include "fuzzers/generator/driver.hpp"
#include "fuzzers/generator/rounding.hpp"
#include "fuzzers/generator/types/declarations.hpp"
#include "reference-runtime/cil/errors.hpp"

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

}  // namespace

Program generate(const Options& options) {
  if (options.size < 1 || options.size > kMaxSize) {
    throw BadInput("the size must be from 1 to " + std::to_string(kMaxSize) + " instructions, not " +
                   std::to_string(options.size));
  }
  Random random(options.mix.value_or(options.seed));
  const bool has_library = options.catalog != nullptr && !options.catalog->entries().empty();
  Program program{.features = pick_mix(
                      random, has_library ? options.features : options.features - parse_features("library"))};
  Context context(random, program, options);
  const Type& holder = context.builder.declare_holder("Program");
  declare_data(context, holder, options.size);
  Observer observer(context);
  Definer definer(context, observer, holder);
  if (options.mix) random = Random(~options.seed);
  std::vector<Entry> entries = definer.define_all(options.size);
  keep_part(context, entries, options.part);
  define_driver(context, observer, entries);

  std::sort(program.subject.begin(), program.subject.end(), [](const CodeRange& a, const CodeRange& b) {
    return std::tie(a.type, a.method, a.begin) < std::tie(b.type, b.method, b.begin);
  });
  round_floats(program, options.target);
  return program;
}

}  // namespace cilfuzz::generator
