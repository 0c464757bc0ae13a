// `probe`, and what campaigns and reductions make of what a runtime lacks. The runtime is cilfuzz's own,
// behind a script that edits each program.
#include <nlohmann/json.hpp>

#include "fuzzers/cli/tests/session.hpp"
#include "oracles/compare/tests/programs.hpp"

namespace cilfuzz::cli {
namespace {

using compare::programs::with_main;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Probing : public Session {
 protected:
  /// `lacks` is a pattern of the opcodes at which it aborts, and `edits` is for sed.
  void write_runtime(const std::string& lacks, const std::string& edits = "") const {
    write("runtime", "sed -E 's/^ *(" + lacks + ")( .*)?$/ldnull throw &/; " + edits +
                         R"(' "$1" >"$1.il"; exec cilfuzz run --engine interp "$1.il")");
  }

  /// With few features, so that it is quick.
  void write_engine_file() const {
    write("e.json", R"({"kind": "cmd", "command": "sh runtime {il}", "features": "shifts,filters,throw"})");
  }

  static std::string status_of(const Transcript& probe, const char* subject, const std::string& name) {
    const nlohmann::json report = nlohmann::json::parse(probe.output);
    for (const nlohmann::json& row : report.at(subject)) {
      if (row.at("name") == name) return row.at("status");
    }
    return "absent";
  }
};

TEST_F(Probing, TellsWhatIsMissingFromWhatIsWrong) {
  write_runtime("ldlen|sizeof|mkrefany", "s/^ *shr$/shr.un/");
  write_engine_file();
  const Transcript probe = shell("cilfuzz probe --engine @e.json -o e.json --out out --time 1h --json");
  ASSERT_EQ(probe.exit_code, 1) << probe.errors;
  EXPECT_EQ(status_of(probe, "opcodes", "shl"), "works");
  EXPECT_EQ(status_of(probe, "opcodes", "shr"), "wrong");
  EXPECT_EQ(status_of(probe, "features", "shifts"), "works");
  EXPECT_EQ(status_of(probe, "members", "GC::Collect"), "works");
  EXPECT_EQ(json_at(read("e.json"), "/lacks"), "ldlen, refanyval, mkrefany, sizeof, refanytype");
  EXPECT_EQ(json_at(read("e.json"), "/rare"), "shr");
  EXPECT_EQ(json_at(read("e.json"), "/features"), "shifts,filters,throw");
  EXPECT_EQ(json_at(probe.output, "/findings"), "1");
  EXPECT_EQ(json_at(probe.output, "/pending"), "[]");
  EXPECT_THAT(shell("cat out/findings/*/repro.il").output, HasSubstr("shr\n"));
  EXPECT_THAT(read("out/conformance.html"), HasSubstr("needs mkrefany"));

  write_runtime("ldlen|mkrefany|not");
  const Transcript later = shell("cilfuzz probe --engine @e.json -o e.json --out out");
  EXPECT_THAT(
      later, ends_with_code(0, AllOf(HasSubstr("  shr: wrong -> works\n  not: works -> not implemented\n"),
                                     HasSubstr("  sizeof: not implemented -> works\n"),
                                     HasSubstr("| not implemented | opcode | `refanyval`, `refanytype` |"))));
}

TEST_F(Probing, LosesNoFileOfTheUsers) {
  write_runtime("jmp");
  write("notes.json", "[1]");
  EXPECT_THAT(shell("cilfuzz probe --engine cmd='sh runtime {il}' -o notes.json"),
              is_refused(2, "no engine file"));
  EXPECT_THAT(shell("cilfuzz probe --engine interp -o new.json"), is_refused(2, "takes no engine file"));
  const std::string own =
      "// mine\n{\"kind\": \"cmd\", \"host\": \"./runtime\", \"arguments\": [\"{il}\"], \"features\": "
      "\"none\"}";
  write("e.json", own);
  ASSERT_EQ(shell("chmod +x runtime; mkdir far; cilfuzz probe --engine @e.json -o far/e.json").exit_code, 0);
  EXPECT_EQ(json_at(read("far/e.json"), "/host"), "./../runtime");
  ASSERT_EQ(shell("cilfuzz probe --engine @e.json -o e.json").exit_code, 0);
  EXPECT_EQ(read("e.json.old"), own);
}

TEST_F(Probing, IsPartOfACampaignOnABareCommand) {
  write_runtime("not|neg");
  const std::string fuzz =
      "cilfuzz fuzz --engine cmd='sh runtime {il}' --avoid objects,exceptions,calls,arrays --seed 1 --size "
      "200";
  const Transcript campaign = shell(fuzz + " --runs 10");
  EXPECT_EQ(campaign.exit_code, 0) << campaign.output;
  EXPECT_THAT(campaign.errors, HasSubstr("not implemented, and so not tested: neg, not"));
  EXPECT_EQ(shell(fuzz + " --runs 2 --no-probe --out other").exit_code, 1);
}

TEST_F(Probing, LeavesNoWrongOpcodeOutOfTheCampaignsVerdict) {
  write_runtime("jmp", "s/^ *conv.ovf.u2.un$/conv.u2/");
  const Transcript campaign = shell("cilfuzz fuzz --engine cmd='sh runtime {il}' --seed 1 --runs 1 --json");
  EXPECT_EQ(campaign.exit_code, 1) << campaign.errors;
  EXPECT_EQ(json_at(campaign.output, "/programs_by_source/probe"), "1");
}

TEST_F(Probing, LeavesWhatItHadNoTimeForToTheNextCampaign) {
  write_runtime("jmp", "s/^ *conv.ovf.u2.un$/conv.u2/");
  write_engine_file();
  const Transcript probe = shell("cilfuzz probe --engine @e.json -o e.json --time 0.001s --json");
  EXPECT_EQ(probe.exit_code, 1) << probe.errors;
  EXPECT_EQ(json_at(probe.output, "/findings"), "0");
  EXPECT_THAT(shell("cilfuzz fuzz --engine @e.json --runs 1"), ends_with_code(1, HasSubstr("conv.ovf")));
  EXPECT_EQ(shell("ls cilfuzz-out/pending").output, "");
}

TEST_F(Probing, FindsTheSizeOfAPointerWithoutSizeof) {
  write(
      "runtime",
      R"(grep -q sizeof "$1" && exit 1; grep -q Architecture "$1" && exit 1; exec cilfuzz run --engine interp:x86 "$1")");
  write("p.il", with_main("ldc.i8 0x100000000 conv.i conv.i8 ldc.i4.s 32 shr conv.i4 ret"));
  EXPECT_EQ(shell("cilfuzz diff p.il --engine cmd='sh runtime {il}'").exit_code, 0);
}

TEST_F(Probing, ExcusesNothingThatTheBaselineHas) {
  write_runtime("add");
  EXPECT_EQ(
      shell("cilfuzz fuzz --engine cmd='sh runtime {il}' --baseline cmd='cilfuzz run --engine interp {}' "
            "--seed 1 --runs 1 --size 100")
          .exit_code,
      1);
}

TEST_F(Probing, TakesADeathInALoopForABugAndNotForAGap) {
  // Only a generated program has a class of that name.
  write("runtime", R"(grep -q ' Driver ' "$1" && grep -qE '^ *b(lt|le|gt|ge)' "$1" && exit 1
                      exec cilfuzz run --engine interp "$1")");
  write("e.json", R"({"kind": "cmd", "command": "sh runtime {il}", "features": "loops"})");
  const Transcript probe = shell("cilfuzz probe --engine @e.json -o e.json --time 0.001s --json");
  EXPECT_EQ(probe.exit_code, 1) << probe.errors;
  EXPECT_EQ(status_of(probe, "features", "loops"), "wrong");
}

TEST_F(Probing, FindsTwoFeaturesThatARuntimeLacksTogether) {
  write("runtime",
        R"(grep -q 'field.*static int64' "$1" && exit 125; exec cilfuzz run --engine interp "$1")");
  write("e.json", R"({"kind": "cmd", "command": "sh runtime {il}", "features": "int64,statics,loops"})");
  ASSERT_EQ(shell("cilfuzz probe --engine @e.json -o e.json").exit_code, 0);
  EXPECT_EQ(json_at(read("e.json"), "/lacks"), "statics");
  EXPECT_EQ(shell("cilfuzz fuzz --engine @e.json --runs 8 --size 100").exit_code, 0);
}

class Avoiding : public Session {};

TEST_F(Avoiding, TakesOpcodesAndMembers) {
  const std::string programs = "for seed in 1 2 3 4 5 6; do cilfuzz gen --seed $seed";
  const auto has_them = AllOf(HasSubstr(" conv.ovf."), HasSubstr(" xor\n"), HasSubstr("GC::Collect"));
  EXPECT_THAT(shell(programs + "; done").output, has_them);
  EXPECT_THAT(shell(programs + " --avoid 'conv.ovf.*,not' --avoid GC::Collect; done").output,
              AllOf(HasSubstr(" add.ovf"), Not(HasSubstr(" conv.ovf.")), Not(HasSubstr(" not\n")),
                    Not(HasSubstr("GC::Collect"))));
  EXPECT_THAT(shell("cilfuzz gen --seed 1 --avoid GC::Colect"), is_refused(2, "no such method"));
  EXPECT_THAT(shell("cilfuzz gen --seed 1 --avoid 'konv.*'"), is_refused(2, "no opcode"));
  EXPECT_THAT(shell("cilfuzz gen --seed 1 --avoid ret"), is_refused(2, "no program can do without ret"));
}

TEST_F(Avoiding, IsInTheCommandThatGivesAProgramAgain) {
  ASSERT_EQ(
      shell("cilfuzz fuzz --engine jit:fault/wrong-instruction --avoid 'ldc.i4.0,conv.ovf.*,Console::Write' "
            "--features csharp --seed 1 --runs 1 --out out")
          .exit_code,
      1);
  const std::string finding = shell("cat out/findings/*/finding.json").output;
  EXPECT_EQ(shell(json_at(finding, "/generate")).output, shell("cat out/findings/*/original.il").output);
  EXPECT_THAT(shell("cat out/findings/*/repro.il").output,
              AllOf(HasSubstr(" sub"), Not(HasSubstr("ldc.i4.0"))));
}

TEST_F(Avoiding, ListsEachFeatureOnALine) {
  EXPECT_THAT(
      shell("cilfuzz gen --list-features").output,
      testing::ContainsRegex("\nshifts +csharp +shifts and rotations\n.*\njmp +portable +jmp, after"));
}

class Building : public Session {
 protected:
  /// Its translator fails at `not`, and its compiler at `neg`.
  void SetUp() override {
    write("e.json", R"({"kind": "cmd", "features": "none", "command": "{}.out", "build": {
        "translate": "echo >>builds; grep -qw xor {il} && exit 125; ! grep -qw not {il} && cp {il} {}.c",
        "compile": "grep -qw neg {}.c && kill -SEGV $$; echo \"exec cilfuzz run {}.c\" >{}.out; chmod +x {}.out"}})");
  }

