// Patterns, and the buckets that findings go into.
#include "fuzzers/buckets/buckets.hpp"

#include <gmock/gmock.h>

#include "fuzzers/buckets/patterns.hpp"
#include "fuzzers/store/tests/findings.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/tests/scratch.hpp"

namespace cilfuzz::buckets {
namespace {

using formats::write_file_atomically;
using store::bug_in_cse;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Patterns, MatchAnywhereUnlessAnchored) {
  for (const char* pattern : {"b[c]", "^ab", "d$", "^a*d$", "^ab[c]d$", "a*c"})
    EXPECT_TRUE(matches(pattern, "ab[c]d")) << pattern;
  for (const char* pattern : {"bc", "^b", "c$", "^ab$", "d*a", "^ab[c]d*d$"})
    EXPECT_FALSE(matches(pattern, "ab[c]d")) << pattern;
}

TEST(Patterns, AreReadAsPeopleSaveThem) {
  EXPECT_THAT(patterns_in("\xEF\xBB\xBF# Reported.\r\n\r\n  in cse (*shift \r\n", "a.supp"),
              ElementsAre("in cse (*shift"));
}

TEST(Patterns, MayBeOnLinesThatEndInACarriageReturn) {
  EXPECT_THAT(patterns_in("# Old.\rcse\rhang\r", "a.supp"), ElementsAre("cse", "hang"));
}

TEST(Patterns, EndAtACommentAndNotAtANumber) {
  EXPECT_THAT(patterns_in("(div) # slow\n(sub)\t#1234\n(#16, #32, div) #why\nat #, the code", "a.supp"),
              ElementsAre("(div)", "(sub)", "(#16, #32, div)", "at #, the code"));
}

TEST(Patterns, MayNotHideEverything) {
  for (const std::string line : {"*", "^*$", "** # all", "* *", "^"})
    EXPECT_THAT(formats::error_of([&] { patterns_in("div\n" + line, "a.supp"); }),
                HasSubstr("a.supp:2: the pattern"))
        << line;
}

TEST(Patterns, TakeTheOptimizerForAnyPass) {
  triage::Signature signature = bug_in_cse({"shift"}, 9).signature;
  EXPECT_TRUE(matches("wrong-code in optimizer*shift", signature));
  signature.passes.clear();
  EXPECT_FALSE(matches("wrong-code in optimizer*shift", signature));
}

TEST(Patterns, DoNotMatchBecauseTimeRanOut) {
  const triage::Signature half{.symptom = {"jit"}};
  for (const char* pattern : {"unreduced", "wrong-code (", "wrong-code$"})
    EXPECT_FALSE(matches(pattern, half)) << pattern;
}

TEST(Ledger, KeepsTheReproOfAKnownBugApartFromTheFindings) {
  const formats::ScratchFolder folder;
  write_file_atomically(folder / "ours.supp", "(shift)\n(mul)");
  KnownFindings known(std::vector{folder / "ours.supp"}, {});
  const store::OutFolder out(folder / "out");
  std::vector<Bucket> buckets;
  Ledger ledger(out, known, "cilfuzz", buckets);
  const triage::Finding shift = bug_in_cse({"shift"}, 12);
  EXPECT_EQ(ledger.enter_known(shift, known.covering(shift.signature).value()), 0);
  EXPECT_THAT(folder.run("ls out/findings; cat out/known/*").output,
              testing::StartsWith("// known as: (shift)\n"));

  const triage::Finding division = bug_in_cse({"div"}, 12);
  EXPECT_EQ(known.covering(division.signature), std::nullopt);
  EXPECT_EQ(ledger.enter(division, ledger.find(division.signature), "a"), 1);
  EXPECT_EQ(count_new(buckets), 1);
  EXPECT_THAT(known.patterns_unused_by(buckets), ElementsAre("(mul)"));
}

class EmptyLedger : public testing::Test {
 protected:
  const formats::ScratchFolder folder_;
  KnownFindings known_{{}, {}};
  const store::OutFolder out_{folder_ / "out"};
  std::vector<Bucket> buckets_;
  Ledger ledger_{out_, known_, "cilfuzz", buckets_};
};

TEST_F(EmptyLedger, KeepsEachProgramThatCouldNotBeReduced) {
  for (size_t size = 100; size < 120; ++size) {
    triage::Finding flaky = bug_in_cse({"div"}, size);
    flaky.signature = {.symptom = {"jit"}, .stability = triage::Stability::Flaky};
    ledger_.enter(flaky, ledger_.find(flaky.signature), "a");
  }
  ASSERT_EQ(buckets_.size(), 1);
  EXPECT_EQ(buckets_.front().repros.size(), 16);
}

TEST_F(EmptyLedger, KeepsTheCSharpOfAReproThatASmallerOneDisplaces) {
  triage::Finding larger = bug_in_cse({"div"}, 12);
  larger.dossier.csharp = "class Program {}";
  ledger_.enter(bug_in_cse({"div"}, 9), ledger_.enter(larger, std::nullopt, "a"), "a");
  EXPECT_EQ(folder_.run("cat out/findings/*/repro-*.cs").output, larger.dossier.csharp);
}

TEST(RecordedOptions, GiveWayOnlyToAnotherMode) {
  const auto merged = [](const char* engine, const std::vector<std::string>& options) {
    const verdict::Runtime runtime{.spec = verdict::EngineSpec::parse(engine),
                                   .modes = {{"all", "all"}, {"plain", "O0"}, {"no-inline", "-inline"}}};
    return with_options(runtime, options).to_string();
  };
  EXPECT_EQ(merged("mono", {"all", "-cse"}), "mono:all,-cse");
  EXPECT_EQ(merged("mono:all", {"all", "-inline"}), "mono:all,-inline");
  EXPECT_EQ(merged("mono:O0", {"all", "-cse"}), "mono:O0,-cse");
}

TEST(KnownFindings, ExcuseNothingOnceTheirReproHasAnotherBug) {
  triage::Finding today = bug_in_cse({"div"}, 12);
  KnownFindings::Exhibit exhibit{.stored = {today.signature}};
  today.signature.passes = {"fold"};
  exhibit.take_study(today);
  EXPECT_FALSE(exhibit.signature);
  exhibit.take_study(bug_in_cse({"div", "shift"}, 12));
  EXPECT_TRUE(exhibit.signature);
}

using Kind = compare::DifferenceKind;

triage::Failure failure_of(Kind kind) {
  return {.comparison = {.verdicts = {{.difference = compare::Difference{kind}}}}};
}

TEST_F(EmptyLedger, PresumesABugOnlyWhileAReductionHasConfirmedEachDoubling) {
  const size_t bug = ledger_.enter(bug_in_cse({"div"}, 12), std::nullopt, "a");
  const auto is_presumed_at = [&](uint64_t programs, Seconds spare = Seconds(1)) {
    buckets_[bug].programs = programs;
    return !ledger_.suspects({spare}).front().presumed_for.empty();
  };
  ledger_.charge(bug, failure_of(Kind::WrongOutput), Seconds(2));
  ledger_.charge(bug, failure_of(Kind::WrongOutput), Seconds(2));
  EXPECT_TRUE(is_presumed_at(3));
  EXPECT_FALSE(is_presumed_at(3, Seconds(9))) << "there is time to reduce it";
  EXPECT_FALSE(is_presumed_at(4));
  ledger_.charge(bug, failure_of(Kind::WrongOutput), Seconds(2));
  EXPECT_TRUE(is_presumed_at(7));
  EXPECT_FALSE(is_presumed_at(8));
}

TEST_F(EmptyLedger, CountsConfirmationsForAllBugsThatNoSwitchTellsApart) {
  for (const char* operation : {"div", "shift", "cast"}) {
    triage::Finding finding = bug_in_cse({operation}, 12);
    finding.signature.cures.clear();
    const size_t bug = ledger_.enter(finding, std::nullopt, "a");
    buckets_[bug].programs = 1;
    ledger_.charge(bug, failure_of(Kind::WrongOutput), Seconds(2));
  }
  ASSERT_EQ(buckets_.size(), 3U);
  buckets_.front().programs = 5;
  EXPECT_THAT(ledger_.suspects({Seconds(1)}).front().presumed_for,
              ElementsAre(triage::Appearance{Kind::WrongOutput}));
  buckets_.front().programs = 6;
  EXPECT_THAT(ledger_.suspects({Seconds(1)}).front().presumed_for, ElementsAre());
}

}  // namespace
}  // namespace cilfuzz::buckets
