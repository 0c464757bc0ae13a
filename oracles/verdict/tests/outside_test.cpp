// How the end of an outside runtime's process is read and compared. The command's tests run real ones.
#include <csignal>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "oracles/verdict/agreement.hpp"
#include "oracles/verdict/outside_ending.hpp"

namespace cilfuzz::verdict {
namespace {

using Cause = external::Completion::Cause;
using testing::ElementsAre;

Observation exited(int code, std::string errors = {}, View view = View::Process) {
  return observation_of({Cause::Exited, code, "1\n", std::move(errors)}, view);
}

Observation killed(int signal, std::string errors = {}, View view = View::Process) {
  return observation_of({Cause::Signalled, signal, "1\n", std::move(errors)}, view);
}

std::string kind_against(const Observation& expected, const Observation& actual) {
  const std::optional<Difference> difference = find_difference(expected, actual);
  return std::string(difference ? name_of(difference->kind) : "none");
}

TEST(OutsideEndings, TakeACheckedJitsAssertionWithoutItsMethod) {
  const Observation run =
      killed(SIGABRT,
             "\nAssert failure(PID 71 [0x00000047], Thread: 71 [0x0047]): Assertion failed 'size > 0' in "
             "'Program:M1(int):long' during 'Lowering nodeinfo' (IL size 12; hash 0x5c; FullOpts)\n\n    "
             "File: lower.cpp:12\n");
  EXPECT_EQ(run.ending(), "assertion: Assertion failed 'size > 0' during 'Lowering nodeinfo'");
}

TEST(OutsideEndings, TakeMonosLastWordsOutOfTheOutput) {
  const std::string rule(65, '=');
  const Observation run = observation_of(
      {Cause::Signalled, SIGABRT, "1\n\n" + rule + "\nGot a SIGFPE while executing\n"}, View::Process);
  EXPECT_EQ(std::pair(run.output, run.ending()),
            std::pair(std::string("1\n"), std::string("crash: killed by SIGFPE")));
}

TEST(OutsideEndings, NameTheClassOfAnUnhandledException) {
  EXPECT_EQ(killed(SIGABRT, "Unhandled exception. A.B: text\n").ending(), "unhandled A.B");
  EXPECT_EQ(exited(1, "\nUnhandled Exception:\nA.B: text\n").ending(), "unhandled A.B");
  EXPECT_EQ(exited(1, "\nUnhandled Exception:\nwhat ToString says\n").ending(), "unhandled exception");
}

TEST(OutsideEndings, FollowTheShellsConventionsOnlyForACommand) {
  EXPECT_EQ(exited(139, "", View::Command).ending(), "crash: killed by SIGSEGV");
  EXPECT_EQ(exited(125, "no jmp\n", View::Command).ending(),
            "unsupported: the command exited with 125, saying: no jmp");
  EXPECT_EQ(exited(139).ending(), "exit code 139");
  EXPECT_EQ(exited(125).ending(), "exit code 125");
  EXPECT_EQ(killed(SIGKILL).outcome, Outcome::LimitExceeded);
}

TEST(OutsideEndings, AreComparedOnWhatAProcessShows) {
  EXPECT_EQ(kind_against({.exit_code = 259, .output = "1\n"}, exited(3, "a warning")), "none");
  EXPECT_EQ(kind_against({.exit_code = 259, .output = "1\n"}, exited(4)), "wrong-exit-code");
  EXPECT_EQ(kind_against({.exit_code = 139, .output = "1\n"}, exited(139, "", View::Command)), "none");
  EXPECT_EQ(kind_against({.output = "1\n"}, killed(SIGSEGV)), "crash");

  const Observation threw{
      .outcome = Outcome::UnhandledException, .output = "1\n", .exception = "A/B`1<int32>"};
  EXPECT_EQ(kind_against(threw, killed(SIGABRT, "Unhandled exception. A+B`1[System.Int32]: x")), "none");
  EXPECT_EQ(kind_against(threw, killed(SIGABRT, "Unhandled exception. A+C: x")), "wrong-exception");
  EXPECT_EQ(kind_against(threw, exited(1)), "wrong-exception");
  EXPECT_EQ(kind_against(threw, exited(1, "", View::Command)), "none");
  EXPECT_EQ(kind_against(threw, exited(0, "", View::Command)), "wrong-exception");
  EXPECT_EQ(kind_against(threw, killed(SIGSEGV, "", View::Command)), "crash");
}

Agreement agreement_of(std::initializer_list<std::pair<const char*, int>> exit_codes) {
  Comparison comparison{{{.output = "1\n"}}};
  for (const auto& run : exit_codes) {
    const View view = std::string_view(run.first) == "jit" ? View::Whole : View::Process;
    comparison.verdicts.push_back(
        weigh(comparison.reference, run.first, false, exited(run.second, "", view)));
  }
  return agreement_in(comparison);
}

TEST(Agreements, SuspectTheOracleOnlyWhenEveryOutsideRuntimeIsAgainstIt) {
  const Agreement united = agreement_of({{"jit", 0}, {"mono", 1}, {"coreclr", 1}});
  EXPECT_THAT(united.camps, ElementsAre(ElementsAre("interp", "jit"), ElementsAre("mono", "coreclr")));
  EXPECT_TRUE(united.oracle_is_suspect);
  EXPECT_FALSE(agreement_of({{"mono", 1}, {"coreclr", 2}}).oracle_is_suspect);
  EXPECT_FALSE(agreement_of({{"mono", 1}, {"coreclr", 1}, {"cmd", 0}}).oracle_is_suspect);
  EXPECT_FALSE(agreement_of({{"jit", 1}, {"mono", 1}}).oracle_is_suspect);
}

}  // namespace
}  // namespace cilfuzz::verdict
