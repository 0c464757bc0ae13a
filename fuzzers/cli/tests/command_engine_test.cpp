// The engine `cmd`. The user's runtime here is cilfuzz's own, behind a script.
#include "fuzzers/cli/tests/session.hpp"
#include "oracles/compare/tests/programs.hpp"

namespace cilfuzz::cli {
namespace {

using namespace compare::programs;
using testing::AllOf;
using testing::HasSubstr;

class CommandEngine : public Session {
 protected:
  void SetUp() override {
    write("answer.il", with_main(kPrint42));
    ASSERT_EQ(shell("mkdir tmp").exit_code, 0);
  }

  /// Also checks that it leaves no file behind.
  Transcript cilfuzz(const std::string& arguments) const {
    Transcript transcript = shell("TMPDIR=$PWD/tmp cilfuzz " + arguments);
    EXPECT_EQ(shell("ls -A tmp").output, "");
    return transcript;
  }

  std::string kind_on(const std::string& command) const {
    write("e.json", R"({"kind": "cmd", "time_limit": 1, "command": ")" + command + "\"}");
    return json_at(cilfuzz("diff answer.il --engine @e.json --json").output, "/files/0/engines/0/kind");
  }
};

TEST_F(CommandEngine, RunsAnAssemblyOrItsText) {
  EXPECT_THAT(cilfuzz("run answer.il --engine cmd='cilfuzz run {}'"), ends_with_code(0, "42\n"));
  EXPECT_THAT(cilfuzz("diff answer.il --engine cmd='grep -q entrypoint {il} && cilfuzz run {il}'"),
              ends_with_code(0, HasSubstr("agrees")));
  write("throws.il", with_main(kDivideByZero));
  EXPECT_EQ(cilfuzz("diff throws.il --engine cmd='cilfuzz run {}'").exit_code, 0);
}

TEST_F(CommandEngine, TellsEachWayToFail) {
  EXPECT_EQ(kind_on("echo 43 # {}"), "wrong-output");
  EXPECT_EQ(kind_on("echo 42; exit 3 # {}"), "wrong-exit-code");
  EXPECT_EQ(kind_on("kill -SEGV $$ # {}"), "crash");
  EXPECT_EQ(kind_on("touch $TMPDIR/litter; sleep 1000 | cat {} -"), "hang");
  EXPECT_EQ(kind_on("yes {}"), "endless-loop");
  EXPECT_THAT(cilfuzz("diff answer.il --engine cmd='echo no ldc >&2; exit 125 # {}'"),
              ends_with_code(3, HasSubstr("saying: no ldc")));
}

TEST_F(CommandEngine, IsNotBlamedForASignalFromOutside) {
  EXPECT_THAT(cilfuzz("diff answer.il --engine cmd='kill -TERM $$ # {}'"),
              ends_with_code(3, HasSubstr("limit: killed by SIGTERM")));
}

TEST_F(CommandEngine, IsRefusedIfItCannotWork) {
  EXPECT_THAT(cilfuzz("diff answer.il --engine cmd"), is_refused(2, "needs a command"));
  EXPECT_THAT(cilfuzz("diff answer.il --engine cmd=true"), is_refused(2, "never mentions the program"));
  EXPECT_THAT(cilfuzz("diff answer.il --engine cmd='no-such-runtime {}'"),
              is_refused(2, "cannot be started"));
  EXPECT_THAT(cilfuzz("diff answer.il --engine @absent.json"), is_refused(2, "absent.json"));
  EXPECT_THAT(cilfuzz("fuzz --engine cmd='echo 41 # {}'"),
              is_refused(2, "a program that prints 42 printed '41\\n'"));
  write("e.json", R"({"kind": "cmd", "command": "cilfuzz run {}", "features": ["lops"]})");
  EXPECT_THAT(cilfuzz("fuzz --engine @e.json"), is_refused(2, "e.json: unknown feature 'lops'"));
}

TEST_F(CommandEngine, GetsOnlyTheFeaturesThatItDeclares) {
  write("e.json", R"({"kind": "cmd", "command": "cilfuzz run {}", "features": "none"})");
  EXPECT_EQ(shell("for s in 1 2 3; do cilfuzz gen --seed $s --for @e.json; done | grep -o '\\[mscorlib[^ ]*' "
                  "| LC_ALL=C sort -u")
                .output,
            "[mscorlib]System.Console::WriteLine(int64)\n[mscorlib]System.Object\n");
}

/// Leaves in big.il, and in $s, the first small program whose output depends on a subtraction.
const std::string kFindSeed =
    "for s in $(seq 50); do cilfuzz gen --seed $s --size 40 --features none -o big.il; "
    "cilfuzz diff big.il --engine jit:native,fault/wrong-instruction >/dev/null || break; done; ";

TEST_F(CommandEngine, HasAFailureReducedAndReported) {
  write("e.json", R"({"kind": "cmd", "version": "toy 1.2", "batch": 8, "features": "none",
                      "command": "cilfuzz run {} --engine jit:native,fault/wrong-instruction"})");
  ASSERT_EQ(
      shell(kFindSeed + "cilfuzz fuzz --engine @e.json --seed $s --runs 1 --size 40 --out out").exit_code, 1);
  const std::string finding = read("out/findings/cmd-wrong-code/finding.json");
  EXPECT_EQ(json_at(finding, "/engine_version"), "toy 1.2");
  EXPECT_LE(std::stoi(json_at(finding, "/instructions")), 20);
  EXPECT_THAT(read("out/findings/cmd-wrong-code/report.md"),
              AllOf(HasSubstr("`toy 1.2`"), HasSubstr("ilasm repro.il\ncilfuzz run repro.exe --engine"),
                    HasSubstr("## Expected")));
  EXPECT_THAT(cilfuzz("replay out"), ends_with_code(1, HasSubstr("STILL FAILS")));
  EXPECT_THAT(cilfuzz("replay out --engine cmd='cilfuzz run {}'"), ends_with_code(0, HasSubstr("fixed")));
}

