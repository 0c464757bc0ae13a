// What is translated, and what the C++ looks like. The file tests in corpus/ run it.
#include "jit/aot/translation.hpp"

#include <gmock/gmock.h>

#include "jit/aot/project.hpp"
#include "jit/aot/text.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::aot {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

cil::Module program(const std::string& main, const std::string& rest = {}) {
  return formats::read_ilasm(
      ".assembly extern mscorlib {} .assembly test {} .method static void Main() { .entrypoint " + main +
          " ret }" + rest,
      "test.il");
}

Translation translate(const std::string& main, const std::string& rest = {}, Scope scope = Scope::Whole) {
  return Translator().translate(program(main, rest), {}, scope);
}

size_t count(std::string_view text, std::string_view part) {
  size_t found = 0;
  for (size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++found;
  return found;
}

constexpr const char* kShapes = R"(
.class Shape extends object {
  .method instance void .ctor() { ret }
  .method virtual int32 Area() { ldc.i4.0 ret }
  .method virtual int32 Sides() { ldc.i4.0 ret }
}
.class Square extends Shape { .method instance void .ctor() { ret }  .method virtual int32 Area() { ldc.i4.4 ret } }
.class Circle extends Shape { .method virtual int32 Area() { ldc.i4.3 ret } })";

TEST(Translation, HasOnlyTheMethodsThatCanRun) {
  EXPECT_THAT(
      translate("newobj instance void Square::.ctor() callvirt instance int32 Shape::Area() pop", kShapes)
          .program,
      AllOf(HasSubstr("// Square::Area\n"), HasSubstr("Invoke<int32_t(Object)>::virtual_slot("),
            Not(HasSubstr("Circle")), Not(HasSubstr("Sides"))));
}

TEST(Translation, SharesCodeBetweenReferenceTypesOnly) {
  const std::string text =
      translate("call void Make<string>() call void Make<object>() call void Make<int8>()",
                ".method static void Make<T>() { ldc.i4.1 newarr !!0 pop ret }")
          .program;
  EXPECT_EQ(count(text, "// <Module>::Make<"), 2);
  EXPECT_EQ(count(text, "rgctx(method, 0)"), 1);
  EXPECT_THAT(text, ContainsRegex("Make_System_Canon_m[0-9]+\\(Module_Make_string_r[0-9]+\\(\\)\\);"));
}

TEST(Translation, HasOneInvokerForEachSignature) {
  const std::string text =
      translate("ldnull call void A(string) ldnull call void B(object) ldc.i4.0 call void C(int32)",
                ".method static void A(string) { ret } .method static void B(object) { ret }"
                ".method static void C(int32) { ret }")
          .core_library;
  for (const char* shape : {"<void>", "<void, object>", "<void, int32>"})
    EXPECT_EQ(count(text, std::string("// System.Runtime.VirtualMachine::Invoke") + shape + "\n"), 1)
        << shape;
}

TEST(Translation, WritesExpressionsAndKeepsEffectsInOrder) {
  const std::string text =
      translate("ldnull ldc.i4.0 call int32 F(int32[], int32) pop",
                ".method static int32 F(int32[] values, int32 n) {"
                " ldarg.1 ldc.i4.1 add ldarg.0 ldarg.1 ldelem.i4 mul ldc.i4.7 ldarg.1 div xor ret }")
          .program;
  EXPECT_THAT(text, HasSubstr("  t0 = mul(add(n_a1, 1), load<int32_t>(element<int32_t>(values_a0, n_a1)));\n"
                              "  return t0 ^ divide(7, n_a1);\n"));
}

TEST(Translation, LeavesToTheCoreLibraryWhatItHas) {
  const std::string main =
      "ldc.i4.1 call void [mscorlib]System.Console::WriteLine(int32)"
      " newobj instance void class [mscorlib]System.Collections.Generic.List`1<int8>::.ctor() pop";
  EXPECT_THAT(translate(main).core_library, HasSubstr("// System.Console::WriteLine\n"));
  EXPECT_THAT(translate(main, {}, Scope::WithoutCoreLibrary).core_library,
              AllOf(Not(HasSubstr("// System.Console::")), HasSubstr("List`1<int8>::.ctor\n")));
}

TEST(Translation, StopsAtAnExpansionThatBranchesWithoutEnd) {
  const Translation translation =
      translate("call void Grow<int8>()",
                ".class sealed Left`1<T> extends [mscorlib]System.ValueType {}"
                ".class sealed Right`1<T> extends [mscorlib]System.ValueType {}"
                ".method static void Grow<T>() {"
                " call void Grow<valuetype Left`1<!!0>>() call void Grow<valuetype Right`1<!!0>>() ret }");
  EXPECT_THAT(count(translation.program, "// <Module>::Grow<"), AllOf(testing::Gt(30), testing::Lt(200)));
}

TEST(Translation, DependsOnNoEarlierProgram) {
  const cil::Module first = program("ldstr \"a\" callvirt instance string object::ToString() pop");
  const cil::Module second = program("newobj instance void Square::.ctor() pop", kShapes);
  Translator used;
  used.translate(first, {}, Scope::Whole);
  const Translation later = used.translate(second, {}, Scope::Whole);
  const Translation fresh = Translator().translate(second, {}, Scope::Whole);
  EXPECT_EQ(translation_unit(std::array{&later}), translation_unit(std::array{&fresh}));
  EXPECT_EQ(later.metadata, fresh.metadata);
}

TEST(Text, MakesAnyNameSafe) {
  EXPECT_EQ(identifier("List`1<int32[]>::.ctor", 'm', 3), "List_1_int32_array_ctor_m3");
  EXPECT_EQ(identifier("__9\xC3\xA9", 'v', 0), "v0");
  EXPECT_EQ(comment("a\nb\\"), "// a\\012b\\134");
  EXPECT_EQ(string_literal("\"?\xFF"), R"("\042\077\377")");
  EXPECT_EQ(program_name("my app)"), "my_app_");
  EXPECT_EQ(program_name("clean"), "program");
}

}  // namespace
}  // namespace cilfuzz::aot