  Transcript diff(const std::string& code) const {
    write("p.il", with_main("ldc.i4.1 " + code + " ret"));
    return shell("cilfuzz diff p.il --engine @e.json");
  }
};

TEST_F(Building, HasAVerdictForEachStep) {
  EXPECT_EQ(diff("").exit_code, 0);
  EXPECT_THAT(diff("not"), ends_with_code(1, HasSubstr("exited with 1 in the step translate")));
  EXPECT_THAT(diff("neg"), ends_with_code(1, HasSubstr("SIGSEGV in the step compile")));
  EXPECT_THAT(diff("dup xor"), ends_with_code(3, HasSubstr("in the step translate")));
}

TEST_F(Building, TakesProgramsInBatches) {
  write("e.json", R"({"kind": "cmd", "features": "none", "command": "cilfuzz run {}.c",
                      "build": {"translate": "echo >>builds; cp {} {}.c"}})");
  EXPECT_EQ(shell("cilfuzz fuzz --engine @e.json --size 30 --runs 32").exit_code, 0);
  EXPECT_LT(read("builds").size(), 8);
}

TEST_F(Building, KeepsTheBugsOfTwoStepsApartAndReportsCommandsThatWork) {
  write("a.il", with_main("ldc.i4.1 not ret"));
  write("b.il", with_main("ldc.i4.1 neg ret"));
  const Transcript triage = shell("cilfuzz triage a.il b.il --engine @e.json --out out --json");
  EXPECT_EQ(json_at(triage.output, "/findings"), "2");
  EXPECT_THAT(shell("cat out/findings/*/report.md").output, HasSubstr("&& ./repro.exe.out"));
}

}  // namespace
}  // namespace cilfuzz::cli