TEST_F(CommandEngine, IsNotReducedToWhatItLacks) {
  write("runtime", R"sh(cilfuzz disasm "$1" | grep -q 'WriteLine(int32)' && exit 1
    exec cilfuzz run "$1" --engine jit:native,fault/wrong-instruction)sh");
  const Transcript reduction =
      shell(kFindSeed + "cilfuzz reduce big.il --engine cmd='sh runtime {}' -o small.il --json");
  EXPECT_LE(std::stoi(json_at(reduction.output, "/instructions_after")), 20);
  EXPECT_THAT(read("small.il"), testing::Not(HasSubstr("WriteLine(int32)")));
}

TEST_F(CommandEngine, RunsABatchInOneProcessAndGoesOnAfterItsCrash) {
  // Dies once, part of the way through the first real batch.
  write("runtime", R"sh(echo >>starts
    if [ "$(wc -c <"$1")" -gt 6000 ] && mkdir died; then cilfuzz run "$1" | head -n 30; kill -SEGV $$; fi
    exec cilfuzz run "$1")sh");
  write("e.json", R"({"kind": "cmd", "batch": 20, "features": "none", "command": "sh runtime {}"})");
  const Transcript campaign = cilfuzz("fuzz --engine @e.json --seed 1 --runs 40 --size 200 --out out --json");
  EXPECT_EQ(campaign.exit_code, 0);
  EXPECT_EQ(json_at(campaign.output, "/programs") + " " + json_at(campaign.output, "/inconclusive"), "40 0");
  EXPECT_EQ(shell("test -d died").exit_code, 0);
  EXPECT_LE(read("starts").size(), 8);
}

TEST_F(CommandEngine, HasAFindingForWhatOnlyABatchGetsWrong) {
  write("e.json", R"({"kind": "cmd", "batch": 4, "features": "none",
                      "command": "case {} in *batch.exe) [ $(wc -c <{}) -gt 4000 ] && echo 1;; esac; cilfuzz run {}"})");
  const Transcript campaign = cilfuzz("fuzz --engine @e.json --seed 1 --runs 4 --size 500 --out out --json");
  EXPECT_EQ(campaign.exit_code, 1);
  EXPECT_EQ(shell("ls out/findings/*/repro.il").exit_code, 0);
}

TEST_F(CommandEngine, IsGoneWhenACampaignIsKilled) {
  write("runtime", R"sh([ "$(wc -c <"$1")" -gt 3000 ] || exec cilfuzz run "$1"
    exec 9>lock; flock 9; touch started; sleep 1000 | cat)sh");
  for (const char* signal : {"INT", "KILL"}) {
    shell(
        std::string(
            "TMPDIR=$PWD/tmp cilfuzz fuzz --no-probe --engine cmd='timeout 999 setsid sh runtime {}' & until "
            "rm started; do "
            "sleep 0.1; done; kill -") +
        signal + " $!; wait");
    EXPECT_THAT(shell("flock --wait 60 lock ls -A tmp"), ends_with_code(0, "")) << signal;
  }
}

TEST_F(CommandEngine, CanBeTheReference) {
  EXPECT_THAT(cilfuzz("diff answer.il --engine cmd='echo 7 # {}' --reference cmd='echo  7 # {}'"),
              ends_with_code(0, HasSubstr("agrees with cmd=")));
  EXPECT_THAT(cilfuzz("diff answer.il --reference cmd='echo 7 # {}'"),
              ends_with_code(1, HasSubstr("jit DIFFERS from cmd=echo 7")));
  EXPECT_THAT(cilfuzz("diff answer.il --reference cmd='kill -SEGV $$ # {}'"),
              ends_with_code(3, HasSubstr("crash")));
  write("files.il", with_main(kUseFiles));
  EXPECT_THAT(cilfuzz("diff files.il --engine cmd='echo 1 # {}' --reference cmd='echo 2 # {}'"),
              ends_with_code(1, HasSubstr("cannot run the program")));
  write("undefined.il", with_main(kOverrunLocal));
  EXPECT_EQ(cilfuzz("diff undefined.il --engine cmd='echo 1 # {}' --reference cmd='echo 2 # {}'").exit_code,
            3);
}

TEST_F(CommandEngine, SuspectsTheOracleWhenRuntimesAgreeAgainstIt) {
  EXPECT_THAT(
      cilfuzz("diff answer.il --engine jit --engine cmd='echo 7 # {}' --engine cmd='echo  7 # {}'").output,
      AllOf(HasSubstr("who agrees: interp and jit, against cmd="), HasSubstr("the oracle is the suspect")));
}

}  // namespace
}  // namespace cilfuzz::cli
