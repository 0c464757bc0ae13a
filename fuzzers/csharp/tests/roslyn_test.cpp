// The C# as Roslyn compiles it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fuzzers/csharp/tests/batch.hpp"
#include "fuzzers/csharp/tests/samples.hpp"
#include "oracles/external/process.hpp"
#include "oracles/external/temporary_folder.hpp"
#include "oracles/interpreter/interpreter.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::csharp {
namespace {

using testing::HasSubstr;

constexpr std::string_view kHalve = ".method static int32 Halve(int32) { ldarg.0 ldc.i4.2 div ret }";
constexpr std::string_view kShowHalf =
    "ldc.i4 84 call int32 Program::Halve(int32) call void [mscorlib]System.Console::WriteLine(int32)";

class WithSdk : public testing::Test {
 protected:
  void SetUp() override {
    if (!roslyn_) GTEST_SKIP() << "there is no .NET SDK on PATH or in DOTNET_ROOT";
  }

  /// What it prints, and how it ends.
  std::string result_of(const cil::Module& program) {
    const vm::RunResult run = vm::run_program(oracle_.vm(), program);
    return run.ending == vm::Ending::Exited ? fmt::format("{}exit {}", run.output, run.exit_code)
                                            : run.output + run.exception + run.reason;
  }

  void expect_same_meaning(const std::vector<Sample>& samples, Spelling spelling) {
    Batch batch;
    std::vector<const Sample*> printed;
    for (const Sample& sample : samples) {
      try {
        batch.add(print(sample.program, spelling).text);
        printed.push_back(&sample);
      } catch (const Unsupported&) {
      }
    }
    EXPECT_GT(printed.size(), samples.size() * 3 / 4);
    batch.compile(*roslyn_);
    for (size_t index = 0; index < printed.size(); ++index)
      EXPECT_EQ(result_of(batch.program(index)), result_of(printed[index]->program)) << printed[index]->name;
  }

  const std::optional<Roslyn> roslyn_ = Roslyn::find();
  interpreter::Interpreter oracle_;
};

TEST_F(WithSdk, ReprosKeepTheirMeaning) {
  std::vector<Sample> samples = files_in("corpus/faults");
  for (Sample& sample : files_in("corpus/findings")) samples.push_back(std::move(sample));
  expect_same_meaning(samples, {});
  expect_same_meaning(samples, {Spelling::Inlining::Never, true});
}

TEST_F(WithSdk, GeneratedProgramsKeepTheirMeaning) {
  std::vector<Sample> samples;
  for (uint64_t seed = 0; seed < 150; ++seed) samples.push_back(generated(seed, 100, "open,ckfinite,fault"));
  expect_same_meaning(samples, {});
}

TEST_F(WithSdk, StepsANumberOfTheLibraryThatIsInNoVariable) {
  const auto stepping = [](const std::string& step) {
    return Sample{step, program_with("", fmt::format("call {0} {0}::get_One() call {0} {0}::{1}({0}) box {0} "
                                                     "call void [mscorlib]System.Console::WriteLine(object)",
                                                     "valuetype [mscorlib]System.Int128", step))};
  };
  expect_same_meaning({stepping("op_Increment"), stepping("op_CheckedDecrement")}, {});
}

TEST_F(WithSdk, GivesTheCSharpThatStillFails) {
  const Repro repro =
      checked_repro(program_with(kHalve, kShowHalf), roslyn_,
                    [&](const cil::Module& compiled) { return result_of(compiled) == "42\nexit 0"; });
  EXPECT_THAT(repro.text, HasSubstr("return a0 / 2;"));
  EXPECT_EQ(repro.obstacle, "");
}

TEST_F(WithSdk, TriesAnotherSpellingIfTheFirstPasses) {
  int tries = 0;
  const Repro repro = checked_repro(program_with(kHalve, kShowHalf), roslyn_,
                                    [&](const cil::Module&) { return ++tries == 2; });
  EXPECT_THAT(repro.text, HasSubstr("NoInlining"));
}

TEST_F(WithSdk, NamesWhatDiffersIfNoSpellingFails) {
  const Repro repro = checked_repro(program_with("", "ldc.i4.0 switch ()"), roslyn_,
                                    [](const cil::Module&) { return false; });
  EXPECT_EQ(repro.text, "");
  EXPECT_EQ(repro.obstacle, "the nearest C# does not fail (C# has no `switch` instruction without targets)");
}

TEST_F(WithSdk, ReportsRoslynsFirstError) {
  EXPECT_THAT([&] { roslyn_->compile("return nothing;"); },
              testing::ThrowsMessage<BadInput>(testing::StartsWith("repro.cs:1:8: error CS0103: ")));
}

TEST(WithoutSdk, GivesNoUncheckedCSharp) {
  const Repro repro = checked_repro(program_with(""), std::nullopt, [](const cil::Module&) { return true; });
  EXPECT_EQ(repro.text, "");
  EXPECT_THAT(repro.obstacle, HasSubstr("no .NET SDK was found"));
}

TEST_F(WithSdk, TheCSharpOfEachFindingFailsOnDotnet) {
  const std::string version = "10.0.12";
  if (!std::filesystem::exists(std::filesystem::path(roslyn_->host()).parent_path() /
                               "shared/Microsoft.NETCore.App" / version))
    GTEST_SKIP() << "the SDK has no .NET " << version << " beside it";
  const external::TemporaryFolder folder;
  formats::write_file_atomically(folder / "repro.runtimeconfig.json",
                                 fmt::format(R"({{"runtimeOptions": {{"rollForward": "Disable",
                       "framework": {{"name": "Microsoft.NETCore.App", "version": "{}"}}}}}})",
                                             version));
  const std::set<std::filesystem::path> paths = paths_in("corpus/findings/csharp", ".cs");
  ASSERT_FALSE(paths.empty());
  Batch batch;
  for (const std::filesystem::path& path : paths) batch.add(formats::read_file(path));
  batch.compile(*roslyn_);

  size_t index = 0;
  for (const std::filesystem::path& path : paths) {
    SCOPED_TRACE(path.string());
    const std::string expected = formats::read_file("corpus/findings/" + path.stem().string() + ".expected");
    const cil::Module& program = batch.program(index++);
    const vm::RunResult right = vm::run_program(oracle_.vm(), program);
    EXPECT_EQ(right.output, expected);
    formats::save_module(folder / "repro.exe", program);
    const external::Completion run = external::run(
        {.arguments = {roslyn_->host(), folder / "repro.exe"},
         .environment = {"DOTNET_TieredCompilation=0", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1"}});
    const bool ends_rightly = right.ending == vm::Ending::Exited
                                  ? run.succeeded()
                                  : run.error_output.find(right.exception) != std::string::npos;
    EXPECT_TRUE(run.output != expected || !ends_rightly);
    // It went wrong in the program, and not while it was being loaded.
    if (!run.succeeded()) {
      EXPECT_THAT(run.error_output,
                  testing::ContainsRegex("(NullReference|Argument|AccessViolation)Exception"));
    }
  }
}

}  // namespace
}  // namespace cilfuzz::csharp
