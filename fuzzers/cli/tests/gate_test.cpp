// A run that exits with 0 has tested something, and has hidden nothing.
#include "fuzzers/cli/tests/gate.hpp"

#include <csignal>
#include <filesystem>

namespace cilfuzz::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST_F(Gate, SeesARareBugBehindAKnownOneThatFailsEveryProgram) {
  make_finding("wrong-instruction", "old");
  const Transcript both = shell(
      "cilfuzz fuzz --seed 100 --runs 25 --features int64,division,shifts,edges --known old --no-vary --json "
      "--engine "
      "jit:fault/wrong-instruction,fault/division-rounds-down");
  EXPECT_EQ(both.exit_code, 1);
  EXPECT_EQ(shell("ls cilfuzz-out/findings").output, "jit-wrong-code-strength\n");
  EXPECT_EQ(shell("wc -l <cilfuzz-out/failures.log").output, "25\n");
}

TEST_F(Gate, SeldomPaysForABugThatFailsEveryProgram) {
  const Transcript both = shell(
      "cilfuzz fuzz --seed 100 --runs 40 --features int64,division,shifts,edges --json --engine "
      "jit:fault/wrong-instruction,fault/division-rounds-down");
  EXPECT_EQ(json_at(both.output, "/findings"), "2");
  EXPECT_LT(std::stoi(json_at(both.output, "/failing_programs")), 20);
  EXPECT_EQ(shell("tail -n 1 cilfuzz-out/failures.log | sh").exit_code, 1);
}

TEST_F(Gate, TakesNoExcuseFromAKnownFindingThatWasFixed) {
  make_finding("self-division-folded", "old");
  ASSERT_EQ(shell("cp checkout/corpus/faults/wild-store.il old/findings/*/repro.il").exit_code, 0);
  EXPECT_EQ(shell("cilfuzz triage checkout/corpus/faults/self-division-folded.il --engine "
                  "jit:fault/self-division-folded --known old")
                .exit_code,
            1);
}

TEST_F(Gate, DoesNotPassWhenTimeRunsOutOnAFailure) {
  write_runtime("sleep 0.5; run \"$1\" | sed 1s/$/0/");
  write("ours.supp", "wrong-code*unreduced");
  const Transcript late =
      shell(std::string("timeout 30 cilfuzz fuzz --no-probe --seed 1 --time 1s --known ours.supp --json") +
            kStandIn);
  EXPECT_EQ(late.exit_code, 3);
  EXPECT_EQ(json_at(late.output, "/unattributed_failures"), "1");
  EXPECT_EQ(shell("cilfuzz diff " + json_at(late.output, "/pending/0") + kStandIn).exit_code, 1);
  EXPECT_THAT(shell("cilfuzz report cilfuzz-out").output, HasSubstr("Inconclusive"));
  EXPECT_EQ(shell("cilfuzz triage cilfuzz-out/pending").exit_code, 3) << "that is the wrong engine";
}

TEST_F(Gate, RefusesAPatternForEverythingAndNamesThoseThatMatchedNothing) {
  write("ours.supp", "*\n");
  EXPECT_THAT(fuzz("--runs 1 --known ours.supp"), is_refused(2, "ours.supp:1: the pattern '*'"));
  write("ours.supp", "crash # in the importer\nhang\n");
  EXPECT_THAT(fuzz("--runs 2 --known ours.supp --engine jit:fault/compiler-crash"),
              ends_with_code(0, AllOf(HasSubstr("'hang' matched nothing"), Not(HasSubstr("'crash")))));
}

TEST_F(Gate, DoesNotPassIfMostProgramsGetNoVerdict) {
  for (const std::string refusal : {"exit 125", "kill -KILL $$"}) {
    write_runtime("if mkdir first 2>/dev/null; then run \"$1\"; else " + refusal + "; fi");
    EXPECT_THAT(shell(std::string("rm -rf first; cilfuzz fuzz --no-probe --seed 1 --runs 6") + kStandIn),
                ends_with_code(3, HasSubstr("Only 1 of 6 programs got a verdict")));
  }
}

TEST_F(Gate, DoesNotPassIfTheTimeWasEnoughForOnlyAFewPrograms) {
  write_runtime("sleep 0.5; run \"$1\"");
  EXPECT_EQ(fuzz(std::string("--time 2s") + kStandIn).exit_code, 3);
  EXPECT_THAT(shell("cilfuzz report cilfuzz-out").output, HasSubstr("Inconclusive"));
  EXPECT_EQ(fuzz(std::string("--time 1h --runs 2 --out all") + kStandIn).exit_code, 0);
}

TEST_F(Gate, DoesNotPassIfNoProgramRan) {
  EXPECT_THAT(fuzz("--runs 1 --shard 1/2"), ends_with_code(3, HasSubstr("No program was run")));
  write("runtime.sh",
        "echo started >/proc/$(cat leader)/fd/2; sleep 1; exec cilfuzz run --engine interp \"$1\"");
  Running early(folder_, std::string("echo $$ >leader; exec cilfuzz fuzz --no-probe") + kStandIn);
  early.wait_for("started");
  early.signal_leader(SIGTERM);
  EXPECT_EQ(early.finish().exit_code, 3);
}

