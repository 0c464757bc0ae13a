// Whole reductions of generated programs, against the planted faults.
#include "fuzzers/reducer/reducer.hpp"

#include <gmock/gmock.h>

#include "fuzzers/generator/generator.hpp"
#include "fuzzers/reducer/engine_tester.hpp"
#include "oracles/verdict/registry.hpp"
#include "reference-runtime/corlib/corlib.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::reducer {
namespace {

using verdict::Comparison;
using verdict::Conclusion;

class FailingProgram {
 public:
  /// The first generated program that the fault miscompiles.
  explicit FailingProgram(const std::string& fault) : engine_(verdict::resolve_engine("jit:fault/" + fault)) {
    for (uint64_t seed = 0; failure.conclusion() != Conclusion::Differs; ++seed) {
      program = generator::generate({.seed = seed}).module;
      failure = compare(formats::print_ilasm(program));
    }
  }

  Comparison compare(const std::string& text) { return judge_.compare({"test.il", text, {engine_}}).value(); }

  Reduction reduce(const cil::Module& from, size_t jobs = 1, Options options = {}) const {
    const std::array libraries{&corlib::core_library()};
    options.libraries = libraries;
    EngineTester tester(engine_, failure, "test.il", jobs, {});
    return reducer::reduce(from, tester, options);
  }

  cil::Module program;
  Comparison failure;

 private:
  verdict::EngineSpec engine_;
  verdict::FileJudge judge_{{.always_check = true}};
};

class EachKindOfFailure : public testing::TestWithParam<const char*> {};

TEST_P(EachKindOfFailure, ShrinksThroughProgramsThatAllFailAlike) {
  FailingProgram subject(GetParam());
  ASSERT_GT(instruction_count(subject.program), 2000);
  const Reduction reduction =
      subject.reduce(subject.program, 1, {.improved = [&](const Candidate& better) {
                       const Comparison comparison = subject.compare(better.text);
                       ASSERT_EQ(comparison.conclusion(), Conclusion::Differs) << better.text;
                       ASSERT_EQ(comparison.verdicts.front().difference->kind,
                                 subject.failure.verdicts.front().difference->kind);
                       ASSERT_THAT(comparison.reference.open_behaviour, testing::IsEmpty());
                     }});
  EXPECT_TRUE(reduction.is_complete);
  EXPECT_LE(instruction_count(reduction.best.module), 20) << reduction.best.text;
}

INSTANTIATE_TEST_SUITE_P(, EachKindOfFailure,
                         testing::Values("wrong-instruction", "wild-store", "endless-loop", "compiler-crash",
                                         "new-slot-overrides"));

TEST(Reduction, GivesOneResultWithAnyNumberOfJobsAndThenStaysThere) {
  FailingProgram subject("static-kept-across-call");
  const Reduction alone = subject.reduce(subject.program);
  EXPECT_EQ(subject.reduce(subject.program, 3).best.text, alone.best.text);
  EXPECT_EQ(subject.reduce(alone.best.module).best.text, alone.best.text);
}

TEST(Reduction, EndsWithTheBestSoFarWhenInterrupted) {
  FailingProgram subject("wrong-instruction");
  const size_t before = instruction_count(subject.program);
  const Reduction reduction = subject.reduce(subject.program, 1, {.tested = [&](const Progress& progress) {
                                               if (progress.instructions < before / 2) throw Interrupted();
                                             }});
  EXPECT_FALSE(reduction.is_complete);
  EXPECT_LT(instruction_count(reduction.best.module), before / 2);
  EXPECT_EQ(subject.compare(reduction.best.text).conclusion(), Conclusion::Differs);
}

TEST(Candidates, MayNotSlipIntoAnotherFailureOrIntoOpenBehaviour) {
  const auto failure = [](verdict::Observation actual, std::vector<std::string> open = {}) {
    const verdict::Reference reference{.expected = {.output = "1"}, .open_behaviour = std::move(open)};
    return Comparison{reference, "", {weigh(reference, "jit", true, std::move(actual))}};
  };
  const auto throwing = [&](const char* name) {
    return failure({.outcome = verdict::Outcome::UnhandledException, .exception = name});
  };
  const Comparison wrong = failure({.output = "2"}, {"shift-count in A::F"});
  EXPECT_TRUE(fails_alike(wrong, failure({.output = "other"}, {"shift-count in B::G"})));
  EXPECT_FALSE(fails_alike(wrong, failure({.output = "2"}, {"float-to-integer in A::F"})));
  EXPECT_FALSE(fails_alike(wrong, failure({.outcome = verdict::Outcome::Crash})));
  EXPECT_FALSE(fails_alike(throwing("Overflow"), throwing("NullReference")));
}

}  // namespace
}  // namespace cilfuzz::reducer
