// The words for what a program does, and the rule for when two signatures are of one bug.
#include <gmock/gmock.h>

#include "fuzzers/triage/triage.hpp"
#include "fuzzers/triage/unused_space.hpp"
#include "oracles/compare/tests/programs.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::triage {
namespace {

using compare::programs::with_main;
using testing::ElementsAre;

Operations operations_of(std::string_view code, std::string_view members = {}) {
  return operations_in(formats::read_module(with_main(code, members), "test.il"));
}

TEST(Operations, LeaveOutPlumbingAndTellIntegersFromFloats) {
  EXPECT_THAT(operations_of(".locals (int64 a) ldc.i8 1 stloc a ldloc a dup pop conv.i4 ret"), ElementsAre());
  EXPECT_THAT(operations_of("ldc.i4 128 ldc.i4 0x7fffffff div.un ldc.r8 1 dup clt shl ret"),
              ElementsAre("#128", "div", "float", "float-compare", "shift"));
  EXPECT_THAT(operations_of("again: ldnull ldlen brtrue again ldc.i4.0 ret",
                            ".method static void F<T>(int8) { ret }"),
              ElementsAre("generic", "if", "loop", "small", "throw"));
  EXPECT_THAT(
      operations_of(
          ".locals (int32& pinned) ldc.i4.0 ret",
          ".field static int32 f .custom instance void [mscorlib]System.ThreadStaticAttribute::.ctor()"
          " .method static void F() synchronized { ret }"),
      ElementsAre("attribute", "pinned", "synchronized"));
}

TEST(Operations, SayWhenAReproNeedsRoomThatItDoesNotUse) {
  const auto has_room = [](const std::string& declarations, const std::string& code = "") {
    return has_unused_space(formats::read_module(".assembly extern mscorlib {} " + declarations +
                                                     " .method static void Main() { .entrypoint " + code +
                                                     " ret }",
                                                 "test.il"));
  };
  const std::string field = ".class C { .field public int32 f }";
  EXPECT_TRUE(has_room(field));
  EXPECT_FALSE(has_room(field, "ldnull ldfld int32 C::f pop"));
  const std::string slot = ".class C { .method public virtual instance void M() { ret } }";
  EXPECT_TRUE(has_room(slot));
  EXPECT_FALSE(has_room(slot, "ldnull callvirt instance void C::M()"));
  EXPECT_TRUE(has_room(".method static void F(int32, int32, int32, int32) { ret }"));
  EXPECT_FALSE(has_room(".method static void F(int32, int32, int32, int32) { ldarg.3 pop ret }"));
  EXPECT_TRUE(has_room(".class sequential sealed S extends [mscorlib]System.ValueType { .size 136 }"));
}

Signature wrong_code(std::vector<std::string> passes, Operations operations,
                     std::vector<Rewrite> cures = {}) {
  return {.symptom = {"jit"},
          .is_reduced = true,
          .passes = std::move(passes),
          .operations = std::move(operations),
          .cures = std::move(cures)};
}

TEST(Signatures, AreOfOneBugIfOnlyIncidentalsDiffer) {
  EXPECT_TRUE(
      is_same_bug(wrong_code({"cse"}, {"shift"}), wrong_code({"inline", "cse"}, {"add", "mul", "shift"})));
  EXPECT_TRUE(
      is_same_bug(wrong_code({"immediates"}, {"#128", "div"}), wrong_code({"immediates"}, {"#128", "mul"})));
  EXPECT_TRUE(is_same_bug(wrong_code({}, {"#31", "conv.r.un"}), wrong_code({}, {"conv.r.un", "static"})));
  const std::vector<Rewrite> conversion{{Rewrite::Kind::Convert, "mixed-floats"}};
  EXPECT_TRUE(is_same_bug(wrong_code({}, {"float-mul", "mixed-floats"}, conversion),
                          wrong_code({}, {"float-div", "mixed-floats"}, conversion)));
}

TEST(Operations, AreOneWordForLibraryMethodsThatACompilerTreatsAlike) {
  const auto words_for = [](const std::string& owner, const std::string& method) {
    return operations_of("ldc.i4.1 call int32 [mscorlib]System." + owner + "::" + method + "(int32) ret");
  };
  EXPECT_THAT(words_for("Int32", "Abs"), ElementsAre("Math.Abs"));
  EXPECT_THAT(words_for("Runtime.Intrinsics.Vector512", "LessThan"), ElementsAre("Vector.Compare"));
  EXPECT_THAT(words_for("Runtime.Intrinsics.Vector512", "IsZero"), ElementsAre("Vector.Is"));
  EXPECT_THAT(words_for("Runtime.Intrinsics.X86.Popcnt", "PopCount"), ElementsAre("Math.PopCount"));
  EXPECT_THAT(words_for("Numerics.Vector", "WithElement"), ElementsAre("Vector.WithElement"));
  EXPECT_THAT(words_for("BitConverter", "UInt32BitsToSingle"), ElementsAre("Math.BitCast"));
  EXPECT_THAT(words_for("UInt32", "RotateRight"), ElementsAre("Math.Rotate"));
  EXPECT_THAT(words_for("Runtime.Intrinsics.Vector128", "RotateRight"), ElementsAre("Vector.RotateRight"));
  EXPECT_THAT(words_for("Threading.Interlocked", "Decrement"), ElementsAre("Interlocked.Add"));
}

TEST(Signatures, OfAnAssertionAreOneBugOnlyIfTheEngineSaysWhichItWas) {
  Signature first = wrong_code({"lower"}, {"div"});
  Signature second = wrong_code({"lower"}, {"shift"});
  first.symptom.kind = second.symptom.kind = Symptom::Kind::Assertion;
  EXPECT_FALSE(is_same_bug(first, second));
  first.symptom.breakage.assertion = second.symptom.breakage.assertion = "size > 0";
  EXPECT_TRUE(is_same_bug(first, second));
}

TEST(Signatures, AreNotExcusedByAConstantAlone) {
  EXPECT_FALSE(excuses(wrong_code({"fold"}, {"#32", "div"}), wrong_code({"fold"}, {"#32", "shift"})));
  EXPECT_TRUE(excuses(wrong_code({"fold"}, {"#32", "shift"}), wrong_code({"fold"}, {"#64", "shift"})));
}

TEST(Signatures, AreOfTwoBugsIfNothingCuresThemAndTheirTraitsDisagree) {
  const auto with = [](std::optional<Traits> traits) {
    Signature signature = wrong_code({}, {"conv.ovf", "virtual"});
    signature.traits = std::move(traits);
    return signature;
  };
  const Signature lost = with(Traits{Trait::LostException});
  EXPECT_FALSE(is_same_bug(lost, with(Traits{Trait::NeedlessException})));
  EXPECT_FALSE(is_same_bug(lost, with(Traits{Trait::MisplacedException})));
  EXPECT_FALSE(is_same_bug(lost, with(Traits{Trait::Reimplementation, Trait::LostException})));
  EXPECT_TRUE(is_same_bug(lost, with(Traits{})));
  EXPECT_TRUE(is_same_bug(with(Traits{Trait::ExplicitOverride}), with(std::nullopt)));
  EXPECT_FALSE(is_same_bug(wrong_code({}, {"field"}),
                           wrong_code({}, {"field", "if"}, {{Rewrite::Kind::Outline, "field"}})));
  EXPECT_FALSE(
      is_same_bug(wrong_code({}, {"throw"}), wrong_code({}, {"throw"}, {{Rewrite::Kind::Replace, "sub"}})));
}

TEST(Signatures, WithNoTellingOperationAreOneBugOnlyIfTheirInstructionsAgree) {
  const auto of = [](const std::string& code, std::vector<std::string> passes = {}) {
    const cil::Module repro = formats::read_module(with_main(code), "test.il");
    Signature signature = wrong_code(std::move(passes), {});
    signature.set_operations(operations_in(repro), repro);
    return signature;
  };
  const std::string array = "ldc.i4.1 newarr int32 pop ldc.i4.0 ret";
  const std::string copy = "ldc.i4.1 dup pop ret";
  EXPECT_THAT(of(array).skeleton, ElementsAre("ldc", "newarr", "pop", "ret"));
  EXPECT_FALSE(is_same_bug(of(array), of(copy)));
  EXPECT_FALSE(is_same_bug(of("ldc.i4.1 dup add ret"), of("ldc.i4.1 ldc.i4.2 add ret")));
  EXPECT_TRUE(excuses(of(copy), of("ldc.i4.2 dup pop ret")));
  EXPECT_FALSE(excuses(of(array, {"inline"}), of(copy, {"inline"})));
  EXPECT_TRUE(excuses(of("ldc.i4.1 dup mul ret"), of("ldc.i4.1 ldc.i4.2 mul ret")));
}

TEST(Traits, AreReadFromTheClassesAndTheEndings) {
  const auto traits_in = [](const std::string& file, verdict::Outcome expected, verdict::Outcome actual) {
    return traits_of(
        formats::load_module("corpus/findings/" + file + ".il"),
        {.reference = {.expected = {.outcome = expected}}, .verdicts = {{.actual = {.outcome = actual}}}});
  };
  using enum verdict::Outcome;
  EXPECT_THAT(traits_in("mono-inherited-override-wins", Exited, Exited),
              ElementsAre(Trait::ExplicitOverride, Trait::Reimplementation));
  EXPECT_THAT(traits_in("mono-interface-override-takes-slot", Exited, UnhandledException),
              ElementsAre(Trait::ExplicitOverride, Trait::NeedlessException));
  EXPECT_THAT(traits_in("mono-field-of-null-pointer", UnhandledException, Exited),
              ElementsAre(Trait::LostException));
  const Traits delegate = traits_in("mono-open-delegate-crash", Exited, UnhandledException);
  const Traits grid = traits_in("mono-negative-lower-bound", Exited, UnhandledException);
  EXPECT_THAT(delegate, ElementsAre(Trait::Delegate, Trait::NeedlessException));
  EXPECT_THAT(grid, ElementsAre(Trait::MultidimensionalArray, Trait::NeedlessException));
  EXPECT_TRUE(disagree(delegate, grid));
}

TEST(Traits, TellAnExceptionThatComesEarlyOrLateFromAWrongValueBeforeIt) {
  const auto traits_when = [](const std::string& output, const std::string& exception) {
    using enum verdict::Outcome;
    return traits_of(
        {}, {.reference = {.expected = {.outcome = UnhandledException, .output = "1\n", .exception = "E"}},
             .verdicts = {
                 {.actual = {.outcome = UnhandledException, .output = output, .exception = exception}}}});
  };
  EXPECT_THAT(traits_when("", "E"), ElementsAre(Trait::MisplacedException));
  EXPECT_THAT(traits_when("1\n2\n", "E"), ElementsAre(Trait::MisplacedException));
  EXPECT_THAT(traits_when("2\n", "E"), ElementsAre());
  EXPECT_THAT(traits_when("", "F"), ElementsAre());
}

TEST(Signatures, AreOfTwoBugsIfAnExperimentTellsThemApart) {
  EXPECT_FALSE(is_same_bug(wrong_code({"fold"}, {"div"}), wrong_code({"fold", "strength"}, {"div"})));
  EXPECT_FALSE(is_same_bug(wrong_code({"bounds"}, {"div", "element"}),
                           wrong_code({"bounds"}, {"compare", "element"})));
  EXPECT_FALSE(is_same_bug(wrong_code({"cprop"}, {"pointer"}),
                           wrong_code({"cprop"}, {"cast", "pointer"}, {{Rewrite::Kind::Outline, "cast"}})));
  const Rewrite truncation{Rewrite::Kind::Convert, "truncating-stores"};
  EXPECT_FALSE(is_same_bug(wrong_code({"optimizer"}, {"truncating-stores"}, {truncation}),
                           wrong_code({"optimizer"}, {"narrow", "truncating-stores"},
                                      {truncation, {Rewrite::Kind::Outline, "narrow"}})));
  Signature old = wrong_code({"cse"}, {"shift"});
  Signature recent = old;
  old.wrong_on = recent.right_on = {".NET 8"};
  EXPECT_FALSE(is_same_bug(old, recent));
}

TEST(Signatures, AreOfTwoBugsIfBothTheirSwitchesAndTheirCuresDiffer) {
  const auto broad = [](const std::string& pass, const std::string& cured) {
    Signature signature = wrong_code({pass}, {"field", "pointer"}, {{Rewrite::Kind::Outline, cured}});
    signature.has_broad_switch = true;
    return signature;
  };
  EXPECT_TRUE(is_same_bug(broad("inlining", "field"), broad("avx2", "field")));
  EXPECT_TRUE(is_same_bug(broad("inlining", "field"), broad("inlining", "pointer")));
  EXPECT_FALSE(is_same_bug(broad("inlining", "field"), broad("avx2", "pointer")));
}

TEST(Signatures, OfABugThatNeedsAModeExcuseNothingInAnother) {
  const Signature anywhere = wrong_code({"cse"}, {"shift"});
  Signature tiered = anywhere;
  tiered.mode = "osr";
  EXPECT_TRUE(excuses(anywhere, tiered));
  EXPECT_TRUE(excuses(tiered, tiered));
  EXPECT_FALSE(excuses(tiered, anywhere));
}

TEST(Signatures, ContradictOneAnotherOnlyIfEachNamesAnotherPass) {
  EXPECT_TRUE(contradicts(wrong_code({"cse"}, {}), wrong_code({"fold"}, {})));
  EXPECT_TRUE(contradicts(wrong_code({"cse"}, {}), wrong_code({}, {})));
  EXPECT_FALSE(contradicts(wrong_code({"cse"}, {}), wrong_code({"cse", "fold"}, {})));
  EXPECT_FALSE(contradicts(wrong_code({}, {}), wrong_code({"cse"}, {})))
      << "its release may have had no switch";
  EXPECT_FALSE(contradicts(wrong_code({"optimizer"}, {}), wrong_code({"fold"}, {})));
}

TEST(Signatures, ResembleOneAnotherByMoreThanPlumbing) {
  const Signature found = wrong_code({}, {"Vector.Test", "element", "float", "static", "try"});
  EXPECT_EQ(resemblance(found, wrong_code({}, {"float", "static"})), 0);
  EXPECT_GT(resemblance(found, wrong_code({}, {"Vector.Test"})),
            resemblance(found, wrong_code({}, {"element", "try"})));
}

TEST(Culprits, AreTheLastCallOfTheLibraryUnlessACurePointsElsewhere) {
  const cil::Module repro =
      formats::read_module(with_main("ldc.i4.8 ldc.i4.2 div call int32 [mscorlib]System.Math::Sign(int32)"
                                     " call int32 [mscorlib]System.Math::Abs(int32) ret"),
                           "test.il");
  EXPECT_EQ(find_culprit(repro, wrong_code({}, operations_in(repro))).value().mnemonic, "Math.Abs");
  EXPECT_EQ(find_culprit(repro, wrong_code({}, operations_in(repro), {{Rewrite::Kind::Outline, "div"}}))
                .value()
                .mnemonic,
            "div");
}

TEST(Signatures, StayApartInDoubtWhereNoOnePassIsToBlame) {
  for (const std::vector<std::string>& passes : {std::vector<std::string>(), {std::string(kOptimizer)}}) {
    const Signature small = wrong_code(passes, {"field", "pointer"});
    const Signature large = wrong_code(passes, {"field", "pointer", "try"});
    EXPECT_FALSE(is_same_bug(small, large));
    EXPECT_GT(resemblance(small, large), 0);
  }
  EXPECT_FALSE(is_same_bug(wrong_code({}, {"add"}), wrong_code({}, {"if"})));
  EXPECT_FALSE(is_same_bug({.symptom = {"jit"}}, wrong_code({}, {})));
}

TEST(Sections, AreThoseOfTheStandard) {
  for (const auto& [mnemonic, section] : {std::pair("tail.", "III.2.4"),
                                          {"add", "III.3.1"},
                                          {"bge.un.s", "III.3.7"},
                                          {"conv.ovf.u4", "III.3.28"},
                                          {"conv.ovf.u4.un", "III.3.29"},
                                          {"conv.r.un", "III.3.27"},
                                          {"xor", "III.3.67"},
                                          {"ldelem", "III.4.7"},
                                          {"ldelem.ref", "III.4.8"},
                                          {"unbox.any", "III.4.33"}})
    EXPECT_EQ(section_of(mnemonic), section) << mnemonic;
  for (const cil::OpcodeInfo& row : std::span(cil::kOpcodeTable).first(cil::kOpcodeCount))
    EXPECT_NE(section_of(row.mnemonic), "") << row.mnemonic;
}

}  // namespace
}  // namespace cilfuzz::triage
