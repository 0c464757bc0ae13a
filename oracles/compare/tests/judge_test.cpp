// Whole comparisons, with the interpreter as the engine under test.
#include "oracles/compare/judge.hpp"

#include <csignal>

#include <gmock/gmock.h>

#include "oracles/compare/isolation.hpp"
#include "oracles/compare/program_file.hpp"
#include "oracles/compare/tests/programs.hpp"
#include "oracles/compare/tests/runtimes.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/tests/scratch.hpp"

namespace cilfuzz::compare {
namespace {

using programs::with_main;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using workers::Breadcrumb;
using workers::Death;

// The runs of a comparison, as the breadcrumb numbers them.
constexpr uint32_t kOracle = 0;
constexpr uint32_t kChecker = 1;
constexpr uint32_t kFirstEngine = 4;

Death crash_in(std::optional<uint32_t> run) { return {Death::Cause::Signal, SIGSEGV, {}, {run}}; }

Comparison judged(std::string_view body, JudgeOptions options = {}, const std::vector<Death>& deaths = {}) {
  options.lineup = lineup_of({"interp", "interp:gc-stress"});
  const std::vector<EngineSpec> engines = options.lineup.specs();
  const ProgramFile file("test.il", with_main(body));
  Breadcrumb breadcrumb;
  return Judge(std::move(options), breadcrumb).compare({file.module(), {}, engines, deaths});
}

TEST(Judge, LetsEnginesDifferOnHowMuchTheCollectorHasDone) {
  for (const std::string reading : {"ldc.i4.0 call int64 [mscorlib]System.GC::GetTotalMemory(bool) conv.i4 ",
                                    "ldc.i4.0 call int32 [mscorlib]System.GC::CollectionCount(int32) "}) {
    const std::string garbage = "ldc.i4.0 box int32 pop ";
    const Comparison comparison =
        judged(garbage + reading + garbage + garbage + garbage + reading + "sub ret");
    EXPECT_EQ(comparison.conclusion(), Conclusion::Inconclusive) << reading;
    EXPECT_THAT(comparison.first_doubt(), HasSubstr("collector"));
  }
}

TEST(Judge, GivesEachEngineAVerdict) {
  const Comparison comparison = judged(programs::kPrint42);
  EXPECT_EQ(comparison.conclusion(), Conclusion::Agrees);
  EXPECT_EQ(comparison.reference.expected.output, "42\n");
  ASSERT_EQ(comparison.verdicts.size(), 2);
  EXPECT_EQ(comparison.verdicts[1].engine.to_string(), "interp:gc-stress");
  EXPECT_EQ(comparison.verdicts[1].actual.output, "42\n");
}

TEST(Judge, TakesAnUnhandledExceptionAsAResult) {
  const Comparison comparison = judged(programs::kDivideByZero);
  EXPECT_EQ(comparison.conclusion(), Conclusion::Agrees);
  EXPECT_EQ(comparison.reference.expected.ending(), "unhandled System.DivideByZeroException");
}

TEST(Judge, NamesOpenBehaviour) {
  EXPECT_THAT(judged(programs::kShiftTooFar).reference.open_behaviour,
              ElementsAre(testing::Field(&Mark::text, HasSubstr("shift-count"))));
}

TEST(Judge, JudgesNoEngineWhereTheOracleGivesUp) {
  const Comparison endless = judged(programs::kLoopForever, {.limits = {.steps = 1000}});
  EXPECT_THAT(endless.doubt, HasSubstr("1000"));
  EXPECT_TRUE(endless.verdicts.empty());
  EXPECT_THAT(judged(programs::kUseFiles).doubt, HasSubstr("System.IO.File"));
}

TEST(Judge, ChecksEveryProgramOnlyIfAsked) {
  EXPECT_EQ(judged(programs::kOverrunLocal).conclusion(), Conclusion::Agrees);
  EXPECT_THAT(judged(programs::kOverrunLocal, {.always_check = true}).doubt,
              StartsWith("undefined behaviour"));
  EXPECT_THAT(judged(programs::kPrintAddress, {.always_check = true}).doubt,
              StartsWith("indeterminate behaviour"));
}

TEST(Judge, BlamesAnEngineForItsDeathAndRunsTheRest) {
  const Comparison comparison = judged(programs::kPrint42, {}, {crash_in(kFirstEngine)});
  ASSERT_EQ(comparison.verdicts.size(), 2);
  ASSERT_EQ(comparison.verdicts[0].conclusion(), Conclusion::Differs);
  EXPECT_EQ(summarize(comparison.verdicts[0], comparison.reference), "interp crash: killed by SIGSEGV");
  EXPECT_EQ(comparison.verdicts[1].conclusion(), Conclusion::Agrees);
}

TEST(Judge, ExcusesEvenACrashOnAnUndefinedProgram) {
  EXPECT_EQ(judged(programs::kOverrunLocal, {}, {crash_in(kFirstEngine)}).conclusion(),
            Conclusion::Inconclusive);
  EXPECT_EQ(judged(programs::kOverrunLocal, {}, {crash_in(kOracle)}).conclusion(), Conclusion::Inconclusive);
}

TEST(Judge, BlamesTheOracleWhenThatDies) {
  for (const uint32_t run : {kOracle, kChecker}) {
    const Comparison comparison = judged(programs::kPrint42, {.always_check = true}, {crash_in(run)});
    ASSERT_EQ(comparison.verdicts.size(), 1);
    EXPECT_EQ(comparison.verdicts[0].engine.to_string(), kOracleName);
    EXPECT_EQ(comparison.conclusion(), Conclusion::Differs);
  }
}

TEST(Judge, ResumesOnceForEachRun) {
  const std::vector earlier{crash_in(kFirstEngine)};
  EXPECT_TRUE(can_resume_after(crash_in(kChecker), earlier));
  EXPECT_FALSE(can_resume_after(crash_in(kFirstEngine), earlier));
  EXPECT_FALSE(can_resume_after(crash_in(std::nullopt), {}));
}

TEST(FileJudge, CarriesOnAfterAnyFile) {
  FileJudge judge({.lineup = lineup_of({"interp"}),
                   .limits = {.steps = verdict::kNoStepLimit, .cpu_time = Seconds(0.5)}});
  const auto compare = [&](std::string_view text) {
    return judge.compare({.path = "test.il", .content = std::string(text), .engines = {{"interp"}}});
  };
  EXPECT_THAT(formats::error_of([&] { compare(with_main(programs::kStackUnderflow)); }),
              HasSubstr("test.il:5:1: invalid IL"));
  EXPECT_FALSE(compare(programs::kLibrary));
  EXPECT_THAT(compare(with_main(programs::kLoopForever)).value().doubt, HasSubstr("limit: still busy"));
  EXPECT_EQ(compare(with_main(programs::kPrint42)).value().conclusion(), Conclusion::Agrees);
}

TEST(Isolation, TakesARunThatOverrunsItsAllowanceForAHang) {
  const ProgramFile file("test.il", with_main(programs::kLoopForever));
  const Limits limits{.steps = UINT64_MAX / 4, .cpu_time = Seconds(20)};
  EXPECT_EQ(run_isolated(runtime_named("jit"), file.module(), {}, limits, Seconds(0.1)).outcome,
            Outcome::Hang);
}

TEST(ProgramFile, FindsAnAssemblyBesideIt) {
  const formats::ScratchFolder folder;
  formats::write_file_atomically(folder / "library.il", programs::kLibrary);
  ProgramFile file(folder / "test.il",
                   ".assembly extern library {}\n" + with_main("call int32 [library]Maths::Answer()  ret"));
  file.require_valid();
  EXPECT_EQ(run_isolated(runtime_named("interp"), file.module(), file.run_options(), {}).ending(),
            "exit code 42");
}

}  // namespace
}  // namespace cilfuzz::compare
