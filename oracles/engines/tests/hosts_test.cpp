// The engines `mono`, `coreclr` and `cmd`, on the runtimes that are installed.
#include <filesystem>

#include <dlfcn.h>
#include <elf.h>
#include <fmt/core.h>
#include <sys/resource.h>

#include "oracles/compare/isolation.hpp"
#include "oracles/compare/tests/programs.hpp"
#include "oracles/engines/outside/launch.hpp"
#include "oracles/engines/tests/fixture.hpp"
#include "oracles/external/programs.hpp"

namespace cilfuzz::engines {
namespace {

using namespace verdict;
using namespace compare::programs;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
namespace fs = std::filesystem;

cil::Module program(std::string_view body, std::string_view members = {}) {
  return formats::read_module(with_main(body, members), "test.il");
}

cil::Module printing_variable(const std::string& name) {
  return program("ldstr \"" + name +
                 "\" call string [mscorlib]System.Environment::GetEnvironmentVariable(string)"
                 " call void [mscorlib]System.Console::Write(string) ldc.i4.0 ret");
}

Observation run(const Runtime& runtime, const cil::Module& program, bool may_share_process = false) {
  Breadcrumb breadcrumb;
  return runtime.type->create(breadcrumb)
      ->run(runtime.spec, program, {}, {.cpu_time = Seconds(60), .may_share_process = may_share_process});
}

uint64_t fingerprint_of(const Runtime& runtime) { return runtime.type->fingerprint(runtime.spec); }

std::vector<std::string> switches_of(const Runtime& runtime) {
  std::vector<std::string> names;
  for (const Switch& row : runtime.switches) names.push_back(row.name);
  return names;
}

/// Empty if there is none.
std::string installed_dotnet() {
  const char* root = std::getenv("DOTNET_ROOT");
  const std::string program =
      external::find_program(root != nullptr ? root : "", std::array{std::string_view("dotnet")});
  return program.empty() ? "" : fs::canonical(external::files_named_by({&program, 1}).back());
}

class CoreClr : public EngineTest {
 protected:
  void SetUp() override {
    if (dotnet_.empty()) GTEST_SKIP() << "there is no dotnet on PATH or in DOTNET_ROOT";
    if (resolve("coreclr").version.is_before("8")) GTEST_SKIP() << "these tests need .NET 8";
  }

  std::string dotnet_ = installed_dotnet();
};

class EachHost : public EngineTest, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    if (GetParam() == "coreclr" && installed_dotnet().empty())
      GTEST_SKIP() << "there is no dotnet on PATH or in DOTNET_ROOT";
    runtime_ = resolve(GetParam());
  }

  Runtime runtime_;
};

TEST_P(EachHost, RunsWithEverySwitchOffAndWithoutOptimising) {
  ASSERT_GE(runtime_.switches.size(), 2);
  Runtime bare = runtime_;
  for (const Switch& row : runtime_.switches) {
    EXPECT_NE(script_of(bare), script_of(bare.with(row.option))) << row.name;
    bare = bare.with(row.option);
  }
  EXPECT_THAT(bare.switches, testing::IsEmpty());
  EXPECT_EQ(run(bare, program(kPrint42)).output, "42\n");
  // Only those of instruction sets are left.
  EXPECT_THAT(runtime_.unoptimized().value().switches,
              testing::Each(testing::Field(&Switch::is_broad, true)));
  EXPECT_EQ(run(runtime_.unoptimized().value(), program(kPrint42)).output, "42\n");
}

TEST_P(EachHost, ShowsTheCodeOfTheProgramsOwnMethodsHoweverItEnds) {
  if (runtime_.family == "coreclr" && runtime_.version.is_before("8")) GTEST_SKIP() << "it has no JitDisasm";
  for (const char* ending : {"", "ldnull throw", "ldc.i8 0x7000000000 conv.u ldind.i4 add"}) {
    const std::string code = compare::show_code(
        runtime_,
        program(
            std::string("ldc.i4.1 ldc.i4.2 call int32 Program/Inner::Mix(int32, int32) ") + ending + " ret",
            ".class nested public Inner extends [mscorlib]System.Object {"
            " .method public static int32 Mix(int32, int32) noinlining { ldarg.0 ldarg.1 mul ret } }"));
    EXPECT_THAT(code,
                AllOf(HasSubstr("; Program::Main\n"), testing::ContainsRegex("; Program/Inner::Mix\n.*mul"),
                      Not(testing::ContainsRegex("; (System|Loader)[^ ]*::"))))
        << ending;
  }
}

