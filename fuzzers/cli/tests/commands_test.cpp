// The commands that work on one program.
#include <csignal>

#include "fuzzers/cli/tests/session.hpp"
#include "oracles/compare/tests/programs.hpp"

namespace cilfuzz::cli {
namespace {

namespace programs = compare::programs;
using programs::with_main;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

using RunCommand = Session;
using DiffCommand = Session;
using GenCommand = Session;
using FileCommands = Session;

constexpr std::string_view kPrintForever =
    R"(again: ldstr "y"  call void [mscorlib]System.Console::WriteLine(string)  br again)";
constexpr std::string_view kSayReadyAndLoop = R"(
    call class [mscorlib]System.IO.TextWriter [mscorlib]System.Console::get_Error()
    ldstr "ready"  callvirt instance void [mscorlib]System.IO.TextWriter::WriteLine(string)
    again: br again)";

TEST_F(RunCommand, PassesOnArgumentsAndTheExitCode) {
  write("p.il",
        with_main(R"(ldarg.0  ldc.i4.1  ldelem.ref  call void [mscorlib]System.Console::WriteLine(string)
                             ldarg.0  ldlen  conv.i4  ret)"));
  EXPECT_THAT(shell("cilfuzz run p.il --engine interp -- --help 'é é' ''"), ends_with_code(3, "é é\n"));
}

TEST_F(RunCommand, ReportsAnUnhandledException) {
  write("p.il", with_main(programs::kDivideByZero));
  const Transcript run = shell("cilfuzz run p.il --engine interp");
  EXPECT_THAT(run, ends_with_code(134, ""));
  EXPECT_THAT(run.errors, StartsWith("Unhandled exception. System.DivideByZeroException"));
}

TEST_F(RunCommand, PrintsTheResultOfOneMethod) {
  write("library.il", programs::kLibrary);
  EXPECT_THAT(shell("cilfuzz run library.il --engine interp --method Maths::Answer"),
              ends_with_code(0, "42\n"));
  EXPECT_THAT(shell("cilfuzz run library.il --engine interp --method Maths::Question"),
              is_refused(125, "Maths::Question"));
  EXPECT_THAT(shell("cilfuzz run library.il --engine interp"), is_refused(125, "no entry point"));
}

TEST_F(RunCommand, GivesUpWith125) {
  write("loop.il", with_main(programs::kLoopForever));
  write("files.il", with_main(programs::kUseFiles));
  EXPECT_THAT(shell("cilfuzz run loop.il --engine interp --max-steps 1000"), is_refused(125, "--max-steps"));
  EXPECT_THAT(shell("cilfuzz run loop.il --engine interp --max-steps 0 --timeout 50ms"),
              is_refused(125, "still busy"));
  EXPECT_THAT(shell("cilfuzz run files.il --engine interp"), is_refused(125, "System.IO.File"));
  EXPECT_THAT(shell("cilfuzz run files.il --bogus"), is_refused(125, "--bogus"));
}

TEST_F(RunCommand, EndsQuietlyWhenItsReaderDoes) {
  write("p.il", with_main(kPrintForever));
  const Transcript run = shell("cilfuzz run p.il --engine interp --max-steps 0 | head -n 2");
  EXPECT_THAT(run, ends_with_code(0, "y\ny\n"));
  EXPECT_EQ(run.errors, "");
}

TEST_F(RunCommand, TakesItsWorkerWithItHoweverItEnds) {
  write("p.il", with_main(kSayReadyAndLoop));
  for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
    Running run(folder_, "exec cilfuzz run p.il --engine interp --max-steps 0");
    run.wait_for("ready");
    run.signal_leader(signal);
    EXPECT_THAT(run.finish(), ends_with_code(128 + signal, ""));
  }
}

TEST_F(DiffCommand, SaysThatEnginesAgree) {
  write("p.il", with_main(programs::kPrint42));
  EXPECT_THAT(shell("cilfuzz diff p.il --engine interp --gc-stress"),
              ends_with_code(0, "p.il: interp:gc-stress agrees with interp\n"));
  EXPECT_EQ(shell("cat p.il | cilfuzz diff /dev/stdin --engine interp").exit_code, 0);
}

TEST_F(DiffCommand, SaysWhyAProgramProvesNothing) {
  const auto diff = [&](std::string_view body) {
    write("p.il", with_main(body));
    return shell("cilfuzz diff p.il --engine interp --max-steps 100000");
  };
  EXPECT_THAT(diff(programs::kShiftTooFar),
              ends_with_code(3, AllOf(HasSubstr("shift-count"), HasSubstr("Program::Main IL_0006"))));
  EXPECT_THAT(diff(programs::kOverrunLocal), ends_with_code(3, HasSubstr("undefined behaviour")));
  EXPECT_THAT(diff(programs::kPrintAddress), ends_with_code(3, HasSubstr("indeterminate behaviour")));
  EXPECT_THAT(diff(programs::kLoopForever), ends_with_code(3, HasSubstr("limit")));
  EXPECT_THAT(diff(programs::kUseFiles), ends_with_code(3, HasSubstr("unsupported")));
}

TEST_F(DiffCommand, TakesAFuzzersCorpus) {
  ASSERT_EQ(shell("mkdir my.corpus").exit_code, 0);
  write("my.corpus/1c02413df399", with_main(programs::kPrint42));
  write("my.corpus/id:000001,sig:06", with_main(programs::kPrint42));
  write("my.corpus/LICENSE", "not a program");
  EXPECT_THAT(shell("cilfuzz diff my.corpus"), ends_with_code(0, testing::EndsWith("2 files: agrees 2\n")));
}

TEST_F(DiffCommand, GoesThroughAFolderPastABadFile) {
  ASSERT_EQ(shell("mkdir -p d/inner").exit_code, 0);
  write("d/a.il", "nonsense");
  write("d/b.il", programs::kLibrary);
  write("d/c.il", with_main(programs::kShiftTooFar));
  write("d/inner/d.IL", with_main(programs::kPrint42));
  write("d/notes.txt", "not a program");
  EXPECT_THAT(
      shell("cilfuzz diff d --engine interp"),
      ends_with_code(2, testing::EndsWith("4 files: skipped 1, agrees 1, inconclusive 1, bad-input 1\n")));

  const Transcript json = shell("cilfuzz diff d --engine interp --json");
  EXPECT_THAT(json.errors, StartsWith("cilfuzz: d/a.il:1:1: "));
  EXPECT_EQ(json_at(json.output, "/bad_input"), "1");
  EXPECT_EQ(json_at(json.output, "/files/1/verdict"), "skipped");
  EXPECT_EQ(json_at(json.output, "/files/3/expected/output"), "42\n");
  EXPECT_EQ(json_at(json.output, "/files/3/engines/0/verdict"), "agrees");
}

TEST_F(GenCommand, IsAFunctionOfItsOptions) {
  const auto gen = [&](const std::string& options) {
    return shell("cilfuzz gen --size 200 " + options).output;
  };
  const std::string program = gen("--seed 7");
  EXPECT_THAT(program, HasSubstr(".entrypoint"));
  EXPECT_TRUE(gen("--seed 0x7 --features portable") == program);
  EXPECT_TRUE(gen("--seed 7 --for interp --avoid library,tiers") ==
              gen("--seed 7 --features all --avoid library,tiers"));
  EXPECT_TRUE(gen("--seed 8") != program);
  EXPECT_TRUE(gen("--seed 7 --avoid all") != program);
}

TEST_F(GenCommand, WritesTheSameProgramInBothFormats) {
  ASSERT_EQ(
      shell("cilfuzz gen --seed 7 --size 200 -o p.il && cilfuzz gen --seed 7 --size 200 -o p.exe").exit_code,
      0);
  EXPECT_THAT(read("p.exe"), StartsWith("MZ"));
  const std::string printed = shell("cilfuzz run p.il --engine interp").output;
  EXPECT_NE(printed, "");
  EXPECT_THAT(shell("cilfuzz run p.exe --engine interp"), ends_with_code(0, printed));
}

TEST_F(FileCommands, AssembleAndDisassembleForMonoToo) {
  write("p.il", with_main(programs::kPrint42));
  EXPECT_THAT(shell("cilfuzz asm p.il -o p.exe && mono p.exe"), ends_with_code(0, "42\n"));
  EXPECT_THAT(shell("cilfuzz disasm p.exe -o q.il && ilasm q.il >/dev/null && mono q.exe"),
              ends_with_code(0, "42\n"));
  EXPECT_THAT(shell("cilfuzz disasm p.exe"), ends_with_code(0, read("q.il")));
  EXPECT_THAT(shell("mv p.exe misnamed.il && cilfuzz run misnamed.il --engine interp"),
              ends_with_code(0, "42\n"));
}

TEST_F(FileCommands, ConvertInvalidIlOnRequest) {
  write("p.il", with_main(programs::kStackUnderflow));
  EXPECT_THAT(shell("cilfuzz asm p.il -o p.exe --allow-invalid && cilfuzz disasm p.exe"),
              ends_with_code(0, HasSubstr("add")));
  EXPECT_THAT(shell("cilfuzz verify p.exe"), is_refused(2, "p.exe: invalid IL: Program::Main IL_0000"));
}

TEST_F(FileCommands, VerifyAcceptsWhatIsOnlyUnverifiable) {
  write("p.il", with_main(programs::kPrint42));
  write("q.il", with_main(programs::kOverrunLocal));
  EXPECT_THAT(shell("cilfuzz verify p.il"), ends_with_code(0, "p.il: valid and verifiable\n"));
  EXPECT_THAT(shell("cilfuzz verify q.il"), ends_with_code(0, HasSubstr("q.il: valid, but unverifiable")));
}

TEST_F(FileCommands, InspectShowsAClass) {
  write("p.il", with_main(programs::kPrint42, ".field int64 weight"));
  EXPECT_THAT(shell("cilfuzz inspect p.il --class Program"),
              ends_with_code(0, AllOf(HasSubstr("weight"), HasSubstr("GetHashCode"))));
}

}  // namespace
}  // namespace cilfuzz::cli
