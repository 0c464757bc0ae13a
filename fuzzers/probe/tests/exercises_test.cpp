#include "fuzzers/probe/exercises.hpp"

#include <gtest/gtest.h>

#include "oracles/interpreter/interpreter.hpp"
#include "reference-runtime/cil/verifier.hpp"
#include "reference-runtime/corlib/corlib.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::probe {
namespace {

const std::vector<Exercise>& exercises() {
  static const std::vector<Exercise> kAll = instruction_exercises();
  return kAll;
}

TEST(Exercises, EachOpcodeHasOneFirstExerciseThatUsesIt) {
  for (const cil::OpcodeInfo& row : std::span(cil::kOpcodeTable).first(cil::kOpcodeCount)) {
    const auto is_its_first = [&](const Exercise& it) {
      return it.name == row.mnemonic && it.aspect.empty();
    };
    EXPECT_EQ(std::count_if(exercises().begin(), exercises().end(), is_its_first), 1) << row.mnemonic;
  }
  for (const Exercise& exercise : exercises())
    EXPECT_FALSE(verdict::Omissions(exercise.name).found_in(exercise.program).empty()) << exercise.name;
}

TEST(Exercises, EachMemberThatPortableProgramsUseHasOne) {
  const verdict::Omissions all("*::*");
  std::set<std::string> used;
  for (uint64_t seed = 0; seed < 60; ++seed)
    used.merge(all.found_in(generator::generate({.seed = seed}).module));
  ASSERT_GT(used.size(), 10);
  for (const std::string& member : used) {
    const auto is_for_it = [&](const Exercise& it) { return verdict::fits_member(it.name, member); };
    EXPECT_NE(find_first(exercises(), is_for_it), nullptr) << member;
  }
}

TEST(Exercises, HaveOneRightResultOnEachTarget) {
  const std::array libraries{&corlib::core_library()};
  for (const vm::Target& target : {vm::kX86_64, vm::kX86}) {
    interpreter::Interpreter oracle({}, target);
    for (const Exercise& exercise : exercises()) {
      SCOPED_TRACE(exercise.name + " " + exercise.aspect);
      ASSERT_TRUE(cil::validate(exercise.program, libraries).empty());
      const vm::RunResult result = vm::run_program(oracle.vm(), exercise.program, {});
      EXPECT_EQ(result.ending, vm::Ending::Exited);
      EXPECT_FALSE(result.output.empty());
      EXPECT_TRUE(oracle.open_behaviour().empty()) << describe(oracle.open_behaviour().front());
    }
  }
}

}  // namespace
}  // namespace cilfuzz::probe
