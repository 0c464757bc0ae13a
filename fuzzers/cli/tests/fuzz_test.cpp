// Campaigns in which nothing fails, as a script and a person see them.
#include <csignal>

#include "fuzzers/cli/tests/session.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using FuzzCommand = Session;

constexpr const char* kLongCampaign =
    "exec cilfuzz fuzz --engine interp --seed 1 --size 100 --time 1h --jobs 2";

TEST_F(FuzzCommand, EndsWithASummary) {
  const Transcript fuzz = shell("cilfuzz fuzz --engine interp --seed 3 --runs 10 --size 100");
  EXPECT_THAT(fuzz, ends_with_code(0, HasSubstr("No findings in 10 programs.")));
  EXPECT_THAT(fuzz.errors, StartsWith("fuzzing interp from seed 3, 10 seeds, 1 job\n"));
  EXPECT_THAT(files(),
              testing::MatchesRegex("cilfuzz-out/.lock\ncilfuzz-out/campaigns/3-[0-9a-f]{8}.json\n"));
}

TEST_F(FuzzCommand, PrintsOneJsonObject) {
  const std::string json =
      shell("cilfuzz fuzz --engine interp --seed 0 --runs 9 --shard 1/2 --size 100 --json").output;
  const auto number = [&](const std::string& key) { return std::stod(json_at(json, "/" + key)); };
  EXPECT_EQ(number("programs"), 5);
  EXPECT_EQ(number("findings"), 0);
  EXPECT_EQ(number("inconclusive"), 0);
  EXPECT_GE(number("il_generated"), number("il_executed"));
  EXPECT_GT(number("il_executed"), number("opcodes_executed"));
  EXPECT_GT(number("opcodes_executed"), 0);
  EXPECT_GT(number("cpu_seconds"), 0);
}

TEST_F(FuzzCommand, PrintsTheSeedThatItChose) {
  const Transcript fuzz = shell("cilfuzz fuzz --engine interp --runs 1 --size 1 --json");
  EXPECT_THAT(fuzz.errors, HasSubstr("from seed " + json_at(fuzz.output, "/seed") + ","));
}

TEST_F(FuzzCommand, StopsAtASignalAndStillReports) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    Running fuzz(folder_, std::string(kLongCampaign) + " --json");
    fuzz.wait_for("fuzzing");
    fuzz.signal_group(signal);
    const Transcript stopped = fuzz.finish();
    EXPECT_EQ(stopped.exit_code, 3);
    EXPECT_EQ(json_at(stopped.output, "/interrupted"), "true");
  }
}

TEST_F(FuzzCommand, LeavesNoWorkerWhenItIsKilled) {
  Running fuzz(folder_, kLongCampaign);
  fuzz.wait_for("fuzzing");
  fuzz.signal_leader(SIGKILL);
  EXPECT_EQ(fuzz.finish().exit_code, 128 + SIGKILL);
}

TEST_F(FuzzCommand, WritesPlainLinesToALog) {
  Running fuzz(folder_, kLongCampaign);
  fuzz.wait_for("inconclusive\n");
  fuzz.signal_group(SIGINT);
  const Transcript stopped = fuzz.finish();
  EXPECT_THAT(stopped.errors, testing::ContainsRegex("jobs\n\\[0:[0-9]+/1:00:00\\] [0-9,]+ program"));
  EXPECT_EQ(stopped.errors.find_first_of("\r\x1b"), std::string::npos);
  EXPECT_THAT(stopped.output, HasSubstr("Interrupted. No findings"));
}

TEST_F(FuzzCommand, RewritesOneLineOnATerminal) {
  constexpr std::string_view kErase = "\x1b[K";
  Running fuzz(folder_, kLongCampaign, Running::Errors::ToTerminal);
  fuzz.wait_for("[0:00/1:00:00] 0 programs");
  fuzz.signal_group(SIGINT);
  const std::string shown = fuzz.finish().errors;
  const std::string updates = shown.substr(shown.find('\n') + 1);
  EXPECT_THAT(updates, Not(HasSubstr("\n")));
  EXPECT_TRUE(updates.ends_with(kErase));
  for (const std::string_view update : split(updates, '\r')) {
    EXPECT_LT(update.size(), kErase.size() + Running::kTerminalWidth) << "it would wrap";
  }
}

}  // namespace
}  // namespace cilfuzz::cli
