// Commands with the resident hosts of docs/hosts, and runtimes that throw at what they lack.
#include "fuzzers/cli/tests/session.hpp"
#include "oracles/compare/tests/programs.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::cli {
namespace {

using compare::programs::with_main;
using testing::HasSubstr;

class ResidentHost : public Session {
 protected:
  /// Builds the sample in C around a runtime that is this shell command, with the assembly's path as $1.
  void build_host(const std::string& runtime) const {
    write("host.c", formats::read_file("docs/hosts/host.c"));
    write("runtime", runtime);
    write("runtime.c", R"(#include <stdio.h>
      #include <stdlib.h>
      int run_assembly(const char *path) {
        char command[5000];
        snprintf(command, sizeof command, "exec sh runtime '%s' </dev/null", path);
        return WEXITSTATUS(system(command));
      })");
    ASSERT_EQ(shell("cc host.c runtime.c -o host").exit_code, 0);
    write("e.json", R"({"kind": "cmd", "features": "none", "time_limit": 2,
                        "command": "./host {}", "resident": "echo >>starts; exec ./host"})");
  }

  Transcript fuzz(int runs) const {
    return shell("cilfuzz fuzz --engine @e.json --seed 1 --size 30 --out out --json --runs " +
                 std::to_string(runs));
  }
};

TEST_F(ResidentHost, InCRunsManyProgramsInOneProcess) {
  build_host(R"(exec cilfuzz run "$1")");
  const Transcript campaign = fuzz(12);
  EXPECT_EQ(campaign.exit_code, 0) << campaign.errors;
  EXPECT_EQ(json_at(campaign.output, "/programs"), "12");
  EXPECT_EQ(read("starts"), "\n\n");  // The first was to see that it works.
}

TEST_F(ResidentHost, InCSharpRunsGeneratedPrograms) {
  write("Host.cs", formats::read_file("docs/hosts/Host.cs"));
  ASSERT_EQ(shell("mcs Host.cs").exit_code, 0);
  write("e.json",
        R"({"kind": "cmd", "features": "none", "command": "mono Host.exe {}", "resident": "mono Host.exe"})");
  EXPECT_EQ(fuzz(12).exit_code, 0);
}

TEST_F(ResidentHost, HasItsDeathPutDownToTheProgramThatItWasRunning) {
  build_host(R"(cilfuzz disasm "$1" | grep -qw xor && kill -SEGV $PPID; exec cilfuzz run "$1")");
  const Transcript campaign = fuzz(4);
  ASSERT_EQ(campaign.exit_code, 1) << campaign.errors;
  EXPECT_EQ(json_at(campaign.output, "/programs"), "4");
  EXPECT_THAT(shell("cat out/findings/cmd-crash/repro.il").output, HasSubstr("xor"));
}

TEST_F(ResidentHost, IsRefusedIfItDoesNotWait) {
  write("e.json",
        R"({"kind": "cmd", "command": "cilfuzz run {}", "resident": "read path; cilfuzz run $path"})");
  EXPECT_THAT(fuzz(1), is_refused(2, "its 'resident' exited"));
  write("e.json", R"({"kind": "cmd", "command": "cilfuzz run {}", "resident": "cat", "batch": 4})");
  EXPECT_THAT(fuzz(1), is_refused(2, "either by 'resident' or by 'batch'"));
}

class BrokenMono : public Session {};

// Without its configuration it cannot format a float, and so cannot word the exception of Math.Clamp.
TEST_F(BrokenMono, IsNoReferenceForItself) {
  ASSERT_EQ(shell("mkdir -p etc/mono && echo '<configuration/>' >etc/mono/config").exit_code, 0);
  write("p.il", with_main(R"(.try { ldc.r4 0 ldc.r4 0 ldc.r4 -1
      call float32 [mscorlib]System.Math::Clamp(float32, float32, float32) leave done }
    catch object { leave done } done: ldc.i4.0 ret)"));
  EXPECT_THAT(shell("MONO_CFG_DIR=$PWD/etc cilfuzz diff p.il --engine mono"),
              ends_with_code(3, HasSubstr("TypeInitializationException")));
}

/// Its runtime throws a class in place of each `not`.
class Refusing : public Session {
 protected:
  Transcript diff(const std::string& thrown, const std::string& main) const {
    write("runtime", "sed -E 's/^ *not$/newobj instance void [mscorlib]System." + thrown +
                         R"(::.ctor() throw/' "$1" >lacking.il; exec cilfuzz run lacking.il)");
    write("p.il", with_main(main));
    return shell("cilfuzz diff p.il --engine cmd='sh runtime {il}'");
  }

  static std::string caught(const std::string& code, const std::string& handler) {
    return ".try { " + code + " leave done } " + handler + " { pop leave done } done: ldc.i4.0 ret";
  }

  const std::string uses_not_ = "ldc.i4.1 not call void [mscorlib]System.Console::WriteLine(int32)";
};

TEST_F(Refusing, IsUnsupportedWhetherOrNotTheProgramCatchesIt) {
  const auto is_unsupported = ends_with_code(3, HasSubstr("the runtime threw NotImplementedException"));
  EXPECT_THAT(diff("NotImplementedException", uses_not_ + " ldc.i4.0 ret"), is_unsupported);
  EXPECT_THAT(diff("NotImplementedException", caught(uses_not_, "catch object")), is_unsupported);
  EXPECT_THAT(diff("NotImplementedException", caught(uses_not_, "filter { pop ldc.i4.1 endfilter }")),
              is_unsupported);
  EXPECT_THAT(diff("PlatformNotSupportedException", caught(uses_not_, "catch [mscorlib]System.Exception")),
              ends_with_code(3, HasSubstr("the runtime threw NotSupportedException")));
}

TEST_F(Refusing, ExcusesNoOtherException) {
  EXPECT_EQ(diff("InvalidOperationException", caught(uses_not_, "catch object")).exit_code, 1);
}

TEST_F(Refusing, IsNotWhatTheProgramThrowsItself) {
  const std::string own =
      ".try { newobj instance void [mscorlib]System.NotImplementedException::.ctor() throw } "
      "catch object { pop leave next } next: ";
  EXPECT_EQ(diff("InvalidOperationException", caught(uses_not_, "catch object").insert(0, own)).exit_code, 1);
}

}  // namespace
}  // namespace cilfuzz::cli
