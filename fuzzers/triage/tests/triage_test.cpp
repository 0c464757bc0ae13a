// Shapes, signatures, and whole reports on the planted faults.
#include "fuzzers/triage/triage.hpp"

#include <gmock/gmock.h>

#include "oracles/verdict/isolation.hpp"
#include "oracles/verdict/registry.hpp"
#include "oracles/verdict/tests/programs.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::triage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using verdict::programs::with_main;

Shape shape_of_code(std::string_view code, std::string_view members = {}) {
  return shape_of(formats::read_module(with_main(code, members), "test.il"));
}

TEST(Shapes, LeaveOutPlumbingAndTellIntegersFromFloats) {
  EXPECT_THAT(shape_of_code(".locals (int64 a) ldc.i8 1 stloc a ldloc a dup pop conv.i4 ret"), ElementsAre());
  EXPECT_THAT(shape_of_code("ldc.i4 128 ldc.i4 0x7fffffff div.un ldc.r8 1 dup clt shl ret"),
              ElementsAre("#128", "div", "float", "float-compare", "shift"));
  EXPECT_THAT(shape_of_code("again: ldnull ldlen brtrue again ldc.i4.0 ret",
                            ".method static void F<T>(int8) { ret }"),
              ElementsAre("generic", "if", "loop", "small", "throw"));
}

TEST(Shapes, SayWhenAReproNeedsRoomThatItDoesNotUse) {
  const auto is_padded = [](const std::string& declarations, const std::string& code = "") {
    const Shape shape = shape_with_padding(
        formats::read_module(".assembly extern mscorlib {} " + declarations +
                                 " .method static void Main() { .entrypoint " + code + " ret }",
                             "test.il"));
    return testing::Value(shape, testing::Contains(kPadding));
  };
  const std::string field = ".class C { .field public int32 f }";
  EXPECT_TRUE(is_padded(field));
  EXPECT_FALSE(is_padded(field, "ldnull ldfld int32 C::f pop"));
  const std::string slot = ".class C { .method public virtual instance void M() { ret } }";
  EXPECT_TRUE(is_padded(slot));
  EXPECT_FALSE(is_padded(slot, "ldnull callvirt instance void C::M()"));
  EXPECT_TRUE(is_padded(".method static void F(int32, int32, int32, int32) { ret }"));
  EXPECT_FALSE(is_padded(".method static void F(int32, int32, int32, int32) { ldarg.3 pop ret }"));
  EXPECT_TRUE(is_padded(".class sequential sealed S extends [mscorlib]System.ValueType { .size 136 }"));
}

Signature wrong_code(std::vector<std::string> passes, Shape shape) {
  return {"jit", std::string(kWrongCode), "", false, std::move(passes), std::move(shape)};
}

TEST(Signatures, AreOfOneBugIfOnlyIncidentalsDiffer) {
  EXPECT_GT(kinship(wrong_code({"cse"}, {"shift"}), wrong_code({"inline", "cse"}, {"add", "mul", "shift"})),
            0);
  EXPECT_GT(kinship(wrong_code({"promote"}, {"field", "loop"}),
                    wrong_code({"promote", "linear-scan"}, {"add", "field", "loop"})),
            0);
  EXPECT_GT(kinship(wrong_code({"linear-scan"}, {"cast"}), wrong_code({"linear-scan"}, {"div"})), 0);
  EXPECT_GT(kinship(wrong_code({}, {"padding", "virtual"}),
                    wrong_code({"addressing"}, {"element", "field", "padding"})),
            0);
  EXPECT_GT(kinship(wrong_code({}, {"virtual"}), wrong_code({"inline"}, {"small", "virtual"})), 0);
  EXPECT_GT(
      kinship(wrong_code({"immediates"}, {"#128", "div"}), wrong_code({"immediates"}, {"#128", "bitwise"})),
      0);
}