TEST_P(EachHost, HasAScriptThatNeedsNothingOfThisMachine) {
  const Runtime runtime = runtime_.with(runtime_.switches.front().option);
  write("a.exe", runnable_assembly(program(kPrint42)));
  write("script", script_of(runtime));
  EXPECT_THAT(script_of(runtime), AllOf(Not(HasSubstr("/")), Not(HasSubstr("$"))));
  const std::string folder = fs::path(installed_dotnet()).parent_path();
  EXPECT_EQ(folder_.run("PATH='" + folder + "':$PATH sh script").output, "42\n");
}

TEST_P(EachHost, DoesNotSupportAnAssemblyThatItsFrameworkLacks) {
  const cil::Module needy =
      formats::read_module(".assembly extern System.Absent { .ver 99:0:0:0 }\n" +
                               with_main("call int32 [System.Absent]System.Absent::Answer() ret"),
                           "test.il");
  for (const bool is_shared : {false, true})
    EXPECT_THAT(run(runtime_, needy, is_shared).ending(),
                HasSubstr("unsupported: the runtime has no assembly System.Absent"));
}

TEST_P(EachHost, DoesNotSupportAClassThatItsFrameworkLacks) {
  EXPECT_THAT(run(runtime_, program("ldc.i4.1 newarr [mscorlib]System.Absent ldlen conv.i4 ret")).ending(),
              HasSubstr("unsupported: the runtime lacks a class"));
  const cil::Module throwing =
      program("newobj instance void [mscorlib]System.TypeLoadException::.ctor() throw");
  EXPECT_EQ(run(runtime_, throwing).outcome, Outcome::UnhandledException);
}

TEST_P(EachHost, ReportsAStackOverflowAsOne) {
  if (runtime_.family == "mono:interp" && !runtime_.version.is_before("6.12"))
    GTEST_SKIP() << "its frames are on the heap";
  const Observation overflow =
      run(runtime_,
          program("call int32 Program::Deep() ret",
                  ".method static int32 Deep() noinlining { call int32 Program::Deep() ldc.i4.1 add ret }"));
  EXPECT_EQ(overflow.breakage.cause, Breakage::Cause::StackOverflow) << overflow.ending() << overflow.report;
}

TEST_P(EachHost, HasTheSameFingerprintUntilItsFileChanges) {
  EXPECT_EQ(fingerprint_of(runtime_), fingerprint_of(resolve(GetParam())));
  const auto with_limit = [&](int seconds) {
    return fingerprint_of(resolve(
        GetParam() + "=" +
        engine_file(fmt::format(R"({{"kind": "{}", "time_limit": {}}})", runtime_.spec.name, seconds))));
  };
  EXPECT_NE(with_limit(1), with_limit(2));
}

TEST_P(EachHost, WorksOrGivesUpInLittleAddressSpace) {
  const std::string host = runtime_.family == "coreclr" ? installed_dotnet() : "mono";
  const std::string wrapper = write("limited", "#!/bin/sh\nulimit -v 4000000; exec '" + host + "' \"$@\"");
  const Observation limited = run(resolve(GetParam() + "=" + wrapper), program(kPrint42));
  EXPECT_THAT(limited.output + limited.ending(),
              testing::AnyOf("42\nexit code 0", testing::MatchesRegex("limit: .*ulimit -v.*")));
}

INSTANTIATE_TEST_SUITE_P(, EachHost, testing::Values("mono", "mono:interp", "coreclr"));

using Mono = EngineTest;

