#include "fuzzers/editing/unusual_il.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::editing {
namespace {

std::string unusual_in(const std::string& code) {
  const std::string text = R"(.assembly extern mscorlib {}
      .class G`1<T> { .method public static void Take(!0, int32) { ret } }
      .method static int8 Test(int32 i, native int n, float32 f, int8 small) { )" +
                           code + " ret }";
  std::string words;
  for (const std::string& word : unusual_il_in(formats::read_ilasm(text, "test.il"))) {
    words += (words.empty() ? "" : " ") + word;
  }
  return words;
}

TEST(UnusualIl, AreNotInValuesThatFit) {
  for (const char* code :
       {"ldarg small", "ldarg i conv.i1", "ldc.i4 -128", "ldarg i ldc.i4 127 and", "ldarg n ldarg n ceq",
        "ldarg i brtrue A ldc.i4.1 br B A: ldarg small B:", "ldarg small dup starg small"})
    EXPECT_EQ(unusual_in(code), "") << code;
}

TEST(UnusualIl, AreInEachImplicitConversion) {
  EXPECT_EQ(unusual_in("ldarg i conv.u1"), "truncating-returns");
  EXPECT_EQ(unusual_in("ldarg i brtrue A ldc.i4 128 br B A: ldarg small B:"), "truncating-returns");
  EXPECT_EQ(unusual_in("ldarg i ldc.i4.0 call void class G`1<int16>::Take(!0, int32) ldc.i4.0"),
            "truncating-arguments");
  EXPECT_EQ(unusual_in("ldarg i starg n ldc.r8 1 starg f ldarg i starg small ldc.i4.0"),
            "mixed-floats truncating-stores widening-stores");
  EXPECT_EQ(unusual_in("ldarg i ldarg n add conv.i1"), "mixed-integers");
}

TEST(UnusualIl, AreInOperandsThatCSharpDoesNotGive) {
  EXPECT_EQ(unusual_in("ldarg i ldarg n shl conv.i1"), "native-shift-counts");
  EXPECT_EQ(unusual_in("ldarg f conv.ovf.i1.un"), "checked-floats-un");
}

}  // namespace
}  // namespace cilfuzz::editing
