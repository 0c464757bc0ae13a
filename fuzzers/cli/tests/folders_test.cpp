// merge, report, and what else lets a team run cilfuzz continuously.
#include <filesystem>

#include "fuzzers/cli/tests/session.hpp"

namespace cilfuzz::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kCampaign =
    "cilfuzz fuzz --seed 1 --runs 12 --size 200 --no-vary --json --engine jit:fault/wrong-instruction";

std::string in_checkout(const std::string& name) {
  return "'" + std::filesystem::absolute(name).string() + "'";
}

class Folders : public Session {
 protected:
  void run_shards() const {
    for (const std::string shard : {"1", "2"})
      ASSERT_EQ(shell(kCampaign + (" --shard " + shard + "/2 --out all/s" + shard)).exit_code, 1);
  }
};

TEST_F(Folders, TwoShardsMergedAreOneRun) {
  run_shards();
  const std::string whole = shell(std::string(kCampaign) + " --out whole").output;
  const Transcript merged = shell("cilfuzz merge all/s1 all/s2 --out merged --json");
  EXPECT_EQ(merged.exit_code, 0);
  for (const char* key : {"/programs", "/il_generated", "/il_executed", "/opcodes_executed",
                          "/failing_programs", "/findings", "/finding_groups/0/id", "/finding_groups/0/seed"})
    EXPECT_EQ(json_at(merged.output, key), json_at(whole, key)) << key;
  EXPECT_EQ(shell("wc -l <merged/failures.log").output, shell("wc -l <whole/failures.log").output);

  EXPECT_EQ(shell("cilfuzz merge all merged --out merged --json").output, merged.output);
  EXPECT_EQ(shell("rm -r all; " + json_at(merged.output, "/finding_groups/0/replay")).exit_code, 1);
  EXPECT_THAT(shell("cat merged/findings/*/report.md").output,
              AllOf(HasSubstr("cilfuzz diff repro.il"), Not(HasSubstr("findings/"))));
}

TEST_F(Folders, MergeKeepsTheSmallestReproAndWhatAUserAdded) {
  run_shards();
  shell(
      "cd all; for s in 1 2; do for f in s$s/findings/*; do echo $s >$f/note$s; echo \"// $s\" "
      ">>$f/repro.il; done; done\n"
      "sed -i 's/^  \"instructions\": .*/  \"instructions\": 99, \"ticket\": 7,/' "
      "s1/findings/*/finding.json");
  for (const char* order : {"all/s1 all/s2", "all/s2 all/s1"}) {
    ASSERT_EQ(shell(std::string("rm -rf out; cilfuzz merge --out out ") + order).exit_code, 0);
    EXPECT_EQ(shell("cd out/findings/*; cat note*; tail -n 1 repro.il; grep -c ticket finding.json").output,
              "1\n2\n// 2\n1\n");
  }
}

TEST_F(Folders, MergeKeepsApartWhatOneCampaignToldApart) {
  shell(std::string(kCampaign) + " --out one");
  const std::string id = shell("ls one/findings | tr -d '\\n'").output;
  shell("cp -r one/findings/" + id + " one/findings/twin");
  for (int round = 0; round < 2; ++round)
    EXPECT_EQ(json_at(shell("cilfuzz merge one --out apart --json").output, "/findings"), "2");
}

TEST_F(Folders, MergeWritesNothingIfAFolderIsBad) {
  run_shards();
  EXPECT_THAT(shell("cilfuzz merge all absent --out out"), is_refused(2, "absent"));
  EXPECT_THAT(shell("mkdir empty; cilfuzz merge all empty --out out"),
              is_refused(2, "empty: there is no campaign or finding"));
  EXPECT_THAT(shell("truncate -s 50 all/s2/campaigns/*; cilfuzz merge all --out out"),
              is_refused(2, "all/s2/campaigns/"));
  EXPECT_EQ(shell("ls").output, "all\nempty\n");
}

TEST_F(Folders, ReportWritesThreeFilesWithTheFindingAndItsCode) {
  shell(std::string(kCampaign) + " --out out");
  EXPECT_THAT(shell("cilfuzz report out"),
              ends_with_code(0, HasSubstr("out/report.html: 1 new finding in 12 programs")));
  EXPECT_THAT(read("out/report.html"), AllOf(HasSubstr(".entrypoint"), HasSubstr("Machine code"),
                                             HasSubstr(" rbp"), HasSubstr("<polyline")));
  EXPECT_THAT(read("out/junit.xml"), HasSubstr("failures=\"1\""));
  EXPECT_THAT(read("out/summary.md"), HasSubstr("```cil"));
  EXPECT_THAT(shell("cilfuzz report absent"), is_refused(2, "absent"));
}

TEST_F(Folders, ThePerChangeScriptFailsOnlyOnANewFinding) {
  const std::string script = in_checkout("ci/per-change") +
                             " --cilfuzz \"$(command -v cilfuzz)\" --runs 12 --regressions " +
                             in_checkout("corpus/seeds");
  const std::string faulty = script + " --engine jit:fault/wrong-instruction";
  EXPECT_EQ(shell(faulty + " --seed 1 --out first").exit_code, 1);
  EXPECT_EQ(shell(faulty + " --seed 5000 --out second --known first").exit_code, 0);
  EXPECT_EQ(shell("GITHUB_STEP_SUMMARY=job.md " + script + " --seed 1 --out clean").exit_code, 0);
  EXPECT_THAT(read("job.md"), HasSubstr("No new findings"));
  EXPECT_EQ(shell(script + " --engine nonsense --out bad").exit_code, 2);
}

TEST_F(Folders, AnEngineInAProgramOfItsOwnGetsEveryCommand) {
  EXPECT_EQ(shell("example-fuzzer fuzz --seed 1 --runs 5").exit_code, 0);
  EXPECT_THAT(shell("example-fuzzer fuzz --engine example:broken --seed 1 --runs 2 --size 200"),
              ends_with_code(1, HasSubstr("example wrong-code in peephole (")));
  EXPECT_EQ(shell("example-fuzzer diff cilfuzz-out/findings --engine example:broken,debug").exit_code, 0);
  EXPECT_THAT(shell("example-fuzzer fuzz --engine example:fast"), is_refused(2, "no option 'fast'"));
  EXPECT_THAT(shell("ldd \"$(command -v example-fuzzer)\"").output,
              AllOf(HasSubstr("libc."), Not(HasSubstr("unicorn"))));
}

TEST_F(Folders, TheCompletionAndTheManPageKnowEachCommand) {
  write("try",
        "source <(cilfuzz --bash-completion); COMP_WORDS=(\"$@\"); COMP_CWORD=$(($# - 1)); _cilfuzz; echo "
        "\"${COMPREPLY[*]}\"");
  EXPECT_EQ(shell("bash try cilfuzz re").output, "reduce replay report\n");
  EXPECT_EQ(shell("bash try cilfuzz fuzz --sh").output, "--shard\n");
  EXPECT_EQ(shell("bash try cilfuzz run --engine co").output, "coreclr\n");
  EXPECT_THAT(shell("cilfuzz --man").output,
              AllOf(HasSubstr(".SS \\&merge DIR"), HasSubstr(".B \\&\\-\\-shard I/N")));
}

}  // namespace
}  // namespace cilfuzz::cli
