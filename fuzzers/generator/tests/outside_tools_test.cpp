// Default programs are ordinary .NET programs. The script `compare` checks the same on any range of seeds.
#include <gtest/gtest.h>

#include "fuzzers/generator/generator.hpp"
#include "oracles/interpreter/interpreter.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/tests/scratch.hpp"

namespace cilfuzz::generator {
namespace {

TEST(OutsideTools, DotnetPrintsWhatTheInterpreterDoes) {
  const std::string dotnet = R"("${DOTNET_ROOT:+$DOTNET_ROOT/}dotnet")";
  if (formats::run_shell("command -v " + dotnet).exit_code != 0)
    GTEST_SKIP() << "there is no dotnet on PATH or in DOTNET_ROOT";
  const formats::ScratchFolder folder;
  formats::write_file_atomically(folder / "config.json", R"({"runtimeOptions": {"rollForward": "LatestMajor",
      "framework": {"name": "Microsoft.NETCore.App", "version": "3.1.0"}}})");
  interpreter::Interpreter oracle;
  // Even unoptimised, .NET gets that one wrong: see corpus/findings/coreclr-overlapping-block-copy.il.
  const FeatureSet features = select_features("portable", "overlapping-structs");
  for (uint64_t seed = 0; seed < 10; ++seed) {
    const cil::Module module = generate({.seed = seed, .features = features}).module;
    formats::save_module(folder / "p.exe", module);
    const formats::CommandResult result = folder.run(
        "COMPlus_JITMinOpts=1 COMPlus_TieredCompilation=0 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 " + dotnet +
        " exec --runtimeconfig config.json p.exe");
    EXPECT_EQ(result.exit_code, 0) << "seed " << seed;
    EXPECT_EQ(result.output, vm::run_program(oracle.vm(), module).output) << "seed " << seed;
  }
}

TEST(OutsideTools, MonoAssemblesTheTextIntoTheSameProgram) {
  const formats::ScratchFolder folder;
  interpreter::Interpreter oracle;
  for (uint64_t seed = 0; seed < 20; ++seed) {
    const cil::Module module = generate({.seed = seed}).module;
    formats::save_module(folder / "p.il", module);
    const formats::CommandResult result = folder.run("ilasm -quiet -output:p.exe p.il");
    ASSERT_EQ(result.exit_code, 0) << "seed " << seed << ": " << result.output;
    const cil::Module assembled = formats::load_module(folder / "p.exe");
    const std::string expected = vm::run_program(oracle.vm(), module).output;
    EXPECT_EQ(vm::run_program(oracle.vm(), assembled).output, expected) << "seed " << seed;
  }
}

}  // namespace
}  // namespace cilfuzz::generator
