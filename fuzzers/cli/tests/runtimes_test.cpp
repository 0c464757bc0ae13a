// The engines `mono` and `coreclr`, on the runtimes that are installed.
#include <filesystem>

#include "fuzzers/cli/tests/session.hpp"
#include "oracles/compare/tests/programs.hpp"

namespace cilfuzz::cli {
namespace {

using namespace compare::programs;
using testing::AllOf;
using testing::HasSubstr;

constexpr const char* kDotnet = R"("${DOTNET_ROOT:+$DOTNET_ROOT/}dotnet")";

std::string in_corpus(const std::string& name) {
  return "'" + std::filesystem::absolute("corpus/" + name).string() + "'";
}

class Runtimes : public Session {
 protected:
  bool has_dotnet() const { return shell(std::string("command -v ") + kDotnet).exit_code == 0; }
};

class EachRuntime : public Runtimes, public testing::WithParamInterface<const char*> {
 protected:
  void SetUp() override {
    if (engine_.find("coreclr") != std::string::npos && !has_dotnet())
      GTEST_SKIP() << "there is no dotnet on PATH or in DOTNET_ROOT";
  }

  std::string engine_ = std::string(" --engine ") + GetParam();
};

TEST_P(EachRuntime, RunsAProgramWithItsArgumentsLibrariesAndMethods) {
  write("library.il", kLibrary);
  write("main.il",
        ".assembly extern library {}\n" +
            with_main("ldarg.0 ldc.i4.0 ldelem.ref call void [mscorlib]System.Console::WriteLine(string)"
                      " call int32 [library]Maths::Answer() ret",
                      ".method private static float64 Half() { ldc.r8 0.5 ret }"));
  EXPECT_THAT(shell("cilfuzz run main.il" + engine_ + " -- 'a b'"), ends_with_code(42, "a b\n"));
  EXPECT_THAT(shell("cilfuzz run main.il --method Program::Half" + engine_), ends_with_code(0, "0.5\n"));
  EXPECT_THAT(shell("cilfuzz run main.il --method Program::Absent" + engine_),
              is_refused(125, "no static method"));
  EXPECT_EQ(shell("cilfuzz run main.il" + engine_).exit_code, 134);
  write("loop.il", with_main(kLoopForever));
  EXPECT_THAT(shell("cilfuzz run loop.il --timeout 1s" + engine_), is_refused(125, "still running"));
}

TEST_P(EachRuntime, AgreesOnEachWayToEnd) {
  write("throws.il", with_main(kDivideByZero));
  write("large.il", with_main("ldc.i4 1000 ret"));
  write("exits.il", with_main("ldc.i4 139 call void [mscorlib]System.Environment::Exit(int32) ldc.i4.0 ret"));
  write("text.il",
        with_main("ldstr \"\xC3\xA9\" call void [mscorlib]System.Console::WriteLine(string) ldc.i4.0 ret"));
  EXPECT_THAT(shell("LC_ALL=C cilfuzz diff ." + engine_), ends_with_code(0, HasSubstr("4 files: agrees 4")));
}

TEST_P(EachRuntime, GetsThroughACampaignInOneProcessAndCountsItsTime) {
  const Transcript campaign = shell(
      "mkdir tmp; TMPDIR=$PWD/tmp cilfuzz fuzz --seed 1 --runs 30 --size 300 --features branches,loops "
      "--json --engine jit:native" +
      engine_);
  EXPECT_EQ(campaign.exit_code, 0) << campaign.output;
  EXPECT_EQ(json_at(campaign.output, "/inconclusive"), "0");
  EXPECT_THAT(json_at(campaign.output, "/engine_versions/1"),
              testing::ContainsRegex("^(Mono|.NET) [0-9]+[.][0-9]"));
  EXPECT_EQ(shell("ls -A tmp").output, "");
}

INSTANTIATE_TEST_SUITE_P(, EachRuntime, testing::Values("mono", "mono:interp", "coreclr", "coreclr:minopts"));

TEST_F(Runtimes, KeepALostCheckOfAStoresTypeApartFromOtherBugsOfThatStore) {
  const std::string files = in_corpus("findings/coreclr-grid-of-arrays-store.il") + " " +
                            in_corpus("findings/variants/coreclr-grid-store-checks-null-early.call.il");
  const std::string engine = " --engine coreclr:fullopts";
  if (shell("cilfuzz diff " + files + engine + " | grep -c DIFFERS").output != "2\n")
    GTEST_SKIP() << "this needs a .NET that has both bugs";
  EXPECT_EQ(json_at(shell("cilfuzz triage --json " + files + engine).output, "/findings"), "2");
}

TEST_F(Runtimes, SayHowToInstallThem) {
  write("a.il", with_main(kPrint42));
  const std::string bare =
      "DOTNET_ROOT= PATH=$(dirname \"$(command -v cilfuzz)\") cilfuzz diff a.il --engine ";
  EXPECT_THAT(shell(bare + "mono"), is_refused(2, "apt-get install mono-devel"));
  EXPECT_THAT(shell(bare + "coreclr"), is_refused(2, "install .NET"));
  EXPECT_THAT(shell("cilfuzz diff a.il --engine mono=/absent/mono"),
              is_refused(2, "no mono at /absent/mono"));
  EXPECT_THAT(shell("cilfuzz diff a.il --engine mono=/bin/false"), is_refused(2, "does not work"));
  EXPECT_THAT(shell("cilfuzz diff a.il --engine mono:fast"), is_refused(2, "unknown mono option 'fast'"));
}

TEST_F(Runtimes, AreOptimisedWhateverTheEnvironmentSays) {
  if (!has_dotnet()) GTEST_SKIP() << "there is no dotnet on PATH or in DOTNET_ROOT";
  // The optimiser of each release up to .NET 10 gets this wrong.
  const std::string diff =
      "cilfuzz diff --engine coreclr " + in_corpus("findings/coreclr-hoist-over-store.il");
  EXPECT_EQ(shell("DOTNET_TieredCompilation=1 COMPlus_JITMinOpts=1 " + diff).output, shell(diff).output);
}

TEST_F(Runtimes, CountACampaignsProgramsByMode) {
  const std::string campaign =
      "cilfuzz fuzz --engine mono --no-avoid --features none --size 20 --seed 1 --runs 20";
  EXPECT_THAT(shell(campaign).output, testing::ContainsRegex("modes +default [0-9]+, [a-z-]+ [0-9]+"));
  EXPECT_EQ(json_at(shell(campaign + " --no-vary --json").output, "/programs_by_mode"), R"({"default":20})");
  if (!has_dotnet()) return;
  EXPECT_THAT(
      shell("cilfuzz fuzz --engine coreclr --no-avoid --features none --size 20 --seed 1 --runs 60").output,
      testing::ContainsRegex("modes .*fullopts [0-9]+.*pgo [0-9]+"));
}

TEST_F(Runtimes, LoadProgramsThatHaveBothThreadStaticsAndMappedData) {
  if (!has_dotnet()) GTEST_SKIP() << "there is no dotnet on PATH or in DOTNET_ROOT";
  const Transcript campaign = shell(
      "cilfuzz fuzz --engine coreclr:minopts --features thread-statics,spans --size 100 --seed 1 --runs 30");
  EXPECT_EQ(campaign.exit_code, 0) << campaign.output;
}

/// `dotnet` stands for a runtime that is wrong only with a profile, and `twin` for another build of it.
class WrongWithAProfile : public Runtimes {
 protected:
  void SetUp() override {
    if (!has_dotnet()) GTEST_SKIP() << "there is no dotnet on PATH or in DOTNET_ROOT";
    write_runtime("dotnet", "echo wrong");
    write_runtime("twin", "echo wrong");
    write("a.il", with_main(kPrint42));
  }

