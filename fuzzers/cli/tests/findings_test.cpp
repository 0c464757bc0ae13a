// Campaigns against a JIT that is broken on purpose, from the first failure to its replay.
#include "fuzzers/cli/tests/session.hpp"

namespace cilfuzz::cli {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

class Findings : public Session {
 protected:
  /// Checks that the campaign outlives the failures and that the first replays. Gives its finding.json.
  std::string first_finding(const std::string& engine, const std::string& runs = "6") {
    const Transcript fuzz =
        shell("cilfuzz fuzz --engine " + engine + " --seed 1 --size 300 --runs " + runs + " --json");
    EXPECT_EQ(fuzz.exit_code, 1) << fuzz.errors;
    EXPECT_EQ(json_at(fuzz.output, "/programs"), runs);
    std::string finding = read(json_at(fuzz.output, "/finding_groups/0/folder") + "/finding.json");
    EXPECT_THAT(shell(json_at(finding, "/replay")), ends_with_code(1, HasSubstr(json_at(finding, "/kind"))));
    return finding;
  }

  static void expect_a_place_and_a_dump(const std::string& finding, const std::string& cause) {
    EXPECT_THAT(json_at(finding, "/actual/reason"), ContainsRegex(cause + ".* in .*::.* at IL_[0-9a-f]{4}"));
    EXPECT_THAT(json_at(finding, "/actual/report"),
                AllOf(ContainsRegex("rax [0-9a-f]{16}"), HasSubstr("mov ")));
  }
};

TEST_F(Findings, CatchAWrongInstruction) {
  const std::string finding = first_finding("jit:fault/return-untruncated", "40");
  EXPECT_EQ(json_at(finding, "/kind"), "wrong-output");
  EXPECT_NE(json_at(finding, "/first_difference/expected"), json_at(finding, "/first_difference/actual"));
}

TEST_F(Findings, CatchAWildStore) {
  expect_a_place_and_a_dump(first_finding("jit:fault/wild-store"), "write to read-only memory");
}

TEST_F(Findings, CatchAWildStoreOnTheRealProcessor) {
  const std::string finding = first_finding("jit:native,fault/wild-store");
  EXPECT_EQ(json_at(finding, "/kind"), "fault") << "the replay under Unicorn fails alike";
  expect_a_place_and_a_dump(finding, "write to read-only memory");
}

TEST_F(Findings, CatchAnEndlessLoop) {
  const std::string finding = first_finding("jit:fault/endless-loop");
  EXPECT_EQ(json_at(finding, "/kind"), "endless-loop");
  expect_a_place_and_a_dump(finding, "the fuel ran out");
}

TEST_F(Findings, CatchACrashInsideTheJit) {
  EXPECT_THAT(json_at(first_finding("jit:fault/compiler-crash"), "/actual/reason"),
              ContainsRegex("in stage import of .*::"));
}

TEST_F(Findings, CatchAHangInsideTheJit) {
  EXPECT_EQ(json_at(first_finding("jit:fault/compiler-hang", "1"), "/kind"), "hang");
}

TEST_F(Findings, CatchAnAssertionInsideTheJit) {
  EXPECT_EQ(json_at(first_finding("jit:fault/compiler-assertion"), "/kind"), "assertion");
}

TEST_F(Findings, AreNotNewOnceKnown) {
  const std::string fuzz = "cilfuzz fuzz --engine jit:fault/cpu-fault --seed 1 --size 300 --runs 3 --json";
  ASSERT_EQ(shell(fuzz + " --out old").exit_code, 1);
  const Transcript again = shell(fuzz + " --known old");
  EXPECT_EQ(again.exit_code, 0);
  EXPECT_NE(json_at(again.output, "/known_findings"), "0");
}

TEST_F(Findings, AreAbsentFromTheSoundJit) {
  EXPECT_THAT(
      shell(
          "cilfuzz fuzz --engine jit:verify --engine jit:O0,verify --engine jit:native --seed 1 --runs 100"),
      ends_with_code(0, HasSubstr("No findings in 100 programs.")));
}

TEST_F(Findings, AreWhatSelftestCounts) {
  const Transcript selftest =
      shell("cilfuzz selftest wild-store new-slot-overrides --features shifts --runs 3 --json");
  EXPECT_EQ(selftest.exit_code, 3);
  EXPECT_EQ(json_at(selftest.output, "/faults/0/found"), "true");
  EXPECT_EQ(shell(json_at(selftest.output, "/faults/0/detection/replay")).exit_code, 1);
  EXPECT_LE(std::stoi(json_at(selftest.output, "/faults/0/reduced_instructions")), 20);
  EXPECT_EQ(json_at(selftest.output, "/faults/1/found"), "false");
  EXPECT_EQ(json_at(selftest.output, "/faults/1/programs"), "3");
}

TEST_F(Findings, ThatNeedATierAreFoundBySelftestToo) {
  const Transcript selftest = shell("cilfuzz selftest failed-class-unchecked --runs 3000 --json");
  EXPECT_EQ(selftest.exit_code, 0);
  const std::string replay = json_at(selftest.output, "/faults/0/detection/replay");
  EXPECT_THAT(replay, HasSubstr("tiered"));
  EXPECT_EQ(shell(replay).exit_code, 1);
}

}  // namespace
}  // namespace cilfuzz::cli