TEST_F(Mono, InheritsOnlyWhatLocatesIt) {
  const uint64_t plain = fingerprint_of(resolve("mono"));
  const Exported options("MONO_ENV_OPTIONS", "--no-such-option");
  EXPECT_EQ(run(resolve("mono"), program(kPrint42)).output, "42\n");
  EXPECT_EQ(run(resolve("cmd=mono {}"), program(kPrint42)).output, "42\n");
  EXPECT_EQ(fingerprint_of(resolve("mono")), plain);
  const Exported path("MONO_PATH", "/absent");
  EXPECT_EQ(run(resolve("mono"), printing_variable("MONO_PATH")).output, "/absent");
  EXPECT_NE(fingerprint_of(resolve("mono")), plain);
}

TEST_F(Mono, HasTheSwitchesOfItsJitOrOfItsInterpreter) {
  EXPECT_THAT(switches_of(resolve("mono:-inline,+abcrem")),
              AllOf(testing::IsSupersetOf({"consprop", "abcrem"}), Not(testing::Contains("inline"))));
  EXPECT_THAT(switches_of(resolve("mono:interp")), testing::IsSupersetOf({"inline", "cprop"}));
  EXPECT_EQ(script_of(resolve("mono:interp,-cprop")), "mono --interp=-cprop a.exe\n");
  EXPECT_THAT(formats::error_of([] { resolve("mono:-cprop"); }), HasSubstr("unknown mono option '-cprop'"));
}

TEST_F(Mono, HasAnotherFingerprintWhenTheBinaryBehindAScriptChanges) {
  ASSERT_EQ(folder_.run("cp \"$(command -v mono)\" binary").exit_code, 0);
  const std::string engine =
      "mono=" +
      write("script", "#!/bin/sh\nMONO_PATH=$(dirname \"$(command -v mono)\")/../lib/mono/4.5 exec " +
                          folder_ / "binary" + " \"$@\"");
  const uint64_t before = fingerprint_of(resolve(engine));
  folder_.run("echo >>binary");
  EXPECT_NE(fingerprint_of(resolve(engine)), before);
}

TEST_F(Mono, SaysItsArchitectureFromBehindAScript) {
  const std::string script = write("script", "#!/bin/sh\nmono --version | sed s/amd64/x86/");
  EXPECT_EQ(resolve("mono=" + script).target, vm::kX86);
  EXPECT_EQ(resolve("mono").target, vm::kX86_64);
}

TEST_F(CoreClr, InheritsNoSetting) {
  for (const char* name :
       {"DOTNET_TieredCompilation", "COMPlus_JITMinOpts", "DOTNET_TieredPGO", "CORE_ROOT"}) {
    const Exported setting(name, "1");
    EXPECT_NE(run(resolve("coreclr"), printing_variable(name)).output, "1") << name;
  }
}

TEST_F(CoreClr, PutsOptionsBeforeItsFileAndThatBeforeItsDefaults) {
  const std::string file = engine_file(R"({"kind": "coreclr", "environment":
      {"COMPlus_TieredCompilation": 1, "DOTNET_JITMinOpts": 0, "DOTNET_TC_CallCountThreshold": 30}})");
  EXPECT_THAT(script_of(resolve("coreclr:minopts=" + file)),
              AllOf(HasSubstr("TieredCompilation=1"), HasSubstr("JITMinOpts=1"), HasSubstr("Threshold=1E"),
                    Not(HasSubstr("=0"))));
}

TEST_F(CoreClr, KnowsWhichKnobsItsJitHas) {
  const Runtime runtime = resolve("coreclr");
  EXPECT_THAT(switches_of(runtime), testing::Contains("fast-tail-calls"));
  // One was renamed to the other.
  EXPECT_THAT(switches_of(runtime), Not(testing::IsSupersetOf({"tail-merging", "head-tail-merging"})));
  EXPECT_THAT(formats::error_of([] { resolve("coreclr:-cse"); }), HasSubstr("unknown coreclr option '-cse'"));
  EXPECT_THAT(resolve(engine_file(R"({"kind": "coreclr", "environment": {"DOTNET_JitStress": 2}})"))
                  .version.description,
              HasSubstr("whose JIT has no JitStress"));
}

