#include "fuzzers/guide/recipe.hpp"

#include "fuzzers/editing/unusual_il.hpp"
#include "fuzzers/mutator/mutator.hpp"
#include "fuzzers/reducer/reducer.hpp"
#include "reference-runtime/cil/verifier.hpp"
#include "reference-runtime/corlib/corlib.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::guide {
namespace {

void require_valid(const cil::Module& program) {
  const std::array libraries{&corlib::core_library()};
  const std::vector<cil::Diagnostic> diagnostics = cil::validate(program, libraries);
  if (!diagnostics.empty()) throw BadInput(diagnostics.front().to_string());
  if (!program.entry_point) throw BadInput("the program has no entry point");
}

/// Runtimes get such IL wrong so often that a campaign makes it rare.
bool adds_unusual_il(const cil::Module& mutant, const std::set<std::string>& inherited,
                     const generator::FeatureSet& features) {
  const std::set<std::string> found = editing::unusual_il_in(mutant);
  const std::span table = generator::feature_table();
  return std::any_of(found.begin(), found.end(), [&](const std::string& name) {
    const auto* row = find_first(table, [&](const generator::FeatureInfo& it) { return it.name == name; });
    return !inherited.contains(name) && row != nullptr && !features.has(row->feature);
  });
}

void mutate(mutator::Subject& subject, const std::string& donor) {
  const std::set<std::string> inherited = editing::unusual_il_in(subject.program);
  const std::optional other =
      donor.empty() ? std::nullopt : std::optional(formats::read_assembly(donor, "donor"));
  subject.other = other ? &*other : nullptr;
  mutator::mutate_several_times(subject);
  require_valid(subject.program);
  if (adds_unusual_il(subject.program, inherited, subject.allowed.features))
    throw BadInput("the mutant has IL that is to be rare");
}

/// From none at all to one in every few statements.
void rewrite_all_over(mutator::Subject& subject) {
  constexpr size_t kMost = 200;
  const size_t most = std::min(2 + reducer::instruction_count(subject.program) / 16, kMost);
  for (uint32_t count = subject.random.below(most); count > 0; --count) mutator::rewrite(subject);
  require_valid(subject.program);
}

}  // namespace

std::string_view name_of(Source source) {
  constexpr std::array kNames{"fresh",  "unavoided", "sibling", "part",    "mutant",
                              "stored", "suite",     "probe",   "exercise"};
  return kNames.at(cil::index_of(source));
}

cil::Module breed(const Recipe& recipe, const generator::Options& options) {
  cil::Module program = formats::read_assembly(recipe.parent, recipe.path);
  mutator::Random random(options.seed);
  mutator::Subject subject{program, random, nullptr, recipe.profile.methods, options};
  switch (recipe.source) {
    case Source::Mutant: mutate(subject, recipe.donor); break;
    case Source::Suite: rewrite_all_over(subject); break;
    default: require_valid(program);
  }
  return program;
}

std::string corpus_assembly(cil::Module program) {
  reducer::remove_unreferenced(program);
  return formats::write_assembly(program);
}

}  // namespace cilfuzz::guide
