#include "fuzzers/mutator/mutator.hpp"

#include <numeric>
#include <utility>

#include "fuzzers/mutator/mutations.hpp"
#include "fuzzers/mutator/transplant.hpp"
#include "oracles/library/catalog.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/cil/verifier.hpp"
#include "reference-runtime/corlib/corlib.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::mutator {
namespace {

constexpr Mutation kMutations[] = {
    {"change-constant", change_constant, 10},
    {"change-operator", change_operator, 14},
    {"change-library-call", change_library_call, 8},
    {"pass-through-library", pass_through_library, 3},
    {"pass-vector-through-library", pass_vector_through_library, 8},
    {"change-local-type", change_local_type, 4},
    {"change-tested-type", change_tested_type, 2},
    {"convert-and-back", convert_and_back, 5},
    {"replace-expression", replace_expression, 12},
    {"extend-expression", extend_expression, 10},
    {"repeat-expression", repeat_expression, 4},
    {"insert-statement", insert_statement, 10},
    {"remove-statement", remove_statement, 8},
    {"splice", splice, 4},
    {"wrap-in-loop", wrap_in_loop, 3},
    {"wrap-in-condition", wrap_in_condition, 3},
    {"wrap-in-handler", wrap_in_handler, 4},
    {"insert-class", insert_class, 1},
    {"add-override", add_override, 2},
    {"change-slot", change_slot, 2},
    {"relist-interface", relist_interface, 1},
    {"add-field", add_field, 1},
    {"change-inlining", change_inlining, 2, true},
    {"pass-through-storage", pass_through_storage, 6, true},
    {"cancel-out", cancel_out, 3, true},
    {"swap-operands", swap_operands, 3, true},
    {"invert-branch", invert_branch, 2, true},
    {"add-dead-code", add_dead_code, 3, true},
    {"wrap-in-one-trip", wrap_in_one_trip, 2, true},
    {"wrap-in-idle-handler", wrap_in_idle_handler, 2, true},
};

constexpr int kAttempts = 20;

const Mutation& draw(Random& random) {
  const auto add = [](uint32_t sum, const Mutation& mutation) { return sum + mutation.weight; };
  uint32_t roll = random.below(std::accumulate(std::begin(kMutations), std::end(kMutations), 0U, add));
  const Mutation* mutation = kMutations;
  for (; roll >= mutation->weight; ++mutation) roll -= mutation->weight;
  return *mutation;
}

std::optional<cil::Module> valid_program(std::string_view content) {
  if (content.empty()) return std::nullopt;
  try {
    cil::Module module = formats::read_module(content, "input");
    const std::array libraries{&corlib::core_library()};
    if (module.entry_point && cil::validate(module, libraries).empty()) return module;
  } catch (const std::runtime_error&) {  // Bad, unsupported or too large: the fuzzer still needs a mutant.
  }
  return std::nullopt;
}

/// A larger one has more to count, so a fuzzer would keep those, and grow slow.
cil::Module small_program(Random& random, const generator::Options& allowed) {
  return fresh_program(random, allowed, {30, 60, 100});
}

/// Undoes a change that brings in what is to be omitted.
bool apply(bool (*change)(Subject&), Subject& subject) {
  const verdict::Omissions& omitted = subject.allowed.omitted;
  if (omitted.empty()) return change(subject);
  cil::Module before = subject.program;
  if (!change(subject)) return false;
  const std::set<std::string> inherited = omitted.found_in(before);
  const std::set<std::string> found = omitted.found_in(subject.program);
  if (std::includes(inherited.begin(), inherited.end(), found.begin(), found.end())) return true;
  subject.program = std::move(before);
  return false;
}

}  // namespace

std::span<const Mutation> all_mutations() { return kMutations; }

bool mutate(Subject& subject) {
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    if (apply(draw(subject.random).apply, subject)) return true;
  }
  return false;
}

void mutate_several_times(Subject& subject) {
  if (subject.other != nullptr) apply(splice, subject);
  for (int count = subject.random.pick({1, 2, 3, 4, 8}); count > 0; --count) mutate(subject);
}

bool rewrite(Subject& subject) {
  for (int attempt = 0; attempt < 4 * kAttempts; ++attempt) {
    const Mutation& mutation = draw(subject.random);
    if (mutation.keeps_meaning && apply(mutation.apply, subject)) return true;
  }
  return false;
}

generator::Options Subject::everything() {
  return {.features = generator::FeatureSet::all(), .catalog = &library::Catalog::of_core_library()};
}

std::string mutate_file(std::string_view program, std::string_view other, uint64_t seed, size_t max_size,
                        const generator::Options& allowed) {
  Random random(seed);
  std::optional<cil::Module> mutant = valid_program(program);
  if (!mutant) mutant = small_program(random, allowed);
  std::optional<cil::Module> donor = valid_program(other);
  // No mutation invents a signature or a whole class, so a few mutants are new programs with code from the
  // old.
  if (random.percent(10)) donor = std::exchange(*mutant, small_program(random, allowed));
  Subject subject{*mutant, random, donor ? &*donor : nullptr, {}, allowed};
  mutate_several_times(subject);

  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    std::string text = formats::print_ilasm(*mutant);
    if (text.size() <= max_size) return text;
    for (int count = 0; count <= attempt; ++count) remove_statement(subject);
  }
  return {};
}

}  // namespace cilfuzz::mutator
