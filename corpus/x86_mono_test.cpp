// 32-bit Mono, which ci/test unpacks. CILFUZZ_X86_MONO names its engine file.
#include <cstdlib>

#include <gmock/gmock.h>

#include "fuzzers/buckets/known_bugs.hpp"
#include "oracles/compare/tests/programs.hpp"
#include "oracles/compare/tests/runtimes.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::compare {
namespace {

using testing::HasSubstr;

class X86Mono : public testing::Test {
 protected:
  void SetUp() override {
    const char* file = std::getenv("CILFUZZ_X86_MONO");
    if (file == nullptr) GTEST_SKIP() << "CILFUZZ_X86_MONO is not set";
    engine_ = runtime_named(std::string("mono=@") + file);
  }

  verdict::Runtime engine_;
};

TEST_F(X86Mono, IsReportedAsItself) {
  EXPECT_EQ(engine_.target, vm::kX86);
  EXPECT_EQ(engine_.type->script(engine_.spec, "repro"), "mono repro.exe\n");
  EXPECT_THAT(show_code(engine_, formats::load_module(CORPUS_SOURCES "passes/pairs.il")),
              testing::AllOf(HasSubstr("(%ebp)"), HasSubstr("adc"), testing::Not(HasSubstr("%r"))));
}

TEST_F(X86Mono, HasTheNativeLibraryThatFormatsFloats) {
  const std::string program =
      programs::with_main("ldc.r8 1.5 call void [mscorlib]System.Console::WriteLine(float64) ldc.i4.0 ret");
  EXPECT_EQ(compare_text(program, {{engine_}}).conclusion(), Conclusion::Agrees);
}

TEST_F(X86Mono, HasTheBugsThatOnlyItShows) {
  if (engine_.version.number != "6.8.0.105") GTEST_SKIP() << "they are measured on Mono 6.8";
  FileJudge judge({.lineup = {{engine_}}, .limits = {.patience = 0.1}});
  size_t count = 0;
  for (const buckets::KnownBug& bug : buckets::known_bugs()) {
    if (bug.architecture != name_of(vm::Architecture::X86)) continue;
    const FileCase file{
        .path = bug.id, .content = std::string(bug.repro), .engines = {bug.mode_of(engine_).value().spec}};
    EXPECT_EQ(judge.compare(file).value().conclusion(), Conclusion::Differs) << bug.id;
    ++count;
  }
  EXPECT_GT(count, 0U);
}

}  // namespace
}  // namespace cilfuzz::compare
