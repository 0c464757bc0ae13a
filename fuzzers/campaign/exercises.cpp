#include "fuzzers/campaign/exercises.hpp"

#include "fuzzers/probe/exercises.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::campaign {
namespace {

using verdict::Runtime;

/// Nothing says which features the exercise of an opcode belongs to.
bool avoids_some_feature(const compare::Lineup& lineup) {
  const auto is_narrowed = [&](const Runtime& runtime) {
    const generator::FeatureSet chosen =
        generator::select_features(runtime.features, runtime.avoid + "," + lineup.avoid);
    return (generator::FeatureSet::portable() - chosen).size() > 0;
  };
  const std::vector<Runtime> all = lineup.running();
  return lineup.omissions(/*with_rare=*/false).keeps_to_csharp() || find_first(all, is_narrowed) != nullptr;
}

}  // namespace

std::vector<SuiteProgram> exercises_for(const Plan& plan) {
  const compare::Lineup& lineup = plan.lineup;
  const auto is_command = [](const Runtime& engine) { return engine.view == verdict::View::Command; };
  if (!lineup.baseline || find_first(lineup.engines, is_command) == nullptr) return {};

  std::vector<SuiteProgram> programs;
  const auto add = [&](std::string_view name, const cil::Module& program) {
    programs.push_back({"the exercise of " + std::string(name), formats::write_assembly(program)});
  };
  if (!avoids_some_feature(lineup)) {
    const verdict::Omissions omitted = lineup.omissions(/*with_rare=*/false);
    for (const probe::Exercise& exercise : probe::instruction_exercises()) {
      if (omitted.found_in(exercise.program).empty()) add(exercise.name, exercise.program);
    }
  }
  for (const generator::FeatureInfo& feature : generator::feature_table()) {
    if (!plan.program.features.has(feature.feature)) continue;
    if (const auto program = probe::feature_exercise(feature, plan.program)) add(feature.name, *program);
  }
  return programs;
}

}  // namespace cilfuzz::campaign