TEST_F(Gate, ReplaysRegressionsThroughLinksAndAsAssemblies) {
  ASSERT_EQ(shell("mkdir real outer && ln -s real link && ln -s ../real outer/inner && "
                  "cilfuzz asm checkout/corpus/faults/self-division-folded.il -o real/test.exe")
                .exit_code,
            0);
  const std::string engine = " --engine jit:fault/self-division-folded";
  EXPECT_EQ(per_change("--regressions link --out a" + engine).exit_code, 1);
  EXPECT_EQ(per_change("--regressions outer --out b" + engine).exit_code, 1);
  EXPECT_EQ(shell("cp checkout/corpus/faults/wild-store.il outer; cilfuzz diff outer" + engine).exit_code, 1);
}

TEST_F(Gate, DoesNotPassARegressionThatIsRefused) {
  write("runtime.sh", "! grep -q Test \"$1\" || exit 125; exec cilfuzz run --engine interp \"$1\"");
  ASSERT_EQ(shell("mkdir fixed && cp checkout/corpus/faults/self-division-folded.il fixed").exit_code, 0);
  EXPECT_EQ(per_change(std::string("--regressions fixed") + kStandIn).exit_code, 3);
  EXPECT_THAT(read("cilfuzz-out/summary.md"), HasSubstr("Inconclusive"));
}

TEST_F(Gate, CountsAFindingThatCannotBeRead) {
  ASSERT_EQ(fuzz("--runs 2 --engine jit:fault/cpu-fault --out lost").exit_code, 1);
  make_finding("self-division-folded", "whole");
  for (const std::string damage :
       {"truncate -s 50 s/findings/*/finding.json", "rm s/findings/*/finding.json", "rm -r s/findings/*"}) {
    const Transcript summarise =
        shell("rm -rf s all; cp -r lost s; " + damage +
              "; checkout/ci/summarise --cilfuzz \"$(command -v cilfuzz)\" s whole --out all");
    EXPECT_EQ(summarise.exit_code, 2) << damage;
    EXPECT_THAT(read("all/summary.md"), AllOf(HasSubstr("new findings"), Not(HasSubstr("No new")),
                                              HasSubstr("cannot be read"), HasSubstr("jit-wrong-code-fold")));
  }
}

TEST_F(Gate, DoesNotCallABugFixedThatShowsOneTimeInFifty) {
  write("runtime.sh", "exec cilfuzz run --engine jit:fault/self-division-folded \"$1\"");
  ASSERT_EQ(shell(std::string("cilfuzz triage checkout/corpus/faults/self-division-folded.il") + kStandIn)
                .exit_code,
            1);
  write("runtime.sh",
        "echo >>runs; [ $(wc -l <runs) = 50 ] && echo wrong; exec cilfuzz run --engine interp \"$1\"");
  EXPECT_THAT(shell("cilfuzz replay cilfuzz-out"), ends_with_code(1, HasSubstr("STILL FAILS")));
}

TEST_F(Gate, TakesNoExcuseFromAKnownCrashThatDidNotRepeat) {
  write("runtime.sh",
        "grep -q Test \"$1\" && mkdir once 2>/dev/null && kill -SEGV $$; exec cilfuzz run --engine interp "
        "\"$1\"");
  const std::string triage =
      std::string("rm -rf once; cilfuzz triage") + kStandIn + " checkout/corpus/faults/";
  ASSERT_THAT(shell(triage + "self-division-folded.il --out old"),
              ends_with_code(1, HasSubstr("flaky crash")));
  EXPECT_EQ(shell(triage + "wild-store.il --known old").exit_code, 1);
}

TEST_F(Gate, GoesOnWithAPendingProgramAsItFailed) {
  ASSERT_EQ(shell("(echo '// pending on jit:fault/self-division-folded'; cat "
                  "checkout/corpus/faults/self-division-folded.il) >p.il")
                .exit_code,
            0);
  EXPECT_EQ(shell("cilfuzz triage p.il --out a").exit_code, 1);
  EXPECT_EQ(shell("cilfuzz triage p.il --engine interp --out b").exit_code, 3);
}

