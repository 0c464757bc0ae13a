// Campaigns that are killed, or run out of disk, and are started again.
#include <csignal>

#include "fuzzers/cli/tests/session.hpp"

namespace cilfuzz::cli {
namespace {

using testing::HasSubstr;

constexpr const char* kFuzz =
    "cilfuzz fuzz --engine jit:fault/return-untruncated --no-vary --seed 1 --size 200 --runs 400 --json "
    "--out ";
constexpr const char* kFinding = "out/findings/jit-wrong-code";

class Resume : public Session {
 protected:
  std::string totals_in(const std::string& json) const {
    std::string totals;
    for (const std::string key :
         {"programs", "il_generated", "il_executed", "opcodes_executed", "failing_programs", "findings"})
      totals += key + " " + json_at(json, "/" + key) + "\n";
    return totals;
  }

  /// Every finding is whole, and fails.
  void expect_sound_findings() const {
    EXPECT_EQ(shell("for f in out/findings/*/; do [ ! -e $f ] || ls $f | grep -v ^repro- | paste -s; done | "
                    "sort -u | grep -v "
                    "'^finding.json.original.il.report.md.repro.expected.repro.il$'")
                  .output,
              "");
    EXPECT_EQ(json_at(shell("cilfuzz replay out --json").output, "/fixed"), "0");
  }

  /// Checks it against a campaign that nothing disturbed.
  Transcript finish() const {
    Transcript last = shell(std::string(kFuzz) + "out");
    EXPECT_EQ(last.exit_code, 1);
    EXPECT_EQ(totals_in(last.output), totals_in(shell(std::string(kFuzz) + "undisturbed").output));
    EXPECT_EQ(json_at(read(std::string(kFinding) + "/finding.json"), "/count"),
              json_at(last.output, "/finding_groups/0/programs"));
    EXPECT_EQ(shell("cd out && find . -name '.*' -o -path './pending/*' | sort").output, ".\n./.lock\n");
    expect_sound_findings();
    return last;
  }
};

TEST_F(Resume, KeepsAFindingThatWasReportedBeforeAKill) {
  Running fuzz(folder_, std::string("exec ") + kFuzz + "out --jobs 2");
  fuzz.wait_for("saved in");
  fuzz.signal_leader(SIGKILL);
  ASSERT_EQ(fuzz.finish().exit_code, 128 + SIGKILL);
  EXPECT_THAT(shell(std::string("cilfuzz replay ") + kFinding), ends_with_code(1, HasSubstr("STILL FAILS")));
  EXPECT_THAT(finish().errors, HasSubstr("; resumed at "));
}

TEST_F(Resume, SurvivesKillsAtAnyMoment) {
  for (const std::string delay : {"0.05", "0.13", "0.21", "0.34", "0.55", "0.89", "1.1"}) {
    shell("timeout --signal=KILL " + delay + " " + kFuzz + "out --jobs 2");
    if (shell("test -d out/findings").exit_code == 0) expect_sound_findings();
  }
  finish();
}

TEST_F(Resume, GoesOnOnceAFullDiskHasRoom) {
  // A checkpoint fits in 8 KiB, and a program does not.
  const Transcript cramped = shell(std::string("ulimit -f 16; ") + kFuzz + "out");
  EXPECT_EQ(cramped.exit_code, 2);
  const size_t command = cramped.errors.find("cilfuzz gen");
  ASSERT_THAT(cramped.errors,
              testing::ContainsRegex("cannot write.*the failure that was not saved is shown by"));
  EXPECT_EQ(shell(cramped.errors.substr(command)).exit_code, 1);
  EXPECT_EQ(json_at(finish().output, "/resumed"), "true");
}

TEST_F(Resume, IsRefusedWhileTheSameCampaignRuns) {
  const std::string endless = "cilfuzz fuzz --engine interp --seed 1 --size 100 --time 1h";
  Running fuzz(folder_, "exec " + endless);
  fuzz.wait_for("fuzzing");
  EXPECT_THAT(shell(endless), is_refused(2, "another process is running this very campaign"));
  EXPECT_EQ(shell("cilfuzz fuzz --engine interp --seed 1 --size 100 --runs 1").exit_code, 0)
      << "another may share the folder";
}

}  // namespace
}  // namespace cilfuzz::cli
