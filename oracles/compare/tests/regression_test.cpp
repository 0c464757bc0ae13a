// An engine against a baseline, on observations that are written out here.
#include <gmock/gmock.h>

#include "oracles/compare/verdict.hpp"

namespace cilfuzz::compare {
namespace {

Observation printing(std::string output, Outcome outcome = Outcome::Exited) {
  return {.outcome = outcome, .output = std::move(output)};
}

/// The right output is "1", "2" and "3".
Verdict weighed(const Observation& baseline, const Observation& actual) {
  return weigh({printing("1\n2\n3\n")}, {.spec = {"new"}}, actual, SecondRun{{"old"}, baseline});
}

TEST(Baseline, ExcusesALineThatItGetsWrongToo) {
  const Verdict verdict = weighed(printing("7\n2\n3\n"), printing("8\n2\n3\n"));
  EXPECT_EQ(verdict.conclusion(), Conclusion::Agrees);
  EXPECT_TRUE(verdict.has_old_failure);
  EXPECT_FALSE(verdict.has_fix);
}

TEST(Baseline, HidesNothingOnALaterLine) {
  const Verdict verdict = weighed(printing("7\n2\n3\n"), printing("7\n2\n9\n"));
  EXPECT_EQ(verdict.difference.value().parting.value().line, 3);
  EXPECT_FALSE(verdict.has_old_failure);
}

TEST(Baseline, HidesNothingBeforeItsCrash) {
  const Observation crash = printing("1\n2\n", Outcome::Crash);
  EXPECT_TRUE(weighed(crash, crash).has_old_failure);
  EXPECT_EQ(weighed(crash, printing("1\n9\n", Outcome::Crash)).conclusion(), Conclusion::Differs);
  EXPECT_EQ(weighed(crash, printing("1\n", Outcome::Crash)).conclusion(), Conclusion::Differs);
}

TEST(Baseline, ThatEndsWellHoldsTheEngineToThat) {
  EXPECT_EQ(weighed(printing("7\n2\n3\n"), printing("7\n2\n3\n", Outcome::Crash)).difference.value().kind,
            DifferenceKind::Crash);
  EXPECT_EQ(weighed(printing("1\n2\n3\n"), printing("1\n2\n3\n4\n")).conclusion(), Conclusion::Differs);
}

TEST(Baseline, MakesANewRefusalAFailure) {
  const Observation refusal = printing("", Outcome::Unsupported);
  EXPECT_EQ(weighed(printing("1\n2\n3\n"), refusal).conclusion(), Conclusion::Differs);
  EXPECT_EQ(weighed(refusal, refusal).conclusion(), Conclusion::Inconclusive);
}

TEST(Baseline, ThatRunsNothingExcusesNothing) {
  const Observation wrong = printing("1\n9\n3\n");
  EXPECT_EQ(weighed(printing("", Outcome::LimitExceeded), wrong).conclusion(), Conclusion::Inconclusive);
  EXPECT_EQ(weighed(printing("", Outcome::Unsupported), wrong).conclusion(), Conclusion::Inconclusive);
}

TEST(Baseline, ShowsWhatWasFixed) {
  const Verdict verdict = weighed(printing("7\n8\n3\n"), printing("1\n8\n3\n"));
  EXPECT_TRUE(verdict.has_fix);
  EXPECT_TRUE(verdict.has_old_failure);
}

}  // namespace
}  // namespace cilfuzz::compare
