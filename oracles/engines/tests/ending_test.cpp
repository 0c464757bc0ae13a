// How the end of an outside runtime's process is read and compared. hosts_test.cpp runs real ones.
#include "oracles/engines/outside/ending.hpp"

#include <csignal>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "oracles/compare/agreement.hpp"
#include "oracles/engines/aot/cxx_compiler.hpp"
#include "oracles/engines/outside/coreclr/coreclr.hpp"
#include "oracles/engines/outside/listing.hpp"
#include "oracles/engines/outside/mono/mono.hpp"
#include "oracles/engines/outside/own_conventions.hpp"

namespace cilfuzz::engines {
namespace {

using namespace verdict;
using testing::ElementsAre;
using Cause = external::Completion::Cause;

Observation ended(external::Completion completion, View view) {
  return observation_of(std::move(completion), view,
                        std::array{own_conventions(), coreclr::conventions(), mono::conventions()});
}

Observation exited(int code, std::string errors = {}, View view = View::Process) {
  return ended({Cause::Exited, code, "1\n", std::move(errors)}, view);
}

Observation killed(int signal, std::string errors = {}, View view = View::Process) {
  return ended({Cause::Signalled, signal, "1\n", std::move(errors)}, view);
}

std::string kind_against(const Observation& expected, const Observation& actual) {
  const std::optional<compare::Difference> difference = compare::find_difference(expected, actual);
  return std::string(difference ? name_of(difference->kind) : "none");
}

TEST(OutsideEndings, TellACheckedJitsAssertionsApartByTheirPlaceAndNotTheirMethod) {
  const auto assertion = [](const std::string& method, const std::string& place) {
    return killed(
        SIGABRT,
        "\nAssert failure(PID 71 [0x00000047], Thread: 71 [0x0047]): Assertion failed 'size > 0' in '" +
            method + "' during 'Lowering nodeinfo' (IL size 12; hash 0x5c; FullOpts)\n\n    File: " + place +
            "\n    Image: /core/corerun\n");
  };
  const Observation run = assertion("Program:M1(int):long", "/src/jit/lower.cpp:12");
  EXPECT_EQ(run.ending(),
            "assertion: Assertion failed 'size > 0' during 'Lowering nodeinfo' at lower.cpp:12");
  EXPECT_EQ(std::tie(run.method, run.breakage.stage), std::tuple("Program::M1", "Lowering nodeinfo"));
  EXPECT_EQ(run.breakage, assertion("Other:M2()", "/other/jit/lower.cpp Line: 12").breakage);
  EXPECT_NE(run.breakage, assertion("Program:M1(int):long", "/src/jit/lower.cpp:13").breakage);
}

TEST(OutsideEndings, ExcuseAMissingMethodOfTheFrameworkAndNoOther) {
  const auto ending = [](const std::string& exception) {
    return killed(SIGABRT, "Unhandled exception. System." + exception + "\n").ending();
  };
  EXPECT_EQ(ending("MissingMethodException: Method not found: 'Int32 System.Math.Fresh(Int32)'."),
            "unsupported: the runtime has no System.Math.Fresh");
  EXPECT_THAT(ending("MissingMethodException: Method not found: 'System.String Program.M(System.Type)'."),
              testing::HasSubstr("unhandled"));
}

TEST(OutsideEndings, TakeMonosLastWordsOutOfTheOutput) {
  const std::string rule(65, '=');
  const Observation run =
      ended({Cause::Signalled, SIGABRT, "1\n\n" + rule + "\nGot a SIGFPE while executing\n"}, View::Process);
  EXPECT_EQ(std::tuple(run.output, run.ending(), run.breakage.signal),
            std::tuple("1\n", "crash: killed by SIGFPE", SIGFPE));
  EXPECT_EQ(
      ended({Cause::Signalled, SIGABRT, "* Assertion at mini.c:12, condition `x' not met\n"}, View::Process)
          .breakage.assertion,
      "Assertion at mini.c:#, condition 'x' not met at 12");
}

TEST(OutsideEndings, TellAnAccessViolationFromAStackOverflow) {
  const std::string violation =
      "System.AccessViolationException: Attempted to read or write protected memory.";
  for (const char* opening : {"Fatal error.\n", "Fatal error. ", "\nUnhandled Exception: "})
    EXPECT_EQ(killed(SIGABRT, opening + violation).breakage.cause, Breakage::Cause::AccessViolation)
        << opening;
  for (const char* text :
       {"Stack overflow.\nRepeated 9 times:", "Process is terminating due to StackOverflowException.",
        "\nUnhandled Exception:\nStackOverflowException\n", "Stack overflow: IP: 0x7f, fault addr"})
    EXPECT_EQ(killed(SIGABRT, text).breakage.cause, Breakage::Cause::StackOverflow) << text;
}

TEST(OutsideEndings, NameTheClassOfAnUnhandledException) {
  EXPECT_EQ(killed(SIGABRT, "Unhandled exception. A.B: Stack overflow.\n").ending(), "unhandled A.B");
  EXPECT_EQ(exited(1, "\nUnhandled Exception:\nA.B: text\n").ending(), "unhandled A.B");
  EXPECT_EQ(exited(1, "\nUnhandled Exception:\nwhat ToString says\n").ending(), "unhandled exception");
}

TEST(OutsideEndings, ExcuseOnlyAMissingAssemblyOfTheFramework) {
  const std::string opening =
      "Unhandled exception. System.IO.FileNotFoundException: Could not load file or assembly ";
  EXPECT_EQ(killed(SIGABRT, opening + "'System.Runtime, Version=10.0.0.0, Culture=neutral'.").ending(),
            "unsupported: the runtime has no assembly System.Runtime, Version=10.0.0.0");
  EXPECT_EQ(killed(SIGABRT, opening + "'Systematic, Version=1.0.0.0'.").outcome, Outcome::UnhandledException);
}

TEST(OutsideEndings, FollowTheShellsConventionsOnlyForACommand) {
  EXPECT_EQ(exited(139, "", View::Command).ending(), "crash: killed by SIGSEGV");
  EXPECT_EQ(exited(125, "no jmp\n", View::Command).ending(),
            "unsupported: the command exited with 125, saying: no jmp");
  EXPECT_EQ(exited(139).ending(), "exit code 139");
  EXPECT_EQ(exited(125).ending(), "exit code 125");
}

TEST(OutsideEndings, TellAFailureOfCilfuzzsOwnEngineFromARefusal) {
  const auto said = [](const std::string& ending) {
    return exited(125, "cilfuzz: /tmp/a/program.exe: " + ending + "\n", View::Command);
  };
  EXPECT_EQ(said("unsupported: the core library has no method fault: A::B").outcome, Outcome::Unsupported);
  EXPECT_EQ(said("fault: a write to 0x10").outcome, Outcome::Fault);
  const Observation run =
      said("assertion: at 0x1040, the machine code of A::B breaks the rule that it is saved");
  EXPECT_EQ(run.outcome, Outcome::Assertion);
  EXPECT_EQ(run.breakage.assertion, "it is saved");
}

TEST(OutsideEndings, BlameNoEngineForASignalFromOutside) {
  for (const int signal : {SIGKILL, SIGTERM, SIGINT, SIGHUP}) {
    EXPECT_EQ(killed(signal).outcome, Outcome::LimitExceeded) << signal;
    EXPECT_EQ(exited(128 + signal, "", View::Command).outcome, Outcome::LimitExceeded) << signal;
    EXPECT_EQ(verdict::observation_of(workers::Death{.number = signal}, kNoTimeLimit).outcome,
              Outcome::LimitExceeded);
    EXPECT_TRUE(met_a_limit({Cause::Signalled, signal}));
  }
  EXPECT_EQ(verdict::observation_of(workers::Death{.number = SIGSEGV}, kNoTimeLimit).outcome, Outcome::Crash);
  EXPECT_TRUE(
      met_a_limit({Cause::Exited, 1, "", "g++: fatal error: Terminated signal terminated program cc1plus"}));
  EXPECT_FALSE(met_a_limit({Cause::Exited, 1, "", "a.cpp:1: error: expected ';'"}));
}

TEST(MethodNames, AreWrittenAsTheProgramWritesThem) {
  EXPECT_EQ(method_name("N.A+B`1[C[int]]:M[long](int):int (FullOpts)"), "N.A/B`1::M");
  EXPECT_EQ(method_name("N.A/B`1<C<int, long>>:M<long> (int) ***"), "N.A/B`1::M");
  EXPECT_EQ(method_name("A/<>c:<Main>b__0 ()"), "A/<>c::<Main>b__0");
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

compare::Agreement agreement_of(std::initializer_list<std::pair<const char*, int>> exit_codes) {
  compare::Comparison comparison{{{.output = "1\n"}}};
  for (const auto& run : exit_codes) {
    const View view = std::string_view(run.first) == "jit" ? View::Whole : View::Process;
    comparison.verdicts.push_back(weigh(comparison.reference, {.spec = {run.first}, .family = run.first},
                                        exited(run.second, "", view)));
  }
  return agreement_in(comparison);
}

TEST(Agreements, SuspectTheOracleOnlyWhenEveryOutsideRuntimeIsAgainstIt) {
  const compare::Agreement united = agreement_of({{"jit", 0}, {"mono", 1}, {"coreclr", 1}});
  EXPECT_THAT(united.camps, ElementsAre(ElementsAre("interp", "jit"), ElementsAre("mono", "coreclr")));
  EXPECT_TRUE(united.oracle_is_suspect);
  EXPECT_FALSE(agreement_of({{"mono", 1}, {"coreclr", 2}}).oracle_is_suspect);
  EXPECT_FALSE(agreement_of({{"mono", 1}, {"coreclr", 1}, {"cmd", 0}}).oracle_is_suspect);
  EXPECT_FALSE(agreement_of({{"jit", 1}, {"mono", 1}}).oracle_is_suspect);
}

}  // namespace
}  // namespace cilfuzz::engines
