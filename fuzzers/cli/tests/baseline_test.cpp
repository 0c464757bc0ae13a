// A run with a baseline fails exactly where the engine is wrong and the baseline is right.
#include "fuzzers/cli/tests/gate.hpp"

namespace cilfuzz::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST_F(Gate, WithABaselineFailsOnlyWhereThatIsRight) {
  const std::string old = "jit:fault/return-untruncated";
  const std::string campaign =
      "cilfuzz fuzz --seed 100 --runs 60 --features "
      "int64,division,shifts,edges,small-types,calls,truncating-returns --no-vary --json --baseline " +
      old + " --engine ";
  const Transcript same = shell(campaign + old + " --out same");
  EXPECT_EQ(same.exit_code, 0);
  EXPECT_NE(json_at(same.output, "/old_failures"), "0");
  EXPECT_EQ(json_at(shell(campaign + "jit --out mended").output, "/fixed_programs"),
            json_at(same.output, "/old_failures"));

  const Transcript worse = shell(campaign + old + ",fault/division-rounds-down --out worse");
  ASSERT_EQ(worse.exit_code, 1);
  const std::string diff =
      "cilfuzz diff " + json_at(worse.output, "/finding_groups/0/folder") + "/repro.il --engine ";
  EXPECT_EQ(shell(diff + "jit:fault/division-rounds-down").exit_code, 1);
  EXPECT_THAT(shell(diff + "jit:fault/division-rounds-down --baseline jit:fault/division-rounds-down"),
              ends_with_code(0, HasSubstr("wrong only where the baseline is")));
  EXPECT_EQ(
      per_change("--regressions worse/findings --out ci --engine " + old + " --baseline " + old).exit_code,
      0);
}

TEST_F(Gate, WithABaselineSeesPastACrashThatBothHave) {
  const std::string campaign =
      "cilfuzz fuzz --seed 100 --runs 40 --no-vary --baseline jit:fault/compiler-crash --engine "
      "jit:fault/compiler-crash";
  EXPECT_EQ(shell(campaign + " --out same").exit_code, 0);
  ASSERT_EQ(shell(campaign + ",fault/return-untruncated --out worse").exit_code, 1);
  EXPECT_EQ(shell("cilfuzz diff worse/findings/*/repro.il --engine jit:fault/return-untruncated").exit_code,
            1);
  EXPECT_EQ(shell("head -n 1 worse/failures.log | sh").exit_code, 1);
}

TEST_F(Gate, WithABaselineSeldomWaitsForAHangThatBothHave) {
  write("runtime.sh", R"(cilfuzz disasm "$1" | grep -qw sub && { echo >>hangs; while :; do :; done; }
                         exec cilfuzz run --engine interp "$1")");
  write("slow.json", R"({"kind": "cmd", "command": "sh runtime.sh {}", "time_limit": 0.5})");
  EXPECT_EQ(fuzz("--runs 12 --features none --engine @slow.json --baseline @slow.json").exit_code, 0);
  // Each program subtracts, so waiting for both every time would make 24.
  EXPECT_THAT(read("hangs").size(), AllOf(testing::Ge(2), testing::Le(12)));
}

TEST_F(Gate, WaitsInFullForAHangThatOnlyTheEngineSeemsToHave) {
  // It is busy for longer than the first try allows.
  write_runtime("prlimit --cpu=2 sh -c 'while :; do :; done' 2>/dev/null; run \"$1\"");
  EXPECT_EQ(
      fuzz(std::string("--runs 1 --baseline 'cmd=cilfuzz run --engine interp {}'") + kStandIn).exit_code, 0);
}

TEST_F(Gate, TakesNoExcuseFromABaselineThatIsOnlySlow) {
  write_runtime("prlimit --cpu=2 sh -c 'while :; do :; done' 2>/dev/null; run \"$1\"");
  EXPECT_THAT(fuzz("--runs 1 --features none --json --engine 'cmd=cilfuzz run --engine "
                   "jit:fault/wrong-instruction {}' "
                   "--baseline 'cmd=sh runtime.sh {}'")
                  .output,
              HasSubstr(R"("failing_programs": 1)"));
}

