// Whole reductions of generated programs, against the planted faults.
#include "fuzzers/reducer/reducer.hpp"

#include <gmock/gmock.h>

#include "fuzzers/generator/generator.hpp"
#include "oracles/compare/tests/runtimes.hpp"
#include "reference-runtime/corlib/corlib.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::reducer {
namespace {

using compare::Comparison;
using compare::Conclusion;
using formats::print_ilasm;
using interpreter::Rule;

class FailingProgram {
 public:
  /// The first generated program that the fault miscompiles.
  explicit FailingProgram(const std::string& fault) : lineup_(compare::lineup_of({"jit:fault/" + fault})) {
    for (uint64_t seed = 0; failure.conclusion() != Conclusion::Differs; ++seed) {
      program = generator::generate({.seed = seed}).module;
      failure = compare(program);
    }
  }

  /// As text, which is what a user gets.
  Comparison compare(const cil::Module& module) {
    return judge_.compare({.path = "test.il", .content = print_ilasm(module), .engines = lineup_.specs()})
        .value();
  }

  Reduction reduce(const cil::Module& from, size_t jobs = 1, Options options = {}) const {
    const std::array libraries{&corlib::core_library()};
    options.libraries = libraries;
    EngineTester tester({.lineup = lineup_}, lineup_.engines.front(), failure, "test.il", jobs);
    return reducer::reduce(from, tester, options);
  }

  cil::Module program;
  Comparison failure;

 private:
  compare::Lineup lineup_;
  compare::FileJudge judge_{{.lineup = lineup_, .always_check = true}};
};

class EachKindOfFailure : public testing::TestWithParam<const char*> {};

TEST_P(EachKindOfFailure, ShrinksThroughProgramsThatAllFailAlike) {
  FailingProgram subject(GetParam());
  ASSERT_GT(instruction_count(subject.program), 2000);
  const Reduction reduction =
      subject.reduce(subject.program, 1, {.improved = [&](const cil::Module& better) {
                       const Comparison comparison = subject.compare(better);
                       ASSERT_EQ(comparison.conclusion(), Conclusion::Differs) << print_ilasm(better);
                       ASSERT_EQ(comparison.verdicts.front().difference->kind,
                                 subject.failure.verdicts.front().difference->kind);
                       ASSERT_THAT(comparison.reference.open_behaviour, testing::IsEmpty());
                     }});
  EXPECT_TRUE(reduction.is_complete);
  EXPECT_LE(instruction_count(reduction.best), 20) << print_ilasm(reduction.best);
}

INSTANTIATE_TEST_SUITE_P(, EachKindOfFailure,
                         testing::Values("wrong-instruction", "wild-store", "endless-loop", "compiler-crash",
                                         "new-slot-overrides"));

TEST(Reduction, GivesOneResultWithAnyNumberOfJobsAndThenStaysThere) {
  FailingProgram subject("static-kept-across-call");
  const Reduction alone = subject.reduce(subject.program);
  EXPECT_EQ(print_ilasm(subject.reduce(subject.program, 3).best), print_ilasm(alone.best));
  // A small result is not reduced again unless that is asked for, and it may then lose a little more.
  const Reduction again = subject.reduce(alone.best);
  EXPECT_LE(instruction_count(again.best), instruction_count(alone.best));
  EXPECT_EQ(print_ilasm(subject.reduce(again.best).best), print_ilasm(again.best));
}

TEST(Reduction, EndsWithTheBestSoFarWhenInterrupted) {
  FailingProgram subject("wrong-instruction");
  const size_t before = instruction_count(subject.program);
  const Reduction reduction = subject.reduce(subject.program, 1, {.tested = [&](const Progress& progress) {
                                               if (progress.instructions < before / 2) throw Interrupted();
                                             }});
  EXPECT_FALSE(reduction.is_complete);
  EXPECT_LT(instruction_count(reduction.best), before / 2);
  EXPECT_EQ(subject.compare(reduction.best).conclusion(), Conclusion::Differs);
}

TEST(Candidates, MayNotSlipIntoAnotherFailureOrIntoOpenBehaviour) {
  const auto failure = [](verdict::Observation actual, std::vector<compare::Mark> open = {}) {
    const compare::Reference reference{.expected = {.output = "1"}, .open_behaviour = std::move(open)};
    return Comparison{reference, "", {weigh(reference, compare::runtime_named("jit"), std::move(actual))}};
  };
  const auto throwing = [&](const char* name) {
    return failure({.outcome = verdict::Outcome::UnhandledException, .exception = name});
  };
  const Comparison wrong = failure({.output = "2"}, {{Rule::ShiftCount, "in A::F"}});
  EXPECT_TRUE(fails_alike(wrong, failure({.output = "other"}, {{Rule::ShiftCount, "in B::G"}})));
  EXPECT_FALSE(fails_alike(wrong, failure({.output = "2"}, {{Rule::FloatToInteger, "in A::F"}})));
  EXPECT_FALSE(fails_alike(wrong, failure({.outcome = verdict::Outcome::Crash})));
  EXPECT_FALSE(fails_alike(throwing("Overflow"), throwing("NullReference")));
}

}  // namespace
}  // namespace cilfuzz::reducer
