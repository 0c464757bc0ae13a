// The text of the C#, and what is refused. These need no SDK.
#include <sstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fuzzers/csharp/csharp.hpp"
#include "fuzzers/csharp/tests/samples.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::csharp {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// On one line, with one space between words.
std::string text_of(std::string_view members, Spelling spelling = {}) {
  std::istringstream words(print(program_with(members), spelling).text);
  std::string text;
  for (std::string word; words >> word;) text += word + " ";
  return text;
}

std::string refusal_of(std::string_view members) {
  try {
    return print(program_with(members)).text;
  } catch (const Unsupported& refusal) {
    return refusal.what();
  }
}

TEST(Printing, LaysOutAWholeProgram) {
  EXPECT_EQ(print(formats::load_module("corpus/findings/coreclr-address-mode-drops-overflow.il")).text,
            R"(using System;
using System.Runtime.CompilerServices;

public class Program
{
    public static void Main()
    {
        try
        {
            Console.WriteLine((long)Scale(1073741824));
        }
        catch
        {
            Console.WriteLine("threw");
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static int Scale(int a0)
    {
        return a0 + checked(a0 * 2) * 2;
    }
}
)");
}

TEST(Printing, MakesLoopsAndUpdates) {
  EXPECT_THAT(text_of(R"(.method static void F(int32) { .locals init (int32)
                           Top: ldloc.0 ldc.i4.1 add dup stloc.0 ldarg.0 blt Top ret })"),
              HasSubstr("{ int v0 = 0; do { v0 += 1; } while (v0 < a0); }"));
}

TEST(Printing, LeavesAChoiceInsideItsExpression) {
  EXPECT_THAT(text_of(R"(.method static int32 F(int32, object) {
                           ldarg.0 ldarg.1 isinst string brtrue Yes ldc.i4.2 br Done Yes: ldc.i4.3 Done: mul ret })"),
              HasSubstr("{ return a0 * (a1 is string ? 3 : 2); }"));
}

TEST(Printing, WritesOnlyTheCastsThatMatter) {
  EXPECT_THAT(text_of(".method static int64 F(int32) { ldarg.0 conv.u8 ret }"),
              HasSubstr("return (long)(uint)a0;"));
  EXPECT_THAT(text_of(".method static int8 F() { ldc.i4.m1 ret }"), HasSubstr("return -1;"));
  EXPECT_THAT(text_of(".method static uint32 F(int32) { ldarg.0 conv.r4 conv.i4 ret }"),
              HasSubstr("return (uint)(int)(float)a0;"));
}

TEST(Printing, KeepsAValueFromALaterStore) {
  EXPECT_THAT(text_of(".method static int32 F(int32) { ldarg.0 ldc.i4.1 starg 0 ret }"),
              HasSubstr("{ int t0 = a0; a0 = 1; return t0; }"));
}

TEST(Printing, KeepsRoslynFromFoldingConstants) {
  EXPECT_THAT(text_of(".method static int32 F() { ldc.i4.1 ldc.i4.0 div ret }"),
              HasSubstr("{ int t0 = 1; return t0 / 0; }"));
}

TEST(Printing, KeepsAProgramsTextAsText) {
  EXPECT_THAT(text_of(R"(.method static string 'if'() { ldstr "$\"\n" ret } .field static int32 'a; b')"),
              testing::AllOf(HasSubstr(R"(@if() { return "$\"\u000A"; })"), HasSubstr("int a__b;")));
}

TEST(Printing, DoesNotDoubleAnExpressionAtEachDup) {
  std::string code;
  for (int round = 0; round < 64; ++round) code += " dup conv.u add";
  EXPECT_LT(text_of(".method static int8& F(int8&) { ldarg.0" + code + " ret }").size(), 10'000);
}

TEST(Printing, HasOtherSpellings) {
  constexpr std::string_view kMethod = ".method static int32 F() { .locals init (int32) ldloc.0 ret }";
  EXPECT_THAT(text_of(kMethod), Not(HasSubstr("MethodImpl")));
  EXPECT_THAT(text_of(kMethod, {Spelling::Inlining::Never}), HasSubstr("NoInlining)] public static int F"));
  EXPECT_THAT(text_of(kMethod, {Spelling::Inlining::NotIntoMain}),
              HasSubstr("NoOptimization)] public static void Main"));
  EXPECT_THAT(text_of(kMethod, {.skips_zeroing = true}), HasSubstr("Unsafe.SkipInit(out int v0);"));
  EXPECT_THAT(text_of(".method static void F() { .locals init (typedref) ldloc.0 refanyval int32 pop ret }",
                      {.skips_zeroing = true}),
              HasSubstr("TypedReference v0 = default(TypedReference);"));
}

TEST(Printing, NotesWhereItDepartsFromTheIl) {
  EXPECT_THAT(print(program_with(".method static int8 F(int32) { ldarg.0 ret }")).departures,
              ElementsAre("C# cannot return an int32 as an int8 without converting it"));
}

TEST(Printing, SaysWhyItRefuses) {
  EXPECT_EQ(refusal_of(".method static void F() { .try { leave Out } fault { endfault } Out: ret }"),
            "C# has no fault handler");
  EXPECT_EQ(refusal_of(".method static float64 F(float64) { ldarg.0 ckfinite ret }"), "C# has no `ckfinite`");
  EXPECT_EQ(refusal_of(".method static void F() { ret } .method static int32 F() { ldc.i4.0 ret }"),
            "C# has no two methods that differ only in their result");
}

TEST(Printing, PrintsOrRefusesEveryValidProgram) {
  std::vector<Sample> samples = files_in("corpus");
  for (uint64_t seed = 0; seed < 200; ++seed) samples.push_back(generated(seed, 300, ""));
  size_t printed = 0;
  for (const Sample& sample : samples) {
    SCOPED_TRACE(sample.name);
    try {
      EXPECT_THAT(print(sample.program).text, HasSubstr(" Main("));
      ++printed;
    } catch (const Unsupported& refusal) {
      EXPECT_THAT(refusal.what(), HasSubstr("C#"));
    }
  }
  EXPECT_GT(printed, samples.size() / 2);
}

}  // namespace
}  // namespace cilfuzz::csharp
