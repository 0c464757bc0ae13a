#include "oracles/verdict/batch.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "oracles/compare/tests/programs.hpp"
#include "oracles/interpreter/interpreter.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/vm/run.hpp"

namespace cilfuzz::engines {
namespace {

using namespace verdict;

using namespace compare::programs;

cil::Module program(std::string_view body, std::string_view members = {}) {
  return formats::read_module(with_main(body, members), "test.il");
}

std::vector<std::pair<std::string, int>> run_merged(const std::vector<const cil::Module*>& programs) {
  const cil::Module batch = formats::read_assembly(formats::write_assembly(merge(programs)), "batch.exe");
  interpreter::Interpreter oracle;
  std::vector<std::pair<std::string, int>> results;
  for (const external::Completion& completion : split_output(vm::run_program(oracle.vm(), batch, {}).output))
    results.emplace_back(completion.output, completion.number);
  return results;
}

TEST(Batches, KeepEachProgramsStaticsOutputAndExitCodeApart) {
  const cil::Module counter = program(
      "ldsfld int32 Program::n ldc.i4 259 add dup stsfld int32 Program::n ret", ".field static int32 n");
  const cil::Module unended =
      program(R"(ldstr "-" call void [mscorlib]System.Console::Write(string) ldc.i4.m1 ret)");
  const cil::Module answer = program(kPrint42);
  EXPECT_THAT(
      run_merged({&counter, &answer, &unended, &counter}),
      testing::ElementsAre(std::pair("", 3), std::pair("42\n", 0), std::pair("-", 255), std::pair("", 3)));
}

TEST(Batches, EndAtTheProgramThatThrows) {
  const cil::Module answer = program(kPrint42);
  const cil::Module thrower = program(kDivideByZero);
  EXPECT_THAT(run_merged({&answer, &thrower, &answer}), testing::ElementsAre(std::pair("42\n", 0)));
}

TEST(Batches, LeaveOutAProgramWithGlobals) {
  EXPECT_TRUE(can_merge(program(kPrint42)));
  EXPECT_FALSE(
      can_merge(formats::read_module(with_main(kPrint42) + ".field static int32 global", "test.il")));
  EXPECT_FALSE(can_merge(formats::read_module(kLibrary, "test.il")));
}

}  // namespace
}  // namespace cilfuzz::engines
