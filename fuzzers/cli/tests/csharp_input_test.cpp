// Users' own programs: C# files, and those that the interpreter cannot run.
#include "fuzzers/cli/tests/session.hpp"
#include "oracles/external/roslyn.hpp"

namespace cilfuzz::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class CSharpInput : public Session {
 protected:
  void SetUp() override {
    const std::optional<external::Roslyn> roslyn = external::Roslyn::find();
    if (!roslyn) GTEST_SKIP() << "there is no .NET SDK on PATH or in DOTNET_ROOT";
    // It stands for a runtime whose optimiser gets a 6 wrong.
    write("dotnet", "#!/bin/bash\nset -o pipefail\n[ \"$DOTNET_JITMinOpts\" = 1 ] && exec '" +
                        roslyn->host() + "' \"$@\"\n'" + roslyn->host() + "' \"$@\" | sed -u 's/^6$/7/'\n");
    write("faulty.json", R"({"kind": "coreclr", "host": "./dotnet", "options": ["fullopts"], "batch": 1})");
    ASSERT_EQ(shell("chmod +x dotnet").exit_code, 0);
  }
};

TEST_F(CSharpInput, RunsAsPeopleSaveIt) {
  write("a b.cs",
        "\xEF\xBB\xBFvar list = new List<int> { 4, 2 };\r\nConsole.WriteLine(list[0] * 10 + list[1]);\r\n");
  EXPECT_THAT(shell("cilfuzz run 'a b.cs'"), ends_with_code(0, "42\n"));
  EXPECT_THAT(shell("cilfuzz diff 'a b.cs' --engine coreclr"),
              ends_with_code(0, "a b.cs: coreclr agrees with interp\n"));
}

TEST_F(CSharpInput, IsRefusedWithThePlaceOfTheErrorOrForWantOfAnSdk) {
  write("a.cs", "int a = 1;\nreturn b;\n");
  EXPECT_THAT(shell("cilfuzz diff a.cs"), is_refused(2, "a.cs:2:8: error CS0103"));
  EXPECT_THAT(shell("DOTNET_ROOT= PATH=$(dirname \"$(command -v cilfuzz)\") cilfuzz diff a.cs"),
              is_refused(2, "a.cs: C# needs a .NET SDK"));
}

TEST_F(CSharpInput, BecomesAFinding) {
  write("a.cs", "Console.WriteLine(long.Parse(\"-9\") / 8);");
  EXPECT_EQ(shell("cilfuzz triage a.cs --engine jit:fault/division-rounds-down --out out").exit_code, 1);
  EXPECT_EQ(shell("cilfuzz replay out").exit_code, 1);
}

TEST_F(CSharpInput, IsComparedWithTheUnoptimisedModeIfTheInterpreterCannotRunIt) {
  write("a.cs", "Console.WriteLine(\"needless\"); Console.WriteLine(Enumerable.Range(1, 3).Sum());");
  const auto says_so = HasSubstr("the interpreter cannot run the program, so coreclr:minopts");
  EXPECT_THAT(shell("cilfuzz diff a.cs --engine coreclr"), ends_with_code(0, says_so));
  EXPECT_THAT(shell("cilfuzz diff a.cs --engine @faulty.json"),
              ends_with_code(1, HasSubstr("DIFFERS from coreclr:minopts")));
  EXPECT_EQ(shell("cilfuzz diff a.cs --engine coreclr:minopts").exit_code, 3);
  EXPECT_EQ(shell("cilfuzz diff a.cs --engine coreclr --engine mono").exit_code, 3);
}

TEST_F(CSharpInput, RaisesNoAlarmIfItHasNoOneResult) {
  write("a.cs", "Console.WriteLine(Enumerable.Range(1, 3).Sum() + Random.Shared.Next());");
  EXPECT_THAT(shell("cilfuzz diff a.cs --engine coreclr"),
              ends_with_code(3, HasSubstr("not give the same result")));
}

TEST_F(CSharpInput, RaisesNoAlarmIfOnlyTheEngineLosesARace) {
  // The second run is the engine's first.
  write("a.cs", R"(File.AppendAllText(@")" + folder_ / "runs" +
                    R"(", "."); Console.WriteLine(File.ReadAllText(@")" + folder_ / "runs" +
                    R"(").Count() == 2);)");
  EXPECT_THAT(shell("cilfuzz diff a.cs --engine coreclr:fullopts"),
              ends_with_code(3, HasSubstr("coreclr:fullopts does not give the same result")));
}

}  // namespace
}  // namespace cilfuzz::cli