TEST(Signatures, AreOfTwoBugsIfThePassOrTheOperationDiffers) {
  EXPECT_LE(kinship(wrong_code({"cse"}, {"shift"}), wrong_code({"fold"}, {"shift"})), 0);
  EXPECT_LE(kinship(wrong_code({"fold"}, {"div"}), wrong_code({"fold", "strength"}, {"div"})), 0);
  EXPECT_LE(kinship(wrong_code({"fold"}, {"div"}), wrong_code({"fold"}, {"sub.ovf"})), 0);
  EXPECT_LE(kinship(wrong_code({"bounds-checks"}, {"div", "element"}),
                    wrong_code({"bounds-checks"}, {"compare", "element"})),
            0);
  EXPECT_LE(kinship(wrong_code({}, {std::string(kUnreduced)}), wrong_code({}, {"add"})), 0);
  EXPECT_LE(kinship(wrong_code({}, {"padding", "virtual"}), wrong_code({"addressing"}, {"element", "field"})),
            0);
  EXPECT_LE(kinship(wrong_code({"cse"}, {"field", "padding"}), wrong_code({"fold"}, {"field", "padding"})),
            0);
  EXPECT_LE(kinship(wrong_code({}, {"throw", "try"}), wrong_code({"branches"}, {"try"})), 0);
  Signature flaky = wrong_code({"cse"}, {"shift"});
  flaky.is_flaky = true;
  EXPECT_LE(kinship(flaky, wrong_code({"cse"}, {"shift"})), 0);
}

TEST(Signatures, OfAnAssertionHoldNoMethodName) {
  const auto symptom_in = [](const std::string& method) {
    return Signature::of(
               verdict::weigh({}, "jit:O0", true,
                              {.outcome = verdict::Outcome::Assertion, .reason = method + " breaks rule 7"}))
        .symptom;
  };
  EXPECT_EQ(symptom_in("A::F (vararg call)"), "METHOD breaks rule #");
  EXPECT_EQ(symptom_in("A::F"), "METHOD breaks rule #");
  EXPECT_EQ(symptom_in("B`2<native int, object>::G<native int>"), "METHOD breaks rule #");
}

Failure failure_in(const std::string& text, const std::string& fault, const std::string& more_options = "") {
  Failure failure{"test.il", text, verdict::resolve_engine("jit:fault/" + fault + more_options),
                  verdict::resolve_engine("jit:fault/" + fault)};
  failure.comparison = verdict::FileJudge({}).compare({failure.path, text, {failure.engine}}).value();
  return failure;
}

Failure failure_of(const std::string& fault, const std::string& more_options = "") {
  return failure_in(formats::read_file("corpus/faults/" + fault + ".il"), fault, more_options);
}

TEST(Triage, NamesThePassAndTheMethod) {
  const Report report = triage(failure_of("shifts-confused"));
  EXPECT_EQ(report.signature.guilty_pass(), "cse");
  EXPECT_THAT(report.signature.shape, testing::Contains("shift"));
  EXPECT_THAT(report.method, testing::EndsWith("::Test"));
  EXPECT_FALSE(report.signature.is_flaky);
  EXPECT_EQ(report.shortfall, "");
}

TEST(Triage, BlamesNoPassForAStageThatAlwaysRuns) {
  EXPECT_EQ(triage(failure_of("unsigned-overflow-signed")).signature.to_string(), "jit wrong-code (sub.ovf)");
}

TEST(Triage, DropsTheOptionsThatTheFailureDoesNotNeed) {
  EXPECT_EQ(triage(failure_of("self-division-folded", ",-cse,registers/3")).engine,
            "jit:fault/self-division-folded");
}

TEST(Triage, ShrinksBothCopiesOfAnExpressionThatMustBeCommon) {
  const std::string text =
      with_main("ldc.i4 0x7fffffff ldc.i4 100 ldc.i4.5 call int32 Program::Test(int32, int32, int32) ret",
                R"(.method static int32 Test(int32, int32, int32) noinlining {
        ldarg.0 ldarg.2 sub ldarg.1 xor ldarg.1 add
        ldarg.0 ldarg.2 sub ldarg.1 xor ldarg.1 add.ovf or ret })");
  EXPECT_THAT(triage(failure_in(text, "checked-sum-reused")).signature.shape,
              testing::AllOf(testing::Contains("add.ovf"), testing::Not(testing::Contains("sub"))));
}

TEST(Triage, CallsAFailureFlakyIfAFreshProcessDoesNotRepeatIt) {
  Failure failure = failure_of("shifts-confused");
  failure.engine = verdict::resolve_engine("jit");
  const Report report = triage(failure);
  EXPECT_TRUE(report.signature.is_flaky);
  EXPECT_EQ(report.repro, failure.text);
}

TEST(Triage, SaysSoWhenItRunsOutOfTime) {
  Failure failure = failure_of("self-division-folded");
  failure.time_limit = {};
  EXPECT_THAT(triage(failure).shortfall, HasSubstr("was stopped"));
}

}  // namespace
}  // namespace cilfuzz::triage
