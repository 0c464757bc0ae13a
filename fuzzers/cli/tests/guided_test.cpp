// Campaigns that trace a runtime, and those that rewrite a user's own programs.
#include "fuzzers/cli/tests/session.hpp"
#include "oracles/compare/tests/programs.hpp"

namespace cilfuzz::cli {
namespace {

using namespace compare::programs;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kSmall = " --size 200 --features branches,loops --seed 1 --json";

class Guided : public Session {
 protected:
  void SetUp() override {
    std::string mono = shell("realpath $(command -v mono)").output;
    mono.pop_back();
    write("traced.json", R"({"kind": "cmd", "command": "mono {}", "trace": [")" + mono + R"("]})");
  }

  /// Fuzzes until the checkpoint has some text. Returns the summary.
  std::string fuzz_until(const std::string& text, const std::string& flags) const {
    return shell("cilfuzz fuzz --engine @traced.json --time 10m --out out " + flags + kSmall + " & " +
                 "while kill -0 $! && ! grep -qs '" + text + "' out/campaigns/*.json; do sleep 0.1; done; " +
                 "kill $!; wait")
        .output;
  }

  static int number_at(const std::string& summary, const std::string& pointer) {
    return std::stoi(json_at(summary, pointer));
  }
};

TEST_F(Guided, WithRunsCountsBlocksAndKeepsNoCorpus) {
  const Transcript campaign = shell(std::string("cilfuzz fuzz --engine mono --runs 5 --out out") + kSmall);
  ASSERT_EQ(campaign.exit_code, 0) << campaign.errors;
  EXPECT_GT(number_at(campaign.output, "/blocks_reached"), 5000);
  EXPECT_LT(number_at(campaign.output, "/blocks_reached"),
            number_at(campaign.output, "/traced_binaries/0/blocks") / 2);
  EXPECT_THAT(
      json_at(campaign.output, "/traced_binaries/0/functions_never_entered"),
      AllOf(HasSubstr("\"mono_debugger_agent_register_transport\""), Not(HasSubstr("\"mono_main\""))));
  EXPECT_EQ(json_at(campaign.output, "/programs_by_source"), R"({"fresh":5})");
  EXPECT_THAT(files(), Not(HasSubstr("corpus")));

  EXPECT_EQ(shell("cilfuzz report out").exit_code, 0);
  EXPECT_THAT(read("out/report.html"), HasSubstr("Blocks"));
}

TEST_F(Guided, KeepsACorpusThatMergesAndThatTheNextCampaignRuns) {
  const std::string first = fuzz_until("\"sibling\"", "");
  EXPECT_GT(number_at(first, "/corpus_programs"), 0);
  const std::string kept = shell("ls out/corpus/*").output;
  EXPECT_EQ(shell("cilfuzz diff out/corpus/*/*.exe --engine jit").exit_code, 0);

  shell("cilfuzz merge out --out all; rm -r out");
  EXPECT_EQ(shell("ls all/corpus/*").output, kept);
  EXPECT_GT(number_at(fuzz_until("\"stored\"", "--corpus all/corpus"), "/programs_by_source/stored"), 0);
}

TEST_F(Guided, KeepsAFailureWhoseTriageWasCutShort) {
  const std::string seed = std::to_string(number_at(fuzz_until("\"sibling\"", ""), "/programs") + 5);
  shell("mkdir -p out/pending");
  write("out/pending/" + seed + "-0123abcd.il", with_main(kPrint42));
  const std::string resumed = fuzz_until("\"stored\"", "");
  EXPECT_EQ(json_at(resumed, "/resumed"), "true");
  EXPECT_EQ(read(json_at(resumed, "/pending/0")), with_main(kPrint42));
}

TEST_F(Guided, AimsAtTheFunctionsThatAPatchTouches) {
  write("a.patch",
        "--- a/driver.c\r\n+++ b/driver.c\r\n@@ -9,1 +9,1 @@ mono_main (int argc, char* argv[])\r\n"
        "-\tint i;\r\n+\tlong i;\r\n");
  const std::string summary = fuzz_until("\"aimed_blocks_reached\": [1-9]", "--aim a.patch");
  EXPECT_GT(number_at(summary, "/aimed_blocks_reached"), 0);
  EXPECT_LT(number_at(summary, "/aimed_blocks_reached"), number_at(summary, "/aimed_blocks"));
}

TEST_F(Guided, RefusesAnAimThatItCannotFollow) {
  EXPECT_THAT(shell("cilfuzz fuzz --engine @traced.json --aim no_such_function"),
              is_refused(2, "no_such_function"));
  EXPECT_THAT(shell("cilfuzz fuzz --engine @traced.json --aim mono_main --runs 1"), is_refused(2, "--runs"));
  EXPECT_THAT(shell("cilfuzz fuzz --aim mono_main"), is_refused(2, "trace"));
}

TEST_F(Guided, FuzzesARuntimeThatCannotBeTracedAsAnyOther) {
  write("script.json", R"({"kind": "cmd", "command": "mono {}", "trace": ["script.json"]})");
  const Transcript campaign = shell(std::string("cilfuzz fuzz --engine @script.json --runs 2") + kSmall);
  EXPECT_EQ(campaign.exit_code, 0) << campaign.errors;
  EXPECT_EQ(json_at(campaign.output, "/traced_binaries"), "[]");
}

TEST_F(Guided, FindsABugByRewritingTheUsersProgramsAndTheFindingStandsAlone) {
  // Its quotient is folded until a rewrite hides the dividend.
  shell("mkdir suite");
  write("suite/divide.il", with_main("ldc.i8 -7 ldc.i8 8 div"
                                     " call void [mscorlib]System.Console::WriteLine(int64) ldc.i4.0 ret"));
  write("suite/broken.il", "not IL");
  const std::string engine = " --engine jit:fault/division-rounds-down";
  ASSERT_EQ(shell("cilfuzz diff suite/divide.il" + engine).exit_code, 0);

  const Transcript campaign =
      shell("cilfuzz fuzz --suite suite --features branches --size 50 --seed 1 --runs 300 --json --out out" +
            engine);
  EXPECT_EQ(campaign.exit_code, 1) << campaign.output;
  EXPECT_THAT(campaign.errors, HasSubstr("skipped suite/broken.il"));
  EXPECT_EQ(json_at(campaign.output, "/inconclusive"), "0");
  EXPECT_EQ(shell("rm -r suite; cilfuzz replay out").exit_code, 1);
}

TEST_F(Guided, RefusesASuiteWithNoProgram) {
  EXPECT_THAT(shell("mkdir suite; cilfuzz fuzz --suite suite"), is_refused(2, "no program"));
}

}  // namespace
}  // namespace cilfuzz::cli
