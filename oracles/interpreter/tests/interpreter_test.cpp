// The interpreter as its callers see it: limits, coverage, reuse, and the wording of marks.
#include "oracles/interpreter/tests/snippet.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::interpreter {
namespace {

using testing::HasSubstr;

class Oracle : public testing::Test {
 protected:
  vm::RunResult run(std::string_view code, std::string_view declarations = {}) {
    program = program_running(code, declarations);
    return vm::run_program(oracle.vm(), program);
  }

  cil::Module program;
  Interpreter oracle;
};

TEST_F(Oracle, CountsEachInstruction) {
  run("");
  const uint64_t overhead = oracle.steps();
  run("ldc.i4 10 again: ldc.i4.1 sub dup brtrue again pop");
  EXPECT_EQ(oracle.steps() - overhead, 1 + 10 * 4 + 1);
}

TEST_F(Oracle, ReportsAThrownObjectAsRuntimesDo) {
  const vm::RunResult result = run("newobj instance void Node::.ctor() throw");
  EXPECT_EQ(result.exception, "System.Runtime.CompilerServices.RuntimeWrappedException");
  EXPECT_THAT(result.reason, HasSubstr("Node"));

  const cil::TypeId attribute = program.class_type(program.intern(cil::TypeName{
      .assembly = "mscorlib", .name = "System.Runtime.CompilerServices.RuntimeCompatibilityAttribute"}));
  const cil::SignatureId signature =
      program.intern(cil::Signature{cil::builtin(cil::TypeKind::Void), {}, true});
  program.assembly->identity.attributes.push_back(
      {program.intern(cil::MethodRef{attribute, ".ctor", signature})});
  EXPECT_EQ(vm::run_program(oracle.vm(), program).ending, vm::Ending::Unsupported);
}

TEST_F(Oracle, StopsAnEndlessLoopInBothModes) {
  oracle.set_options({.step_limit = 1000});
  EXPECT_EQ(run("again: br again").ending, vm::Ending::LimitExceeded);
  EXPECT_EQ(oracle.check(program).result.ending, vm::Ending::LimitExceeded);
}

TEST_F(Oracle, StopsAnEndlessRecursion) {
  const vm::RunResult result = run("call void Main()");
  EXPECT_EQ(result.ending, vm::Ending::LimitExceeded);
  EXPECT_THAT(result.reason, HasSubstr("stack limit"));
}

TEST_F(Oracle, SurvivesAWildStore) {
  EXPECT_EQ(run("ldc.i8 0x123456789 conv.i ldc.i4.0 stind.i4").ending, vm::Ending::Fault);
  EXPECT_EQ(run("ldc.i4.1 SHOW").output, "1 ");
}

TEST_F(Oracle, CoversWhatRanAndNothingElse) {
  oracle.set_options({.coverage = true});
  run("ldc.i4.1 brtrue over nop over: ldnull ldlen pop");
  const std::vector<MethodCoverage> methods = oracle.coverage();
  ASSERT_EQ(methods.size(), 1);
  EXPECT_THAT(methods[0].executed, testing::ElementsAre(true, true, false, false, true, true, false, false));
}

TEST_F(Oracle, KeepsNothingOfTheLastProgram) {
  constexpr std::string_view kCode =
      "ldsfld int32 Node::first SHOW ldsflda int32 Node::first SHOW NEW_OBJECT SHOW";
  const std::string first = run(kCode).output;
  const uint64_t steps = oracle.steps();
  run("ldc.i4.1 ldc.i4 33 shl stsfld int32 Node::first NEW_OBJECT PRINT ldnull throw");
  EXPECT_TRUE(oracle.check(program).is_well_defined());
  EXPECT_EQ(names_of(oracle.open_behaviour()), "shift-count");

  EXPECT_EQ(run(kCode).output, first);
  EXPECT_EQ(oracle.steps(), steps);
  EXPECT_EQ(names_of(oracle.open_behaviour()), "");
}

TEST_F(Oracle, DescribesTheFirstPlaceOfEachRule) {
  run("call void Shifts::Twice()", R"(
    .class Shifts { .method public static void Twice() { ldc.i4.1 ldc.i4.s 40 shl ldc.i4.s 41 shl pop ret } })");
  ASSERT_EQ(oracle.open_behaviour().size(), 1);
  EXPECT_EQ(describe(oracle.open_behaviour()[0]),
            "shift-count at Shifts::Twice IL_0003: the shift count is negative, or not less than the width "
            "(ECMA-335 III.3.58)");
}

TEST_F(Oracle, MarksAnUnhandledCkfinite) {
  EXPECT_EQ(run("NAN ckfinite pop").exception, "System.OverflowException");
  EXPECT_EQ(names_of(oracle.open_behaviour()), "ckfinite-exception");
}

TEST_F(Oracle, LetsGoOfAnObjectThatOnlyDeadSlotsHold) {
  const vm::RunResult result = run(R"(
    newobj instance void Mortal::.ctor() dup pop pop
    call void [mscorlib]System.GC::Collect() call void [mscorlib]System.GC::WaitForPendingFinalizers() ldc.i4.2 SHOW)",
                                   R"(
    .class Mortal { .method public specialname rtspecialname instance void .ctor() { ret }
      .method family virtual instance void Finalize() { ldc.i4.1 SHOW ret } })");
  EXPECT_EQ(result.output, "1 2 ");
}

TEST(Rules, AreAllDocumentedWithTheirSections) {
  const std::string page = formats::read_file("docs/semantics.md");
  for (const RuleInfo& rule : kRules)
    EXPECT_THAT(page, HasSubstr("| `" + std::string(rule.name) + "` | " + std::string(rule.section) + " |"));
}

}  // namespace
}  // namespace cilfuzz::interpreter
