// Rewrites keep the meaning of generated programs.
#include <gmock/gmock.h>

#include "fuzzers/triage/triage.hpp"
#include "oracles/compare/tests/programs.hpp"
#include "oracles/compare/tests/runtimes.hpp"
#include "reference-runtime/corlib/corlib.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::triage {
namespace {

TEST(Rewrites, LeaveAProgramValidAndItsResultTheSame) {
  const std::array libraries{&corlib::core_library()};
  compare::FileJudge oracle({});
  const auto result_of = [&](const cil::Module& program) {
    return oracle.compare({.path = "test.il", .module = program}).value().reference.expected;
  };
  std::set<Rewrite::Kind> tried;
  for (uint64_t seed = 1; seed <= 12; ++seed) {
    const cil::Module program = generator::generate({seed, 300, generator::FeatureSet::all()}).module;
    const verdict::Observation expected = result_of(program);
    for (const Rewrite& rewrite : rewrites_for(program)) {
      // It is the one that holds only for some programs, which an experiment checks.
      if (rewrite.kind == Rewrite::Kind::NoHandlers) continue;
      SCOPED_TRACE("seed " + std::to_string(seed) + ": " + describe(rewrite));
      cil::Module changed = program;
      EXPECT_GT(apply(rewrite, changed), 0);
      const std::vector<cil::Diagnostic> faults = cil::validate(changed, libraries);
      ASSERT_TRUE(faults.empty()) << faults.front().to_string();
      EXPECT_TRUE(compare::end_alike(expected, result_of(changed)));
      tried.insert(rewrite.kind);
    }
  }
  EXPECT_EQ(tried.size(), 5);
}

TEST(Rewrites, TakeACallOfALibraryForAnOperation) {
  const cil::Module program = formats::read_module(compare::programs::with_main(R"(
      ldc.i4.s -3 call int32 [mscorlib]System.Math::Abs(int32)
      ldc.i4.7 call int32 [mscorlib]System.Math::Min(int32, int32) ret)"),
                                                   "test.il");
  EXPECT_THAT(operations_in(program), testing::ElementsAre("Math.Abs", "Math.Min"));
  compare::FileJudge oracle({});
  for (const auto& [kind, places] :
       {std::pair(Rewrite::Kind::HideConstant, 2), {Rewrite::Kind::Outline, 1}}) {
    cil::Module changed = program;
    EXPECT_EQ(apply({kind, "Math.Min"}, changed), places);
    ASSERT_TRUE(cil::validate(changed, std::array{&corlib::core_library()}).empty());
    EXPECT_EQ(oracle.compare({.path = "test.il", .module = changed}).value().reference.expected.exit_code, 3);
  }
}

}  // namespace
}  // namespace cilfuzz::triage
