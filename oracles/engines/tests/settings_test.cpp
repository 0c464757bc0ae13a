// Engine files, and the command lines that runtimes make of them.
#include "oracles/engines/outside/settings.hpp"

#include "oracles/engines/tests/fixture.hpp"

namespace cilfuzz::engines {
namespace {

using testing::HasSubstr;

class EngineFile : public EngineTest {
 protected:
  std::string script(std::string_view content, const std::string& prefix = {}) const {
    return script_of(resolve(prefix + engine_file(content)));
  }
};

TEST_F(EngineFile, IsReadAsEditorsSaveIt) {
  const Settings settings = read_engine_file(write("engine.json",
                                                   "\xEF\xBB\xBF{\r\n // Stress.\r\n"
                                                   R"("kind": "coreclr", "host": "bin/corerun", "batch": 8,
      "environment": {"DOTNET_JitStress": 2, "B": "x y"}, "time_limit": 1.5, "features": ["loops", "calls"]})"));
  EXPECT_EQ(settings.host, folder_ / "bin/corerun");
  EXPECT_THAT(settings.environment, testing::ElementsAre(testing::FieldsAre("DOTNET_JitStress", "2", 2),
                                                         testing::FieldsAre("B", "x y", std::nullopt)));
  EXPECT_EQ(std::tie(settings.batch, settings.features, settings.time_limit),
            std::tuple(8, "loops,calls", Seconds(1.5)));
}

TEST_F(EngineFile, IsRefusedWithTheCause) {
  for (const auto& row : std::initializer_list<std::pair<const char*, const char*>>{
           {"", "parse error at line 1"},
           {"[]", "must hold a JSON object"},
           {"{}", "'kind' must be one of aot, mono, coreclr, cmd"},
           {R"({"kind": "aot", "avoid": "calli"})", "the kind aot takes no 'avoid'"},
           {R"({"kind": "mono", "args": []})", "'args' is unknown; the keys are kind, host"},
           {R"({"kind": "mono", "arguments": "-v"})", "'arguments' must be a list of strings"},
           {R"({"kind": "mono", "environment": {"A": true}})", "must give A a string or a number"},
           {R"({"kind": "mono", "batch": 0})", "from 1 to 1000"},
           {R"({"kind": "mono", "framework": "8"})", "the kind mono takes no 'framework'"},
           {R"({"kind": "cmd"})", "either a 'command' or a 'host'"}}) {
    EXPECT_THAT(formats::error_of([&] { resolve(engine_file(row.first)); }),
                testing::AllOf(HasSubstr("engine.json: "), HasSubstr(row.second)));
  }
}

TEST_F(EngineFile, GivesMonoTheUsersArgumentsBeforeThoseOfItsSwitches) {
  const char* all = R"({"kind": "mono", "arguments": ["-O=all"], "environment": {"A": "b c"}})";
  EXPECT_EQ(script(all, "mono:-inline,-abcrem="), "A='b c' mono -O=all -O=-inline,-abcrem a.exe\n");
  EXPECT_THAT(script(all, "mono:O0="), testing::AllOf(HasSubstr("-linears"), HasSubstr("-abcrem"),
                                                      testing::Not(HasSubstr("float32"))));
  EXPECT_THAT(formats::error_of([&] { script(all, "mono:-float32="); }), HasSubstr("unknown mono option"));
}

TEST_F(EngineFile, PutsTheAssemblyLastUnlessItSaysWhere) {
  EXPECT_EQ(script(R"({"kind": "cmd", "host": "cat", "arguments": ["a b"]})"), "cat 'a b' a.exe\n");
  EXPECT_EQ(script(R"({"kind": "cmd", "command": "asm {il} && run {}"})"), "asm a.il && run a.exe\n");
}

TEST_F(EngineFile, WritesANumberAsItsReaderExpects) {
  EXPECT_EQ(script(R"({"kind": "cmd", "command": "run {}", "environment":
                      {"DOTNET_JitX": 30, "COMPlus_JitY": "30", "DOTNET_PROCESSOR_COUNT": 30, "N": 30}})"),
            "DOTNET_JitX=1E COMPlus_JitY=30 DOTNET_PROCESSOR_COUNT=30 N=30 sh -c 'run a.exe'\n");
}

TEST_F(EngineFile, SaysWhatTheGeneratorMayUse) {
  const verdict::Runtime runtime = resolve(
      engine_file(R"({"kind": "mono", "options": ["interp"], "version": "fork", "avoid": ["calli"]})"));
  EXPECT_EQ(std::tie(runtime.family, runtime.version.description, runtime.features, runtime.avoid),
            std::tuple("mono:interp", "fork", "defined,library,varargs", "calli"));
}

TEST(Versions, AreComparedByTheirNumbers) {
  EXPECT_TRUE(verdict::Version{"8.0.0"}.is_before("10.0"));
  EXPECT_FALSE(verdict::Version{"10.0.12"}.is_before("10.0"));
  EXPECT_FALSE(verdict::Version{}.is_before("1"));
}

}  // namespace
}  // namespace cilfuzz::engines
