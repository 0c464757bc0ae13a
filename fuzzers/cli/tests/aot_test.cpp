// The command `aot`, and the engine of that name.
#include "fuzzers/cli/tests/session.hpp"
#include "oracles/compare/tests/programs.hpp"

namespace cilfuzz::cli {
namespace {

using namespace compare::programs;
using testing::AllOf;
using testing::HasSubstr;

constexpr const char* kEchoAndAnswer =
    "ldarg.0 ldc.i4.0 ldelem.ref call void [mscorlib]System.Console::WriteLine(string)"
    " call int32 [library]Maths::Answer() ret";

class Aot : public Session {
 protected:
  void write_program_with_library() const {
    write("library.il", kLibrary);
    write("my app.il",
          ".assembly extern library {}\n" +
              with_main(kEchoAndAnswer, ".method private static float64 Half() { ldc.r8 0.5 ret }"));
  }

  /// A compiler that logs how many programs it is given, and edits them first.
  void write_compiler(const std::string& edit) const {
    write("c++",
          "#!/bin/sh\nfor word; do case $word in */programs.cpp)\n"
          "  grep -c '^extern \"C\"' \"$word\" >>\"$(dirname \"$0\")/log\"\n  sed -i '" +
              edit +
              "' \"$word\";;\n"
              "*/corlib.cpp) exec c++ \"$@\" -O0;;\nesac; done\nexec c++ \"$@\"\n");
    ASSERT_EQ(shell("chmod +x c++").exit_code, 0);
  }
};

TEST_F(Aot, WritesAProjectThatRunsByItselfAndChecksItsMetadata) {
  write_program_with_library();
  ASSERT_THAT(shell("cilfuzz aot 'my app.il' -o 'out dir' && rm *.il"),
              ends_with_code(0, HasSubstr("build'/my_app")));
  ASSERT_THAT(shell("cmake -S 'out dir' -B b -G Ninja -DCMAKE_BUILD_TYPE=Debug && cmake --build b"),
              ends_with_code(0, testing::_));
  EXPECT_THAT(shell("cd / && \"$OLDPWD\"/b/my_app 'a b'"), ends_with_code(42, "a b\n"));
  const Transcript thrown = shell("b/my_app");
  EXPECT_EQ(thrown.exit_code, 134);
  EXPECT_THAT(thrown.errors, HasSubstr("Unhandled exception. System.IndexOutOfRangeException"));

  const auto expect_refused = [&](const std::string& damage, const std::string& cause) {
    const Transcript run = shell("f=b/global-metadata.dat; cp out*/*.dat $f; " + damage + "; b/my_app a");
    EXPECT_EQ(run.exit_code, 125);
    EXPECT_THAT(run.errors, AllOf(HasSubstr("global-metadata.dat: "), HasSubstr(cause)));
  };
  expect_refused("rm $f", "No such file");
  expect_refused("truncate -s 1000 $f", "truncated");
  expect_refused("printf xx | dd of=$f bs=1 seek=900 conv=notrunc status=none", "checksum");
  expect_refused("printf c | dd of=$f bs=1 seek=8 conv=notrunc status=none", "format version 99");
  write("other.il", with_main(kPrint42));
  expect_refused("cilfuzz aot other.il -o other && cp other/*.dat $f", "belongs to another program");
}

TEST_F(Aot, ReplacesOnlyItsOwnFiles) {
  write("a.il", with_main(kPrint42));
  EXPECT_EQ(shell("cilfuzz aot a.il -o out && cilfuzz aot a.il -o out").exit_code, 0);
  write("main.cpp", "mine");
  EXPECT_THAT(shell("cilfuzz aot a.il -o ."), is_refused(2, "main.cpp: cilfuzz did not write this file"));
  EXPECT_EQ(shell("ls").output, "a.il\nmain.cpp\nout\n");
  EXPECT_THAT(shell("cilfuzz aot a.il -o a.il/out"), is_refused(2, "cannot create the folder"));
  write("library.il", kLibrary);
  EXPECT_THAT(shell("cilfuzz aot library.il -o out"), is_refused(2, "no entry point"));
}

TEST_F(Aot, RunsAProgramWithItsArgumentsLibrariesAndMethods) {
  write_program_with_library();
  EXPECT_THAT(shell("cilfuzz run my*.il --engine aot -- 'a b'"), ends_with_code(42, "a b\n"));
  EXPECT_THAT(shell("cilfuzz run my*.il --engine aot --method Program::Half"), ends_with_code(0, "0.5\n"));
  EXPECT_THAT(shell("cilfuzz run my*.il --engine aot --method Program::Absent"), is_refused(125, "Absent"));
  EXPECT_EQ(shell("cilfuzz run my*.il --engine aot").exit_code, 134);
}

TEST_F(Aot, StopsAProgramThatNeverEnds) {
  write("loop.il", with_main(kLoopForever));
  EXPECT_THAT(shell("cilfuzz run loop.il --engine aot --timeout 3s"), is_refused(125, "still busy"));
  write("deep.il", with_main("ldarg.0 call int32 Program::Main(string[]) dup call void "
                             "[mscorlib]System.Console::Write(int32) ret"));
  // AddressSanitizer warns of any throw from so deep a stack. An error would still change the exit code.
  EXPECT_THAT(shell("ASAN_OPTIONS=log_path=asan cilfuzz run deep.il --engine aot"),
              is_refused(125, "the stack is full"));
}

TEST_F(Aot, NamesTheMethodAtWhichAnExpansionOutgrowsItsCode) {
  const auto nesting = [](const std::string& box) {
    return with_main("ldc.i4 40 call int32 Program::Grow<object>(int32) ret",
                     ".method static int32 Grow<T>(int32 n) { ldarg.0 brtrue more ldc.i4.7 ret more:"
                     " ldarg.0 ldc.i4.1 sub call int32 Program::Grow<" +
                         box + "<!!0>>(int32) ret }") +
           ".class Box`1<T> extends object {} .class sealed Cell`1<T> extends [mscorlib]System.ValueType {}";
  };
  write("shared.il", nesting("class Box`1"));
  EXPECT_EQ(shell("cilfuzz run shared.il --engine aot").exit_code, 7);
  write("values.il", nesting("valuetype Cell`1"));
  EXPECT_THAT(
      shell("cilfuzz diff values.il --engine aot"),
      ends_with_code(3, AllOf(HasSubstr("Program::Grow<Cell`1<"), HasSubstr("unbounded generic expansion"))));
}

TEST_F(Aot, SaysWhatIsWrongWithItsCompiler) {
  write("a.il", with_main(kPrint42));
  EXPECT_THAT(shell("cilfuzz diff a.il --engine aot=absent++"), is_refused(2, "no C++ compiler 'absent++'"));
  EXPECT_THAT(shell("cilfuzz diff a.il --engine aot:O9"), is_refused(2, "unknown aot option 'O9'"));
  EXPECT_THAT(shell("cilfuzz diff a.il --engine aot='c++ -fnonsense'"), is_refused(2, "-fnonsense"));
  EXPECT_THAT(shell("cilfuzz fuzz --engine aot='c++ -fsanitize=address'"),
              is_refused(2, "a program of its own"));
  write("engine.json", R"({"kind": "aot", "host": "c++", "arguments": ["-fother-nonsense"]})");
  EXPECT_THAT(shell("cilfuzz fuzz --engine @engine.json"), is_refused(2, "-fother-nonsense"));
}

TEST_F(Aot, WorksBesideTheNativeJit) {
  EXPECT_THAT(shell("cilfuzz fuzz --engine jit:native --engine aot:O0 --size 100 --seed 1 --runs 3 --json"),
              ends_with_code(0, HasSubstr("\"inconclusive\": 0")));
}

TEST_F(Aot, CompilesManyProgramsAtOnceAndReducesWhatTheCompilerGetsWrong) {
  write_compiler("s/return t0 ^ /return t0 | /");
  const std::string cilfuzz = "CILFUZZ_CACHE=$PWD/cache cilfuzz ";
  EXPECT_EQ(
      shell(cilfuzz + "fuzz --engine aot:O0=./c++ --features none --size 20 --seed 1 --runs 10").exit_code,
      0);
  EXPECT_EQ(read("log"), "8\n2\n");

  write("bad.il",
        with_main("ldc.i4.5 call int32 Program::Id(int32) ldc.i4.3 call int32 Program::Id(int32) xor ret",
                  ".method static int32 Id(int32 n) { ldarg.0 ldc.i4.0 add ret }"));
  EXPECT_THAT(shell(cilfuzz + "diff bad.il --engine aot:O0=./c++"), ends_with_code(1, HasSubstr("DIFFERS")));
  const Transcript reduced = shell(cilfuzz + "reduce bad.il --engine aot:O0=./c++ -o small.il --json");
  EXPECT_LT(std::stoi(json_at(reduced.output, "/instructions_after")), 10);
  EXPECT_THAT(read("small.il"), HasSubstr("xor"));
  EXPECT_EQ(shell("ls cache/aot | wc -l").output, "1\n");

  write_compiler("s/return t0 ^ /return t0 ^^ /");
  EXPECT_THAT(shell(cilfuzz + "diff bad.il --engine aot:O0=./c++"),
              ends_with_code(1, HasSubstr("the C++ compiler failed: error: ")));
}

}  // namespace
}  // namespace cilfuzz::cli
