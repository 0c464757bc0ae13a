// Which failures get looked into.
#include "fuzzers/campaign/rations.hpp"

#include <gmock/gmock.h>

#include "oracles/verdict/registry.hpp"

namespace cilfuzz::campaign {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using verdict::Seconds;
using verdict::weigh;

FindingGroup group_of(std::vector<std::string> passes, triage::Shape shape, uint64_t programs = 1) {
  FindingGroup group{{.signatures = {{"jit", "wrong-code", "", false, std::move(passes), std::move(shape)}}}};
  group.programs = programs;
  return group;
}

verdict::Verdict wrong_on(const std::string& engine) {
  return weigh({{.output = "1"}}, engine, true, {.output = "2"});
}

triage::Failure failure_on(const std::string& engine) {
  return {.engine = verdict::resolve_engine(engine), .comparison = {.verdicts = {wrong_on(engine)}}};
}

TEST(Strata, HoldTheGroupsWhosePassRanAndWhoseShapeIsThere) {
  const std::vector groups{group_of({"cse"}, {"add", "shift"}), group_of({"fold"}, {"div"}),
                           group_of({}, {"virtual"})};
  EXPECT_THAT(stratum_of(failure_on("jit"), {"div", "shift", "virtual"}, groups), ElementsAre(0, 1, 2));
  EXPECT_THAT(stratum_of(failure_on("jit:-cse"), {"div", "shift"}, groups), ElementsAre(1));

  triage::Failure crash = failure_on("jit");
  crash.comparison.verdicts = {weigh({}, "jit", true, {.outcome = verdict::Outcome::Crash})};
  EXPECT_THAT(stratum_of(crash, {"div", "shift", "virtual"}, groups), IsEmpty());
}

TEST(Screens, BlameThePassWithoutWhichTheFailureGoes) {
  const std::vector groups{group_of({"cse"}, {}), group_of({"fold"}, {})};
  const Screen screen(failure_on("jit"), {0, 1}, groups);
  ASSERT_EQ(screen.engines().size(), 3);
  EXPECT_THAT(screen.weigh({wrong_on("jit:-cse")}).stratum, ElementsAre(1));
  EXPECT_THAT(screen.weigh({wrong_on("jit:-cse"), wrong_on("jit:-fold")}).stratum, ElementsAre(0, 1))
      << "both bugs at once";

  const std::vector always{wrong_on("jit:-cse"), wrong_on("jit:-fold"), wrong_on("jit:-cse,-fold")};
  EXPECT_THAT(screen.weigh(always).stratum, IsEmpty());
  EXPECT_EQ(screen.weigh(always).other_bug, &always.back());
}

TEST(Screens, ClearABugThatNeedsNoPassIfTheFailureNeedsOne) {
  const Screen screen(failure_on("jit"), {0}, {group_of({}, {})});
  EXPECT_THAT(screen.weigh({}).stratum, IsEmpty());
  EXPECT_THAT(screen.weigh({wrong_on(screen.engines().at(0).to_string())}).stratum, ElementsAre(0));
}

TEST(FrequentBugs, HaveTheirPassSwitchedOff) {
  const std::vector groups{group_of({"copies", "cse"}, {}, 300), group_of({"fold"}, {}, 5),
                           group_of({}, {}, 300)};
  EXPECT_EQ(without_frequent_bugs({"jit"}, groups, 1000).to_string(), "jit:-cse");
  EXPECT_EQ(without_frequent_bugs({"interp"}, groups, 1000).to_string(), "interp");
}

TEST(Rations, LetARareStratumThroughWhileAFrequentOneWaits) {
  Rations rations;
  int frequent = 0;
  int rare = 0;
  const auto offer = [&](const Stratum& stratum, Seconds now, int& reduced) {
    if (!rations.allows_reduction({stratum}, now)) return;
    rations.note_reduction({stratum}, Seconds(1), false);
    ++reduced;
  };
  for (int tenth = 1; tenth <= 36'000; ++tenth) {
    offer({0}, Seconds(tenth / 10.0), frequent);
    if (tenth % 3600 == 0) offer({1}, Seconds(tenth / 10.0), rare);
  }
  EXPECT_EQ(rare, 10);
  EXPECT_LT(frequent, 3600 / 15) << "of an hour";
}

TEST(Rations, DoNotLetABugWithManySymptomsStarveOneWithFew) {
  Rations rations;
  int plain = 0;
  for (int tenth = 1; tenth <= 600; ++tenth) {
    const bool is_plain = tenth % 15 == 0;
    const Rations::Account account =
        is_plain ? Rations::Account{{1}} : Rations::Account{{0}, std::to_string(tenth % 29)};
    if (!rations.allows_reduction(account, Seconds(tenth / 10.0))) continue;
    rations.note_reduction(account, Seconds(1), false);
    if (is_plain) ++plain;
  }
  EXPECT_GE(plain, 6) << "of the 24 that a minute allows";
}

TEST(Rations, ReduceWhatNothingAccountsForUntilThatKeepsProvingOld) {
  Rations rations;
  for (int i = 0; i < 100; ++i) rations.note_reduction({}, Seconds(1), true);
  EXPECT_TRUE(rations.allows_reduction({}, Seconds(0)));
  for (int i = 0; i < 5; ++i) rations.note_reduction({}, Seconds(1), false);
  EXPECT_FALSE(rations.allows_reduction({}, Seconds(1)));
  EXPECT_TRUE(rations.allows_reduction({}, Seconds(100)));
}

}  // namespace
}  // namespace cilfuzz::campaign