TEST_F(Gate, ReplaysARegressionWithTheOptionsThatItNeeds) {
  make_finding("self-division-folded", "old");
  // As if a campaign had added the fault.
  ASSERT_EQ(shell(R"(sed -i 's/"named_engine": "[^"]*"/"named_engine": "jit"/' old/findings/*/finding.json)")
                .exit_code,
            0);
  EXPECT_EQ(per_change("--regressions old/findings").exit_code, 1);
  EXPECT_THAT(read("cilfuzz-out/summary.md"), HasSubstr("jit-wrong-code-fold"));
}

TEST_F(Gate, DoesNotPassRegressionsThatItCannotRun) {
  ASSERT_EQ(shell("mkdir fixed && touch fixed/.gitkeep").exit_code, 0);
  EXPECT_EQ(per_change("--regressions fixed --out a").exit_code, 0);
  write("fixed/test.dll", "");
  EXPECT_EQ(per_change("--regressions fixed --out b").exit_code, 3);
}

class Stopped : public Gate {
 protected:
  /// Until it has judged a program.
  void interrupt(const std::string& command) const {
    Running running(folder_, "exec " + command);
    running.wait_for("inconclusive\n");
    running.signal_group(SIGTERM);
    ASSERT_EQ(running.finish().exit_code, 3);
  }
};

TEST_F(Stopped, ACampaignStartsAgainIfItsRuntimeHasChanged) {
  const std::string campaign =
      std::string("cilfuzz fuzz --no-probe --seed 1 --size 200 --runs 40 --json") + kStandIn;
  write_runtime("sleep 0.2; run \"$1\"");
  interrupt(campaign);
  ASSERT_EQ(shell("cilfuzz report cilfuzz-out").exit_code, 0);
  write_runtime("exit 125");
  const Transcript again = shell(campaign);
  EXPECT_EQ(json_at(again.output, "/restarted"), "true");
  EXPECT_EQ(json_at(again.output, "/inconclusive"), "40");
  EXPECT_THAT(files(), Not(HasSubstr("junit.xml")));
}

TEST_F(Stopped, ACampaignForgetsWhatIsNoLongerKnown) {
  write("ours.supp", "assertion");
  const std::string campaign =
      "cilfuzz fuzz --seed 1 --size 200 --time 1h --engine jit:fault/compiler-assertion --json";
  interrupt(campaign + " --known ours.supp");
  Running again(folder_, "exec " + campaign);
  again.wait_for("saved in");
  again.signal_group(SIGTERM);
  const Transcript stopped = again.finish();
  EXPECT_EQ(stopped.exit_code, 1);
  EXPECT_EQ(json_at(stopped.output, "/known_findings"), "0");
}

TEST_F(Gate, RunsAFileWithAnInvalidMethodThatIsNeverCalled) {
  const std::string invalid =
      ".assembly test {} .method static void Bad() { add ret } .method static void Main() { .entrypoint ";
  write("idle.il", invalid + "ret }");
  write("called.il", invalid + "call void Bad() ret }");
  EXPECT_EQ(shell("cilfuzz diff idle.il").exit_code, 0);
  EXPECT_THAT(shell("cilfuzz diff called.il"), ends_with_code(3, HasSubstr("invalid-method")));
}

TEST_F(Gate, JudgesAProgramThatUsesANullManagedPointer) {
  EXPECT_EQ(shell("cilfuzz diff checkout/corpus/semantics/null_managed_pointers.il").exit_code, 0);
}

using Released = Gate;

TEST_F(Released, FindingsReplayMergeAndReport) {
  ASSERT_EQ(shell("cp -r checkout/corpus/released old").exit_code, 0);
  EXPECT_THAT(shell("cilfuzz replay old/jit"), ends_with_code(1, HasSubstr("STILL FAILS")));
  EXPECT_EQ(shell("cilfuzz replay old/jit --engine jit").exit_code, 0);
  EXPECT_EQ(shell("cilfuzz replay old/mono --engine interp").exit_code, 0);
  const Transcript merged = shell("cilfuzz merge old/jit old/mono old/unfinished --out all --json");
  EXPECT_EQ(merged.exit_code, 0);
  EXPECT_EQ(json_at(merged.output, "/programs"), "752");
  EXPECT_EQ(json_at(merged.output, "/finding_groups/0/programs"), "3");
  EXPECT_THAT(shell("cilfuzz report all"), ends_with_code(0, HasSubstr("2 new findings")));
  EXPECT_THAT(read("all/report.html"), AllOf(HasSubstr("in strength (#32, div)"), HasSubstr("-2147483648")));
}

TEST_F(Released, FindingsAndPatternsStillCoverTheirBug) {
  for (const std::string known : {"jit", "known.supp"}) {
    const Transcript again = shell(
        "cilfuzz fuzz --engine jit:fault/division-rounds-down --seed 100 --runs 40 --features "
        "int64,division,shifts,edges --json --known "
        "checkout/corpus/released/" +
        known);
    EXPECT_EQ(again.exit_code, 0) << known;
    EXPECT_EQ(json_at(again.output, "/known_findings"), "1");
  }
}

TEST_F(Released, AnUnfinishedCampaignRunsToItsEnd) {
  const Transcript resumed = shell(
      "cp -r checkout/corpus/released/unfinished . && cilfuzz fuzz --seed 31 --runs 3000 --size 300 --out "
      "unfinished --json");
  EXPECT_EQ(resumed.exit_code, 0);
  EXPECT_EQ(json_at(resumed.output, "/resumed"), "true");
  EXPECT_EQ(json_at(resumed.output, "/programs"), "3000");
  EXPECT_EQ(shell("ls unfinished/campaigns").output, "31-6ae6fe00.json\n");
}

}  // namespace
}  // namespace cilfuzz::cli