TEST_F(Gate, TakesTwoSlowBuildsForNoOldHang) {
  write_runtime("prlimit --cpu=2 sh -c 'while :; do :; done' 2>/dev/null; run \"$1\"");
  const Transcript gate = fuzz(std::string("--runs 1 --json --baseline 'cmd=sh runtime.sh {}'") + kStandIn);
  EXPECT_EQ(gate.exit_code, 0);
  EXPECT_EQ(json_at(gate.output, "/old_failures"), "0");
}

TEST_F(Gate, BeginsWithTheExercisesOfAllThatTheBaselineHas) {
  write("runtime.sh", R"(sed 's/^ *conv.ovf.u2.un$/conv.u2/; s/^ *neg$/not/' "$1" >"$1.il"
                         exec cilfuzz run --engine interp "$1.il")");
  write("new.json", R"({"kind": "cmd", "command": "sh runtime.sh {il}", "batch": 32})");
  write("old.json", R"({"kind": "cmd", "command": "cilfuzz run --engine interp {}", "lacks": "neg"})");
  Running gate(folder_, "exec cilfuzz fuzz --engine @new.json --baseline @old.json --time 1h");
  gate.wait_for("saved in");
  gate.signal_leader(SIGTERM);
  EXPECT_THAT(gate.finish(), ends_with_code(1, AllOf(HasSubstr("conv.ovf.u2.un"), HasSubstr("exercise 1"),
                                                     HasSubstr("small programs passed"))));
}

TEST_F(Gate, RefusesABaselineThatRunsNothing) {
  EXPECT_THAT(fuzz("--runs 1 --baseline 'cmd=false {}'"), is_refused(2, "does not work"));
  EXPECT_THAT(fuzz("--runs 1 --engine jit:x86 --baseline 'cmd=false {}'"), is_refused(2, "does not work"));
  write_runtime("kill -SEGV $$");
  EXPECT_THAT(
      shell(std::string("cilfuzz fuzz --no-probe --seed 1 --runs 3 --baseline 'cmd=sh runtime.sh {}'") +
            kStandIn),
      ends_with_code(3, HasSubstr("no result right in 3 of 3 programs")));
}

TEST_F(Gate, RefusesABaselineThatRunsAlmostNothing) {
  write_runtime("[ $(ls -d run.* | wc -l) -lt 2 ] && mkdir run.$$ && { run \"$1\"; exit; }; kill -SEGV $$");
  EXPECT_THAT(
      shell(std::string("cilfuzz fuzz --seed 1 --runs 12 --features none --baseline 'cmd=sh runtime.sh {}'") +
            kStandIn),
      ends_with_code(3, HasSubstr("no result right in 11 of 12 programs")));
}

TEST_F(Gate, WithABaselineSeesPastAnOldBugThatSpoilsEveryLine) {
  const std::string campaign =
      "cilfuzz fuzz --seed 3 --runs 1 --no-vary --baseline jit:fault/wide-count-masked --engine "
      "jit:fault/wide-count-masked";
  EXPECT_EQ(shell(campaign + " --out same").exit_code, 0);
  EXPECT_EQ(shell(campaign + ",fault/wrong-instruction --out worse").exit_code, 1);
}

TEST_F(Gate, WithABaselineKeepsAFlakyFailureBesideAnOldBug) {
  write("old.sh", "cilfuzz run --engine interp \"$1\" | sed 's/^1$/old/'");
  write("runtime.sh",
        "sh old.sh \"$1\" | if grep -q flaky \"$1\" && mkdir once 2>/dev/null; then sed 's/^2$/new/'; else "
        "cat; fi");
  write("p.il", R"(.assembly extern mscorlib {} .assembly flaky {}
                   .method static void Main() { .entrypoint
                     ldc.i4.1 call void [mscorlib]System.Console::WriteLine(int32)
                     ldc.i4.2 call void [mscorlib]System.Console::WriteLine(int32) ret })");
  EXPECT_THAT(shell(std::string("cilfuzz triage p.il --baseline 'cmd=sh old.sh {}'") + kStandIn),
              ends_with_code(1, HasSubstr("flaky")));
}

TEST_F(Gate, FailsOnAFixedBugThatIsBackThoughTheBaselineHasIt) {
  make_finding("self-division-folded", "old");
  EXPECT_EQ(per_change("--regressions old/findings --engine jit:fault/self-division-folded --baseline "
                       "jit:fault/self-division-folded")
                .exit_code,
            1);
}

}  // namespace
}  // namespace cilfuzz::cli