  void write_runtime(const std::string& name, const std::string& with_a_profile) {
    write(name,
          "#!/bin/sh\n[ \"$DOTNET_TieredPGO\" = 1 ] && " + with_a_profile + "\nexec " + kDotnet + " \"$@\"");
    shell("chmod +x " + name);
  }
};

TEST_F(WrongWithAProfile, IsNoRegressionFromABaselineThatIsToo) {
  const std::string baseline = " --baseline coreclr=./twin";
  EXPECT_EQ(shell("cilfuzz diff a.il --engine coreclr=./dotnet" + baseline).exit_code, 0);
  EXPECT_EQ(shell("cilfuzz diff a.il --engine coreclr:pgo=./dotnet" + baseline).exit_code, 1)
      << "two modes are compared";
}

TEST_F(WrongWithAProfile, DoesNotAgreeIfThatModeGivesNoVerdict) {
  write_runtime("stalls", "sleep 20");
  EXPECT_THAT(shell("cilfuzz diff a.il --timeout 3s --engine coreclr=./stalls"),
              ends_with_code(3, HasSubstr("coreclr:pgo")));
}

TEST_F(WrongWithAProfile, IsAskedAndReplayedInThatMode) {
  ASSERT_EQ(
      shell("cilfuzz triage a.il --engine coreclr:pgo=./dotnet --also coreclr=./twin --out out").exit_code,
      1);
  EXPECT_THAT(shell("grep -h '^- .* on:' out/findings/*/report.md").output,
              testing::MatchesRegex("- Fails on: .NET [0-9.]+ with pgo; .NET [0-9.]+\n"));
  EXPECT_THAT(shell("cilfuzz replay out --engine coreclr=./twin"),
              ends_with_code(1, HasSubstr("coreclr:pgo=./twin")));
  shell(
      "sed -i 's/coreclr:pgo/coreclr:later/; s/\"mode\": \"pgo\"/\"mode\": \"later\"/' "
      "out/findings/*/finding.json");
  EXPECT_THAT(shell("cilfuzz replay out --engine coreclr"),
              ends_with_code(3, HasSubstr("unknown coreclr option 'later'")));
}

TEST_F(Runtimes, GiveCommandsThatShowABugOfDotnetWithoutCilfuzz) {
  if (shell(std::string(kDotnet) + " --list-sdks | grep -q ^10").exit_code != 0)
    GTEST_SKIP() << "there is no .NET SDK 10";
  if (shell("cilfuzz triage " + in_corpus("findings/coreclr-negated-quotient.il") +
            " --engine coreclr --out out")
          .exit_code != 1)
    GTEST_SKIP() << "there is no .NET with that bug";
  shell(
      "mv out/findings/* found; awk '/^```./ { file = \"block\" ++n; next } /^```/ { file = \"\" } "
      "file { print > file }' found/report.md; mv block1 repro.cs");
  EXPECT_THAT(shell("PATH=$DOTNET_ROOT:$PATH DOTNET_CLI_HOME=$PWD DOTNET_CLI_TELEMETRY_OPTOUT=1 "
                    "MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false sh block2")
                  .output,
              testing::EndsWith("\n" + json_at(read("found/finding.json"), "/actual/output")));
}

TEST_F(WrongWithAProfile, IsNamedByItsMode) {
  const std::string diff = "cilfuzz diff a.il --engine coreclr";
  EXPECT_THAT(shell(diff + "=./dotnet"), ends_with_code(1, HasSubstr("coreclr:pgo=./dotnet DIFFERS")));
  EXPECT_THAT(shell(diff + ":fullopts=./dotnet"), ends_with_code(0, HasSubstr("agrees")));
  EXPECT_THAT(shell(diff), ends_with_code(0, "a.il: coreclr agrees with interp\n"));
}

TEST_F(Runtimes, StartOnceForManyPrograms) {
  write("mono", "#!/bin/sh\necho >>starts\nexec mono \"$@\"\n");
  EXPECT_EQ(shell("chmod +x mono; cilfuzz fuzz --engine mono=./mono --no-avoid --no-vary --features none "
                  "--seed 1 --runs 50")
                .exit_code,
            0);
  EXPECT_LE(read("starts").size(), 5);
}

TEST_F(Runtimes, BlameOneOfMonosOptimisationsInAReportThatNeedsNoCilfuzz) {
  ASSERT_EQ(shell("cilfuzz triage " + in_corpus("known-bugs/mul-neg-2pow31.il") +
                  " --engine mono --engine mono:interp --out out")
                .exit_code,
            1);
  ASSERT_EQ(shell("mv out/findings/mono-wrong-code-* found").exit_code, 0);
  const std::string finding = read("found/finding.json");
  EXPECT_NE(json_at(finding, "/pass"), "null");
  EXPECT_EQ(json_at(finding, "/agreement"), R"([["interp","mono:interp"],["mono"]])");
  // After the IL, one block shows the bug, and the next does without the optimisation.
  ASSERT_EQ(shell("sed -n '/^```cil/,$p' found/report.md | awk '/^```./ { file = \"block\" ++n; next } "
                  "/^```/ { file = \"\" } "
                  "file { print > file }'; mv block1 repro.il")
                .exit_code,
            0);
  EXPECT_THAT(shell("sh block2 | tail -n 1").output, json_at(finding, "/actual/output"));
  EXPECT_EQ(shell("sh block3").output, read("found/repro.expected"));
}

TEST_F(Runtimes, SteerClearOfKnownBugsUnlessToldNotTo) {
  const std::string campaign = "cilfuzz fuzz --engine mono --seed 1 --runs 12 --size 500 --json";
  const Transcript avoiding = shell(campaign);
  EXPECT_EQ(avoiding.exit_code, 0);
  // A seed may meet a rare bug. Without avoidance, most meet a frequent one.
  EXPECT_LE(std::stoi(json_at(avoiding.output, "/failing_programs")), 1);
  EXPECT_THAT(json_at(avoiding.output, "/known_bugs"), HasSubstr("mono-truncating-returns"));
  const Transcript named = shell(campaign + " --features truncating-returns,calls");
  EXPECT_EQ(named.exit_code, 0);
  EXPECT_EQ(json_at(named.output, "/finding_groups/0/id"), "mono-truncating-returns");
  EXPECT_THAT(shell(campaign + " --features truncating-returns,calls --no-avoid"),
              ends_with_code(1, HasSubstr("truncating-returns)")));
}

TEST_F(Runtimes, TellTwoLateNullChecksOfDotnetApart) {
  const auto triage = [&](const std::string& bug, const std::string& options) {
    return shell("cilfuzz triage " + in_corpus("findings/coreclr-" + bug + "-checks-null-late.il") +
                 " --engine coreclr " + options)
        .exit_code;
  };
  if (!has_dotnet() || triage("update", "--out old") != 1) GTEST_SKIP() << "there is no .NET with that bug";
  EXPECT_EQ(triage("update", "--known old"), 0);
  EXPECT_EQ(triage("ref-store", "--known old"), 1);
}

TEST_F(Runtimes, ReduceWithoutSlidingToAMoreFrequentBug) {
  // Without its conversion, Narrow() would be wrong on Mono too.
  write("two.il",
        with_main(
            "ldc.i4 300 call int8 Program::Narrow(int32) call void [mscorlib]System.Console::WriteLine(int32)"
            " ldc.i8 4 call int64 Program::Scale(int64) call void [mscorlib]System.Console::WriteLine(int64) "
            "ldc.i4.0 ret",
            ".method static int8 Narrow(int32) noinlining { ldarg.0 conv.i1 ret }"
            ".method static int64 Scale(int64) noinlining { ldarg.0 ldc.i8 -2147483648 mul ret }"));
  ASSERT_EQ(shell("cilfuzz reduce two.il --engine mono --reference mono:interp -o small.il").exit_code, 0);
  EXPECT_THAT(read("small.il"), AllOf(HasSubstr("mul"), testing::Not(HasSubstr("int8"))));
}

TEST_F(Runtimes, WorkUnderCorerunAndTakeACheckedJitsAssertionAsTheSignature) {
  if (!has_dotnet()) GTEST_SKIP() << "there is no dotnet on PATH or in DOTNET_ROOT";
  write(
      "config.json",
      R"({"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "3.0.0"}, "rollForward": "Major"}})");
  write("corerun", std::string(R"sh(#!/bin/sh
    if [ "$DOTNET_JitStress" = 2 ] && cilfuzz disasm "$1" | grep -q Program && cilfuzz disasm "$1" | grep -qw mul; then
      echo "Assert failure(PID $$ [0x1], Thread: 1 [0x1]): Assertion failed 'ok' in 'Program:Main()' during 'Morph' (IL size 9)" >&2
      kill -ABRT $$
    fi
    exec )sh") + kDotnet +
                       R"( exec --runtimeconfig "${0%/*}/config.json" "$@")");
  write("checked.json",
        R"({"kind": "coreclr", "host": "./corerun", "environment": {"DOTNET_JitStress": 2}, "batch": 1})");
  write("a.il", with_main("ldc.i4.8 ldc.i4.2 mul ret"));
  EXPECT_EQ(
      shell("chmod +x corerun; cilfuzz fuzz --engine coreclr=./corerun --features none --runs 3").exit_code,
      0);
  EXPECT_EQ(shell("cilfuzz triage a.il --engine @checked.json --out out").exit_code, 1);
  const std::string finding = read("out/findings/coreclr-assertion/finding.json");
  EXPECT_EQ(json_at(finding, "/signature"), "coreclr assertion: Assertion failed 'ok' during 'Morph' (mul)");
  EXPECT_THAT(json_at(finding, "/engine_version"), testing::ContainsRegex("^.NET [0-9].*, under corerun"));
}

}  // namespace
}  // namespace cilfuzz::cli
