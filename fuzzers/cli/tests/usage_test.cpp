// Help, and every way of asking for something that cannot be done.
#include <fmt/core.h>

#include "fuzzers/cli/tests/session.hpp"
#include "fuzzers/cli/values.hpp"
#include "oracles/compare/tests/programs.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

namespace programs = compare::programs;
using testing::HasSubstr;

using Usage = Session;

TEST(Values, DurationsTakeUnits) {
  EXPECT_EQ(parse_duration("--time", "90").count(), 90);
  EXPECT_EQ(parse_duration("--time", "1.5m").count(), 90);
  EXPECT_EQ(parse_duration("--time", "1d1h30m500ms").count(), 91800.5);
  for (const char* text : {"", "0", "0s", "-1", "s", "1x", "1m30", "1..2s", "1e3", "inf", "1 s"}) {
    EXPECT_THROW(parse_duration("--time", text), BadInput) << text;
  }
}

TEST(Values, NumbersAreWholeAndInRange) {
  EXPECT_EQ(parse_number("--seed", "18446744073709551615"), UINT64_MAX);
  EXPECT_EQ(parse_number("--seed", "0x1f"), 31);
  for (const char* text : {"", "-1", "+1", "1.0", "0x", "12a", "18446744073709551616"}) {
    EXPECT_THROW(parse_number("--seed", text), BadInput) << text;
  }
}

TEST(Values, ShardsCountFromOne) {
  EXPECT_EQ(parse_shard("--shard", "4/4").index, 4);
  for (const char* text : {"0/4", "5/4", "1", "1/", "1/0", "1/2/3"}) {
    EXPECT_THROW(parse_shard("--shard", text), BadInput) << text;
  }
}

TEST_F(Usage, EveryCommandHasHelpWithExamplesThatFitsATerminal) {
  const Transcript general = shell("cilfuzz --help");
  std::string all = general.output;
  for (const std::string command : {"run", "diff", "gen", "fuzz", "reduce", "triage", "replay", "asm",
                                    "disasm", "merge", "report", "aot", "verify", "inspect", "selftest"}) {
    EXPECT_THAT(general, ends_with_code(0, HasSubstr("\n  " + command + " ")));
    const Transcript help = shell("cilfuzz " + command + " --help");
    EXPECT_THAT(help, ends_with_code(0, HasSubstr("Examples:\n  cilfuzz " + command + " ")));
    EXPECT_EQ(shell("cilfuzz help " + command).output, help.output);
    all += help.output;
  }
  for (const std::string_view line : split(all, '\n')) EXPECT_LE(line.size(), 80) << line;
}

TEST_F(Usage, WithNoCommandHelpIsAnError) {
  const Transcript bare = shell("cilfuzz");
  EXPECT_THAT(bare, ends_with_code(2, ""));
  EXPECT_THAT(bare.errors, HasSubstr("Usage:"));
  EXPECT_THAT(shell("cilfuzz --version"), ends_with_code(0, testing::MatchesRegex("cilfuzz [0-9.]+\n")));
}

TEST_F(Usage, BadUsageGetsOneLineAndWritesNothing) {
  write("p.il", programs::with_main(programs::kPrint42));
  const std::vector<std::pair<std::string, std::string>> cases{
      {"fuz", "unknown command 'fuz'"},
      {"diff", "FILE is missing"},
      {"diff ''", "FILE is empty"},
      {"diff p.il --bogus", "unknown option '--bogus'"},
      {"diff p.il --engine", "--engine needs a value"},
      {"diff p.il --engine llvm", "unknown engine 'llvm'"},
      {"diff p.il --engine 'a\nb'", "unknown engine 'a\\nb'"},
      {"diff p.il --json=1", "--json takes no value"},
      {"verify p.il q.il", "unexpected argument 'q.il'"},
      {"asm p.il", "-o FILE is missing"},
      {"asm p.il -o ./p.il", "would overwrite the input"},
      {"gen", "--seed N is missing"},
      {"gen --seed 1 --seed 2", "more than once"},
      {"gen --seed x -o q.il", "--seed: 'x'"},
      {"gen --seed 1 --size 0", "--size: '0'"},
      {"gen --seed 1 --avoid magic", "unknown feature 'magic'"},
      {"gen --seed 1 -o nowhere/q.il", "nowhere/q.il: cannot write"},
      {"fuzz --engine interp --time soon", "--time: 'soon'"},
      {"fuzz --engine interp --jobs 0", "--jobs: '0'"},
      {"fuzz --engine interp --known nowhere", "nowhere: cannot read"},
      {"reduce p.il", "-o FILE is missing"},
      {"reduce p.il -o ./p.il", "would overwrite the input"},
      {"reduce p.il -o q.il", "nothing to reduce: jit agrees with interp"},
      {"reduce p.il -o q.il --test 'false {}'", "nothing to reduce: the test must exit with 0"},
      {"reduce p.il -o q.il --test 'true {}' --engine jit", "either --engine or --test"},
      {"replay p.il", "p.il: not a finding"},
      {"replay .", "holds no finding.json"},
      {"fuzz --engine interp --out p.il", "p.il: cannot make the folder"},
      {"inspect p.il", "either --class NAME or --method"},
      {"inspect p.il --class Missing", "no class 'Missing'"},
      {"selftest --engine interp", "has no planted faults"},
      {"selftest magic", "unknown fault 'magic'"},
  };
  for (const auto& [words, cause] : cases)
    EXPECT_THAT(shell("cilfuzz " + words), is_refused(2, cause)) << words;
  EXPECT_EQ(shell("ls -A").output, ".output\np.il\n");
}

TEST_F(Usage, EveryCommandNamesWhatIsWrongWithAFile) {
  write("empty", "");
  write("syntax", programs::with_main("  ldc.i4 ret"));
  write("invalid", programs::with_main(programs::kStackUnderflow));
  ASSERT_EQ(shell("cilfuzz gen --seed 1 --size 1 -o p.exe && head -c 700 p.exe >cut && cp /bin/sh native")
                .exit_code,
            0);
  const std::string before = files();
  const std::vector<std::pair<std::string, std::string>> cases{
      {"missing", "missing: cannot read"},
      {"empty", "empty: the file is empty"},
      {"cut", "cut: the file is truncated"},
      {"native", "native: the file is neither"},
      {"syntax", "syntax:5:10: expected an integer"},
      {"invalid", "invalid:5:1: invalid IL: Program::Main IL_0000"},
  };
  for (const auto& [file, cause] : cases) {
    EXPECT_THAT(shell("cilfuzz run --engine interp " + file), is_refused(125, cause));
    for (const std::string command :
         {"diff --engine interp", "verify", "asm -o q.exe", "inspect --class Program"}) {
      EXPECT_THAT(shell(fmt::format("cilfuzz {} {}", command, file)), is_refused(2, cause)) << command;
    }
    if (file != "invalid") {
      EXPECT_THAT(shell("cilfuzz disasm -o q.il " + file), is_refused(2, cause));
    }
  }
  EXPECT_EQ(files(), before);
}

TEST_F(Usage, AFailedWriteLeavesTheOldFile) {
  write("p.il", "old");
  EXPECT_THAT(shell("ulimit -f 1; cilfuzz gen --seed 1 -o p.il"), is_refused(2, "p.il: cannot write"));
  EXPECT_EQ(read("p.il"), "old");
  EXPECT_EQ(files(), "p.il\n");
  EXPECT_THAT(shell("cilfuzz gen --seed 1 >/dev/full"), is_refused(2, "cannot write to standard output"));
}

}  // namespace
}  // namespace cilfuzz::cli
