#include "fuzzers/mutator/mutator.hpp"

#include <filesystem>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fuzzers/generator/generator.hpp"
#include "oracles/compare/tests/runtimes.hpp"
#include "oracles/library/catalog.hpp"
#include "reference-runtime/cil/verifier.hpp"
#include "reference-runtime/corlib/corlib.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::mutator {
namespace {

cil::Module generated(uint64_t seed) {
  return generator::generate({seed, 600, generator::FeatureSet::all(), &library::Catalog::of_core_library()})
      .module;
}

std::string complaint(const cil::Module& program) {
  const std::array libraries{&corlib::core_library()};
  const std::vector<cil::Diagnostic> diagnostics = cil::validate(program, libraries);
  return diagnostics.empty() ? "" : diagnostics.front().to_string();
}

TEST(Mutants, KeepToWhatIsOmitted) {
  const generator::Options allowed{.size = 200,
                                   .omitted = verdict::Omissions("sub,*.ovf*,neg,ldc.i4.1,GC::Collect")};
  cil::Module program = generator::generate(allowed).module;
  const std::string before = formats::print_ilasm(program);
  const cil::Module other = generated(1);
  Random random(1);
  Subject subject{program, random, &other, {}, allowed};
  for (int turn = 0; turn < 40; ++turn)
    turn % 2 == 0 ? mutate_several_times(subject) : void(rewrite(subject));
  EXPECT_NE(formats::print_ilasm(program), before);
  EXPECT_THAT(allowed.omitted.found_in(program), testing::IsEmpty());
}

class EachMutation : public testing::TestWithParam<Mutation> {};

TEST_P(EachMutation, ChangesProgramsAndKeepsThemValidAndLoadable) {
  interpreter::Interpreter oracle({.step_limit = 100'000});
  int changed = 0;
  for (uint64_t seed = 0; seed < 100 || (changed < 5 && seed < 500); ++seed) {
    cil::Module program = generated(seed);
    const cil::Module other = generated(seed + 1000);
    const std::string before = formats::print_ilasm(program);
    Random random(seed);
    Subject subject{program, random, &other};
    if (!GetParam().apply(subject)) {
      ASSERT_EQ(formats::print_ilasm(program), before) << "seed " << seed;
      continue;
    }
    ASSERT_EQ(complaint(program), "") << "seed " << seed;
    const vm::RunResult result = vm::run_program(oracle.vm(), program);
    ASSERT_NE(result.exception, "System.TypeLoadException") << "seed " << seed << ": " << result.reason;
    if (formats::print_ilasm(program) != before) ++changed;
    if (!GetParam().keeps_meaning || result.ending == vm::Ending::LimitExceeded) continue;
    const vm::RunResult original = vm::run_program(oracle.vm(), generated(seed));
    ASSERT_EQ(result.ending, original.ending) << "seed " << seed << ": " << result.reason;
    ASSERT_EQ(result.output, original.output) << "seed " << seed;
  }
  EXPECT_GE(changed, 5);
}

INSTANTIATE_TEST_SUITE_P(, EachMutation, testing::ValuesIn(all_mutations().begin(), all_mutations().end()),
                         [](const auto& row) {
                           std::string name(row.param.name);
                           std::replace(name.begin(), name.end(), '-', '_');
                           return name;
                         });

TEST(Mutants, StayValidOverManyGenerationsAndRaiseNoFalseAlarm) {
  verdict::Breadcrumb breadcrumb;
  const compare::Lineup lineup = compare::lineup_of({"jit:verify"});
  compare::Judge judge({.lineup = lineup, .limits = {.steps = 100'000}}, breadcrumb);
  const std::vector<verdict::EngineSpec> engines = lineup.specs();
  for (uint64_t seed = 0; seed < 20; ++seed) {
    std::string text = formats::print_ilasm(generated(seed));
    const std::string other = formats::print_ilasm(generated(seed + 1000));
    for (uint64_t generation = 0; generation < 15; ++generation) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", generation " << generation);
      text = mutate_file(text, generation % 3 == 0 ? other : "", 100 * seed + generation, 1 << 20);
      const cil::Module mutant = formats::read_ilasm(text, "mutant.il");
      ASSERT_EQ(complaint(mutant), "");
      ASSERT_NE(judge.compare({mutant, {}, engines}).conclusion(), compare::Conclusion::Differs);
    }
  }
}

TEST(Mutants, OfCompilerOutputAreValid) {
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator("corpus/roslyn")) {
    if (entry.path().extension() != ".il") continue;
    const cil::Module original = formats::load_module(entry.path());
    const std::string assembly = formats::write_assembly(original);
    int descendants = 0;
    for (uint64_t seed = 0; seed < 10; ++seed) {
      const cil::Module mutant =
          formats::read_ilasm(mutate_file(assembly, assembly, seed, 1 << 24), "mutant.il");
      ASSERT_EQ(complaint(mutant), "") << entry.path() << ", seed " << seed;
      descendants += mutant.name == original.name ? 1 : 0;
    }
    EXPECT_GE(descendants, 7) << entry.path();
    ++files;
  }
  EXPECT_GT(files, 0);
}

TEST(Mutants, AreAFunctionOfTheSeed) {
  const std::string text = formats::print_ilasm(generated(1));
  EXPECT_EQ(mutate_file(text, "", 5, 1 << 20), mutate_file(text, "", 5, 1 << 20));
  EXPECT_NE(mutate_file(text, "", 5, 1 << 20), mutate_file(text, "", 6, 1 << 20));
}

TEST(Mutants, KeepWithinTheSizeThatTheFuzzerAllows) {
  const std::string text = formats::print_ilasm(generated(1));
  for (uint64_t seed = 0; seed < 10; ++seed) {
    EXPECT_THAT(mutate_file(text, "", seed, text.size()).size(),
                testing::AllOf(testing::Gt(0), testing::Le(text.size())));
  }
  EXPECT_EQ(mutate_file(text, "", 0, 10), "");
}

TEST(Mutants, OfAnythingButAProgramAreNewPrograms) {
  for (const char* content :
       {"", "not ILAsm", ".assembly a {} .method static void M() { .entrypoint add }"}) {
    const cil::Module mutant = formats::read_ilasm(mutate_file(content, content, 1, 1 << 20), "mutant.il");
    EXPECT_EQ(complaint(mutant), "");
    EXPECT_TRUE(mutant.entry_point);
  }
}

}  // namespace
}  // namespace cilfuzz::mutator
