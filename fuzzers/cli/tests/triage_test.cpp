// cilfuzz triage and cilfuzz replay, and what a campaign makes of several bugs.
#include <filesystem>

#include "fuzzers/cli/tests/session.hpp"

namespace cilfuzz::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr const char* kEngine =
    " --engine jit:fault/self-division-folded,fault/negation-unchecked,fault/shifts-confused";

class TriageCommand : public Session {
 protected:
  /// As AFL++ leaves them.
  void SetUp() override {
    const std::string faults = std::filesystem::absolute("corpus/faults");
    ASSERT_EQ(
        shell("mkdir crashes && cd crashes && echo Command line used >README.txt && F='" + faults + R"(' &&
                     cp "$F/self-division-folded.il" id:000000,sig:06 && cp "$F/negation-unchecked.il" id:000001,sig:06 &&
                     sed 's/div.un/div/' "$F/self-division-folded.il" >id:000002,sig:06 &&
                     cp "$F/shifts-confused.il" id:000003,sig:06 && cp "$F/wild-store.il" id:000004,sig:06)")
            .exit_code,
        0);
    first_ = shell(std::string("cilfuzz triage crashes --out out --json") + kEngine);
  }

  Transcript first_;
};

TEST_F(TriageCommand, MakesOneFindingOfEachBug) {
  EXPECT_EQ(first_.exit_code, 1);
  EXPECT_EQ(shell("ls out/findings").output,
            "jit-wrong-code-cse\njit-wrong-code-fold\njit-wrong-code-fold-2\n");
  EXPECT_EQ(json_at(first_.output, "/files/4/verdict"), "agrees");
  const std::string finding = read("out/findings/jit-wrong-code-fold/finding.json");
  EXPECT_EQ(json_at(finding, "/count"), "2");
  EXPECT_EQ(json_at(finding, "/pass"), "fold");
  EXPECT_EQ(json_at(finding, "/stability"), "deterministic");
  EXPECT_EQ(shell(json_at(finding, "/replay")).exit_code, 1);
}

TEST_F(TriageCommand, TakesKnownFindingsAndPatterns) {
  ASSERT_EQ(
      shell("mkdir known && cp -r out/findings/*fold known && echo 'in cse' >known/ours.supp").exit_code, 0);
  EXPECT_THAT(shell(std::string("cilfuzz triage crashes --out again --known known") + kEngine),
              ends_with_code(1, HasSubstr("1 new finding (2 known) in 5 files.")));
  EXPECT_EQ(shell(std::string("cilfuzz triage crashes --out again --known out") + kEngine).exit_code, 0);
}

TEST_F(TriageCommand, GoesOnPastAFileThatIsNoProgram) {
  write("crashes/id:000000,garbage", "\x01\x02");
  const Transcript triage = shell(std::string("cilfuzz triage crashes --known out") + kEngine);
  EXPECT_THAT(triage, ends_with_code(2, HasSubstr("(3 known) in 6 files")));
  EXPECT_THAT(triage.errors, HasSubstr("cilfuzz: crashes/id:000000,garbage:"));
}

using ReplayCommand = TriageCommand;

TEST_F(ReplayCommand, SaysWhichFindingsAPatchFixed) {
  EXPECT_THAT(shell("cilfuzz replay out"), ends_with_code(1, HasSubstr("0 of 3 findings fixed.")));
  EXPECT_THAT(
      shell("cilfuzz replay out --engine jit:fault/shifts-confused"),
      ends_with_code(1, AllOf(HasSubstr("cse: STILL FAILS"), HasSubstr("fold: fixed"), HasSubstr("2 of 3"))));
  const Transcript fixed =
      shell("mv out elsewhere && cilfuzz replay elsewhere/findings/*cse/repro.il --engine jit --json");
  EXPECT_EQ(fixed.exit_code, 0);
  EXPECT_EQ(json_at(fixed.output, "/findings/0/status"), "fixed");
}

TEST_F(ReplayCommand, NoticesAPatchThatFixesOnlyTheRepro) {
  EXPECT_THAT(shell("cp crashes/id:000004* out/findings/jit-wrong-code-cse/repro.il && cilfuzz replay "
                    "out/findings/*cse"),
              ends_with_code(1, HasSubstr("the repro passes, but the original STILL FAILS")));
}

TEST_F(ReplayCommand, FindsEachReproReadyToBeAFileTest) {
  for (const std::string id : {"cse", "fold", "fold-2"}) {
    const std::string repro = "out/findings/jit-wrong-code-" + id + "/repro";
    const Transcript run = shell("cilfuzz run " + repro + ".il");
    EXPECT_EQ(run.output, read(repro + ".expected"));
    EXPECT_EQ(run.exit_code == 134,
              read(repro + ".il").find("// corpus: throws System.") != std::string::npos);
  }
}

using Campaigns = Session;

TEST_F(Campaigns, ReduceOnlyAFewOfAFrequentBugsFailures) {
  const std::string json =
      shell("cilfuzz fuzz --engine jit:fault/cpu-fault --seed 1 --size 300 --runs 150 --no-vary --json")
          .output;
  const int failing = std::stoi(json_at(json, "/failing_programs"));
  EXPECT_EQ(json_at(json, "/findings"), "1");
  EXPECT_LT(std::stoi(json_at(json, "/triaged")), failing / 4);
  EXPECT_EQ(json_at(read(json_at(json, "/finding_groups/0/folder") + "/finding.json"), "/count"),
            json_at(json, "/finding_groups/0/programs"));
  EXPECT_EQ(std::stoi(shell("wc -l <cilfuzz-out/failures.log").output), failing);
}

}  // namespace
}  // namespace cilfuzz::cli