TEST_F(CoreClr, ReportsAFailedCheckThatTheJitWouldHide) {
  // Only the optimiser tries to fold this invalid code.
  const cil::Module odd = program("call int32 Program::Odd() pop ldc.i4.0 ret",
                                  ".method static int32 Odd() noinlining { ldnull neg conv.i4 ret }");
  for (const bool is_shared : {false, true}) {
    const Observation failed = run(resolve("coreclr"), odd, is_shared);
    EXPECT_EQ(std::tie(failed.outcome, failed.breakage.assertion, failed.method),
              std::tuple(Outcome::Assertion, "", is_shared ? "" : "Program::Odd"));
  }
  EXPECT_EQ(run(resolve("coreclr:minopts"), odd).ending(), "exit code 0");
}

TEST_F(CoreClr, TakesNeitherALargeMethodNorAnAbortForAFailedCheck) {
  std::string large;
  for (int i = 0; i < 30'000; ++i) large += "ldarg.0 pop ";
  EXPECT_EQ(run(resolve("coreclr"), program(large + "ldc.i4.0 ret")).ending(), "exit code 0");
  const cil::Module aborting =
      program("ldstr \"no\" call void [mscorlib]System.Environment::FailFast(string) ldc.i4.0 ret");
  EXPECT_EQ(run(resolve("coreclr"), aborting).ending(), "crash: killed by SIGABRT");
}

TEST_F(CoreClr, ReportsAnAccessViolationAsOne) {
  EXPECT_EQ(run(resolve("coreclr"), program("ldc.i8 0x7000000000 conv.u ldind.i4 ret")).breakage.cause,
            Breakage::Cause::AccessViolation);
}

TEST_F(CoreClr, TellsItsAnswerToSigtermFromAProgramsExitCode) {
  const std::string once =
      write("dotnet", fmt::format("#!/bin/sh\n[ $1 = exec ] && mkdir {} && exit 143\nexec '{}' \"$@\"",
                                  folder_ / "killed", dotnet_));
  EXPECT_EQ(run(resolve("coreclr=" + once), program(kPrint42)).ending(), "limit: killed by SIGTERM");
  EXPECT_EQ(run(resolve("coreclr"), program("ldc.i4 143 ret")).ending(), "exit code 143");
}

TEST_F(CoreClr, HasAnotherFingerprintWhenOneOfItsLibrariesChanges) {
  // Links, but for the files that tell where the runtime is.
  const std::string framework = "shared/Microsoft.NETCore.App/" + resolve("coreclr").version.number;
  const std::string root = fs::path(dotnet_).parent_path();
  ASSERT_EQ(folder_
                .run(fmt::format(
                    "mkdir -p {1} && cp -rL '{0}/dotnet' '{0}/host' . && cp -s '{0}/{1}'/* {1} && cd {1} && "
                    "cp --remove-destination '{0}/{1}'/lib* '{0}/{1}'/*.json '{0}/{1}'/*CoreLib.dll .",
                    root, framework))
                .exit_code,
            0);
  const std::string engine = "coreclr=" + folder_ / "dotnet";
  uint64_t before = fingerprint_of(resolve(engine));
  for (const char* name : {"libclrjit.so", "libcoreclr.so", "System.Private.CoreLib.dll"}) {
    folder_.run("echo >>" + framework + "/" + name);
    const uint64_t after = fingerprint_of(resolve(engine));
    EXPECT_NE(std::exchange(before, after), after) << name;
  }
}

using Command = EngineTest;

TEST_F(Command, HasTheTargetOfTheBinaryThatItNames) {
  const auto target_for = [this](uint16_t machine) {
    const Elf32_Ehdr header{.e_ident = {ELFMAG0, 'E', 'L', 'F'}, .e_machine = machine};
    return resolve("cmd=timeout 9 " + write("clr", {reinterpret_cast<const char*>(&header), sizeof header}) +
                   " {}")
        .target;
  };
  EXPECT_EQ(target_for(EM_386), vm::kX86);
  EXPECT_EQ(target_for(EM_AARCH64), vm::kArm64);
  EXPECT_EQ(target_for(EM_X86_64), vm::kX86_64);
}

TEST_F(Command, HasTheTargetThatItsProgramsSee) {
  const auto target_for = [this](const std::string& size, const std::string& architecture) {
    const std::string script = write("clr", "#!/bin/sh\nif grep -q ProcessArchitecture \"$1\"; then " +
                                                architecture + "; else " + size + "; fi");
    return resolve("cmd=" + script + " {}").target;
  };
  EXPECT_EQ(target_for("echo 4", "echo 0"), vm::kX86);
  EXPECT_EQ(target_for("echo 8", "echo 3"), vm::kArm64);
  EXPECT_EQ(target_for("echo 4", "echo 4"), vm::target_of(vm::Architecture::WebAssembly));
  EXPECT_EQ(target_for("echo 4", "exit 1"), vm::target_of(vm::Architecture::Other32));
  EXPECT_EQ(target_for("echo 4", "echo 1"), vm::target_of(vm::Architecture::Other32));
  EXPECT_EQ(target_for("exit 1", "exit 1"), vm::kX86_64);
}

TEST_F(Command, HasAnotherFingerprintWhenAFileThatItNamesChanges) {
  const Exported path("PATH", folder_ / ":" + std::getenv("PATH"));
  const Exported home("CLR_HOME", folder_ / "");
  const std::string engine = "cmd=clr --jit=$CLR_HOME/jit \"$CLR_HOME/main.exe\" {} >>$CLR_HOME/log";
  const std::array names{"clr", "jit", "main.exe", "beside.dll"};
  for (const char* name : names) write(name, name);
  uint64_t before = fingerprint_of(resolve(engine));
  write("log", "a line");
  EXPECT_EQ(fingerprint_of(resolve(engine)), before);
  for (const char* name : names) {
    write(name, std::string("new ") + name);
    const uint64_t after = fingerprint_of(resolve(engine));
    EXPECT_NE(std::exchange(before, after), after) << name;
  }
}

TEST_F(Command, DoesNotHangMerelyBecauseItIsSlowToStart) {
  const Runtime runtime = resolve("cmd=sleep 0.3; echo done #{}");
  Breadcrumb breadcrumb;
  EXPECT_EQ(runtime.type->create(breadcrumb)
                ->run(runtime.spec, program(kPrint42), {}, {.cpu_time = Seconds(0.02)})
                .output,
            "done\n");
}

TEST_F(Command, PassesOnTheProgramsArguments) {
  const Runtime runtime = resolve(engine_file(R"({"kind": "cmd", "host": "echo"})"));
  Breadcrumb breadcrumb;
  EXPECT_THAT(runtime.type->create(breadcrumb)
                  ->run(runtime.spec, program(kPrint42), {.arguments = {"a b"}}, {})
                  .output,
              testing::EndsWith("/program.exe a b\n"));
}

TEST_F(EngineTest, TheTranslatorHasAnotherFingerprintWhenItsCompilerChanges) {
  const std::string engine = "aot=" + write("compiler", "#!/bin/sh\necho one version\n");
  const uint64_t before = fingerprint_of(resolve(engine));
  write("compiler", "#!/bin/sh\necho one version # of another build\n");
  EXPECT_NE(fingerprint_of(resolve(engine)), before);
}

TEST(Jit, DoesNotCrashForWantOfAddressSpace) {
  if (dlsym(RTLD_DEFAULT, "__asan_init") != nullptr)
    GTEST_SKIP() << "the sanitizer has reserved far more already";
  const Runtime jit = Registry({jit_engine_type()}).resolve("jit");
  rlimit before{};
  getrlimit(RLIMIT_AS, &before);
  const rlimit room_for_the_guest_alone{rlim_t{2} << 30, before.rlim_max};
  setrlimit(RLIMIT_AS, &room_for_the_guest_alone);
  const std::string error =
      formats::error_of<LimitExceeded>([&] { compare::run_isolated(jit, program(kPrint42), {}, {}); });
  setrlimit(RLIMIT_AS, &before);
  EXPECT_THAT(error, HasSubstr("raise 'ulimit -v'"));
}

}  // namespace
}  // namespace cilfuzz::engines
