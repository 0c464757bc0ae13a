// The rules of comparison, on observations that are written out here. No program runs.
#include "oracles/compare/verdict.hpp"

#include <gmock/gmock.h>

#include "oracles/compare/tests/runtimes.hpp"
#include "oracles/external/command.hpp"
#include "reference-runtime/formats/tests/scratch.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::compare {
namespace {

using formats::error_of;
using testing::HasSubstr;

Observation printing(std::string output) { return {.output = std::move(output)}; }

Observation throwing(std::string exception, std::string message = {}) {
  return {.outcome = Outcome::UnhandledException,
          .exception = std::move(exception),
          .reason = std::move(message)};
}

Observation stopped(Outcome outcome, std::string reason, std::string output = {}) {
  return {.outcome = outcome, .output = std::move(output), .reason = std::move(reason)};
}

Verdict weighed(const Observation& expected, const Observation& actual) {
  return weigh({expected}, runtime_named("jit:O0"), actual);
}

std::string signature_of(const Observation& expected, const Observation& actual) {
  const Verdict verdict = weighed(expected, actual);
  return verdict.difference ? summarize(verdict, {expected}) : std::string(name_of(verdict.conclusion()));
}

TEST(Text, EscapesWhatCouldSteerATerminal) { EXPECT_EQ(one_line("a\n\x1b[2J\x7fé"), "a\\n\\x1b[2J\\x7fé"); }

TEST(Text, CountsWithCommas) {
  EXPECT_EQ(counted(1, "program"), "1 program");
  EXPECT_EQ(counted(999, "program"), "999 programs");
  EXPECT_EQ(with_commas(UINT64_MAX), "18,446,744,073,709,551,615");
}

TEST(Text, DropsNumbersOfEveryForm) {
  EXPECT_EQ(without_numbers("M12 IL_00af wrote -7 at 0xDEAD in a-b"), "M# # wrote # at # in a-b");
}

TEST(Text, QuotesAnyWordForAShell) {
  EXPECT_EQ(external::shell_quoted("jit:-cse,fault/x"), "jit:-cse,fault/x");
  for (const std::string word : {"", "two words", "it's", "$HOME `id` \\ \"", "line\nbreak", "*", "~"}) {
    EXPECT_EQ(formats::run_shell("printf '[%s]' " + external::shell_quoted(word)).output, "[" + word + "]");
  }
}

TEST(EngineSpec, ReadsItsThreeParts) {
  const EngineSpec spec = EngineSpec::parse("mono:interp,-O,interp=/a:b,c=d");
  EXPECT_EQ(spec, (EngineSpec{"mono", {"interp", "-O"}, "/a:b,c=d"}));
  EXPECT_EQ(EngineSpec::parse(spec.to_string()), spec);
  EXPECT_EQ(spec.without("interp").with("x").with("x").to_string(), "mono:-O,x=/a:b,c=d");
}

TEST(EngineSpec, NamesWhatIsWrong) {
  const auto error = [](std::string_view text) { return error_of([&] { runtime_named(text); }); };
  EXPECT_THAT(error(":O0"), HasSubstr("no name"));
  EXPECT_THAT(error("jit:O0,"), HasSubstr("an empty option"));
  EXPECT_THAT(error("jit="), HasSubstr("an empty path"));
  EXPECT_THAT(error("llvm"), HasSubstr("unknown engine 'llvm'"));
  EXPECT_THAT(error("interp:O0"), HasSubstr("unknown interp option 'O0'"));
  EXPECT_THAT(error("interp=/bin/true"), HasSubstr("takes no =PATH"));
}

TEST(Difference, HasAKindAndASymptom) {
  const Observation expected = printing("x 1\n");
  EXPECT_EQ(signature_of(expected, expected), "agrees");
  EXPECT_EQ(signature_of(expected, printing("x -25\n")), "jit wrong-output: another number");
  EXPECT_EQ(signature_of(expected, printing("y 1\n")), "jit wrong-output: other text");
  EXPECT_EQ(signature_of(expected, printing("")), "jit wrong-output: missing lines");
  EXPECT_EQ(signature_of(expected, printing("x 1\nx\n")), "jit wrong-output: extra lines");
  EXPECT_EQ(signature_of({}, {.exit_code = 256}), "jit wrong-exit-code: another number");
  EXPECT_EQ(signature_of({}, throwing("E")), "jit wrong-exception: E for no exception");
  EXPECT_EQ(signature_of(throwing("E"), throwing("F")), "jit wrong-exception: F for E");
  EXPECT_EQ(signature_of({}, stopped(Outcome::OutOfSteps, "in M")), "jit endless-loop: out of fuel");
  EXPECT_EQ(signature_of({}, stopped(Outcome::Fault, "write at 0x10 in C1::M2 IL_000a")),
            "jit fault: write at # in METHOD #");
}

TEST(Difference, OfAnAssertionIsDescribedWithoutAMethod) {
  for (const std::string method : {"A::F (vararg call)", "A::F", "B`2<native int, object>::G<native int>"})
    EXPECT_EQ(describe_breakage(stopped(Outcome::Assertion, method + " breaks rule 7")),
              "METHOD breaks rule #");
}

TEST(Difference, OfAnAssertionIsNotExcusedByOpenBehaviour) {
  const Reference open{.open_behaviour = {{interpreter::Rule::ShiftCount, "a shift"}}};
  const Runtime mono = runtime_named("mono");
  EXPECT_EQ(weigh(open, mono, printing("1\n")).conclusion(), Conclusion::Inconclusive);
  EXPECT_EQ(weigh(open, mono, stopped(Outcome::Assertion, "in M")).conclusion(), Conclusion::Differs);
}

TEST(Difference, TellsAnUnhandledExceptionFromItsExitCode) {
  const Observation died{.outcome = Outcome::UnhandledException, .exit_code = 1, .view = View::Process};
  EXPECT_TRUE(find_difference({.exit_code = 1}, died));
  EXPECT_FALSE(find_difference({.exit_code = 1, .error_output = "Unhandled Exception:\n"}, died));
}

TEST(Difference, IgnoresMessagesAndStacks) {
  Observation actual = throwing("E", "other words");
  actual.stack = {"Program::Main IL_0001"};
  EXPECT_EQ(signature_of(throwing("E", "some words"), actual), "agrees");
}

TEST(Difference, SaysWhereTheOutputsPart) {
  const Verdict verdict = weighed(printing("same\nab1\nrest\n"), printing("same\nab2"));
  EXPECT_EQ(explain(verdict, {printing("")}),
            "  output first parts at line 2, column 3:\n"
            "    interp  ab1\n"
            "    jit:O0  ab2 (no line break)\n");
}

TEST(Difference, ComparesErrorOutputToo) {
  const Verdict verdict = weighed({.error_output = "1\n"}, {.error_output = "2\n"});
  EXPECT_THAT(explain(verdict, {}), HasSubstr("error output first parts at line 1"));
}

TEST(Difference, ShowsThePartOfALongLineThatMatters) {
  const std::string padding(5000, '.');
  const std::string text =
      explain(weighed(printing(padding + "right" + padding), printing(padding + "wrong" + padding)), {});
  EXPECT_THAT(text, HasSubstr("right"));
  EXPECT_THAT(text, HasSubstr("wrong"));
  EXPECT_LT(text.size(), 400);
}

TEST(Difference, DoesNotBlameTheOutputOfARunThatWasCutShort) {
  const Observation expected = printing("1\n2\n");
  EXPECT_FALSE(weighed(expected, stopped(Outcome::Fault, "", "1\n")).difference.value().parting);
  EXPECT_TRUE(weighed(expected, stopped(Outcome::Fault, "", "3\n")).difference.value().parting);
}

TEST(Verdict, IsInconclusiveWhereAnEngineGaveUp) {
  EXPECT_EQ(weighed({}, stopped(Outcome::Unsupported, "threads")).doubt, "unsupported: threads");
  EXPECT_EQ(signature_of({}, stopped(Outcome::LimitExceeded, "heap")), "inconclusive");
}

TEST(Verdict, HoldsAnEngineToOpenBehaviourOnlyIfItPromised) {
  const Reference reference{.expected = printing("1"), .open_behaviour = {{.text = "shift-count"}}};
  EXPECT_EQ(weigh(reference, runtime_named("jit"), printing("2")).conclusion(), Conclusion::Differs);
  EXPECT_EQ(weigh(reference, {.spec = {"other"}}, printing("1")).conclusion(), Conclusion::Agrees);
  EXPECT_THAT(weigh(reference, {.spec = {"other"}}, printing("2")).doubt, HasSubstr("shift-count"));
}

TEST(Verdict, ExcusesAProgramThatWatchedTheCollector) {
  EXPECT_EQ(signature_of({.output = "1", .observed_collector = true}, printing("2")), "inconclusive");
}

TEST(Verdict, OfSeveralEnginesIsTheWeightiest) {
  Comparison comparison{.verdicts = {weighed({}, {}), weighed({}, stopped(Outcome::Unsupported, "threads"))}};
  EXPECT_EQ(comparison.conclusion(), Conclusion::Inconclusive);
  EXPECT_EQ(comparison.first_doubt(), "jit:O0: unsupported: threads");
  comparison.verdicts.push_back(weighed({}, printing("1")));
  EXPECT_EQ(comparison.conclusion(), Conclusion::Differs);
}

/// The right output is "1".
Verdict replayed(const Observation& native, const Observation& emulated) {
  const Reference reference{printing("1")};
  Verdict verdict = weigh(reference, runtime_named("jit:native"), native);
  weigh_emulated(verdict, {{"jit"}, emulated});
  return verdict;
}

TEST(Emulation, ConfirmsAFailureOnBothMachines) {
  const Verdict verdict = replayed(printing("2"), printing("2"));
  EXPECT_EQ(summarize(verdict, {printing("1")}), "jit wrong-output: another number");
  EXPECT_THAT(explain(verdict, {printing("1")}), HasSubstr("under Unicorn, jit fails in the same way"));
  EXPECT_EQ(summarize(replayed(stopped(Outcome::Fault, "SIGSEGV"), stopped(Outcome::Fault, "unmapped")),
                      {printing("1")}),
            "jit fault: SIGSEGV");
}

TEST(Emulation, ReportsAFailureOfTheRealCpuAlone) {
  const Verdict verdict = replayed(stopped(Outcome::Fault, "misaligned movaps"), printing("1"));
  EXPECT_EQ(summarize(verdict, {printing("1")}),
            "jit machine-difference: fault on the CPU, right under Unicorn");
  EXPECT_THAT(explain(verdict, {printing("1")}), HasSubstr("misaligned movaps"));
  EXPECT_THAT(explain(verdict, {printing("1")}), HasSubstr("under Unicorn, jit agrees with interp"));
}

TEST(Emulation, ReportsTwoWrongResultsThatDiffer) {
  const Verdict verdict = replayed(printing("2"), printing("3"));
  EXPECT_EQ(verdict.difference.value().kind, DifferenceKind::Machine);
  EXPECT_THAT(explain(verdict, {printing("1")}), HasSubstr("fails in another way"));
}

TEST(Emulation, ChangesNothingIfItIsInconclusive) {
  const Verdict verdict = replayed(printing("2"), stopped(Outcome::LimitExceeded, "too slow"));
  EXPECT_EQ(verdict.difference.value().kind, DifferenceKind::WrongOutput);
  EXPECT_THAT(explain(verdict, {printing("1")}), HasSubstr("is inconclusive: limit: too slow"));
}

}  // namespace
}  // namespace cilfuzz::compare
