#include <gmock/gmock.h>

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/cil/unicode.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/formats/ilasm/tests/random_module/random_module.hpp"
#include "reference-runtime/formats/tests/scratch.hpp"

namespace cilfuzz::formats {
namespace {

using cil::Bytes;
using cil::Opcode;
using cil::TypeKind;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::MatchesRegex;

cil::Module read(const std::string& text) { return read_ilasm(text, "t.il"); }
std::string facts(const std::string& text) { return testing::list_facts(read(text)); }
std::string method(const std::string& code) { return ".method static void m(int32 a, int32) {" + code + "}"; }
cil::MethodBody body(const std::string& code) { return read(method(code)).types[0].methods[0].body.value(); }
uint64_t operand(const std::string& instruction) { return body(instruction).code.at(0).bits(); }
cil::FieldDef field(const std::string& text) { return read(".field " + text).types[0].fields.at(0); }

std::string repeat(const std::string& text, size_t count) {
  std::string result;
  while (count-- > 0) result += text;
  return result;
}

template <class Error = BadInput>
std::string error(const std::string& text) {
  return error_of<Error>([&] { read(text); });
}

/// Checks that the first text of each pair means what the second does.
void expect_same(std::initializer_list<std::pair<std::string, std::string>> pairs) {
  for (const auto& [written, plain] : pairs) EXPECT_EQ(facts(written), facts(plain)) << written;
}

TEST(Reader, BuildsDefinitionsAndSymbolicOperands) {
  const cil::Module module = read(R"(.assembly extern mscorlib { .ver 4:0:0:0 } .assembly hello {}
.class public sealed Box`1<+ class (class [mscorlib]System.IComparable`1<!T>) T> {
  .field private static !T[0...,2...5] grid
  .method public static !!U Main<U>(!T first) {
    .entrypoint
    ldstr "a" + "\tb"
    ret
  }
})");
  const cil::TypeDef& box = module.types.at(1);
  EXPECT_EQ(box.flags, cil::type_flags::kPublic | cil::type_flags::kSealed);
  EXPECT_EQ(box.generic_parameters.at(0).flags,
            cil::generic_flags::kCovariant | cil::generic_flags::kReferenceType);
  EXPECT_EQ(describe(module, box.generic_parameters[0].constraints.at(0)), "System.IComparable`1<!0>");
  EXPECT_EQ(module[box.fields.at(0).type].shape, (cil::ArrayShape{2, {0, 4}, {0, 2}}));
  EXPECT_EQ(describe(module, module[box.methods.at(0).signature].result), "!!0");
  EXPECT_EQ(describe(module, module.entry_point.value()), "Box`1::Main(!0)");
  const cil::Instruction ldstr = box.methods[0].body.value().code.at(0);
  EXPECT_EQ(module[ldstr.string()], u"a\tb");
  EXPECT_EQ(std::pair(ldstr.line(), ldstr.column()), (std::pair<uint32_t, uint16_t>(6, 5)));
}

TEST(Reader, KnowsOlderSpellings) {
  expect_same({
      {".assembly extern legacy library mscorlib {}", ".assembly extern mscorlib {}"},
      {".namespace A { .namespace B { .class C {} } }", ".class A.B.C {}"},
      {".class 'A'.B.'c d' {}", ".class 'A.B.c d' {}"},
      {".class value V { .field value class V* p }",
       ".class sealed V extends [mscorlib]System.ValueType { .field valuetype V* p }"},
      {".field static unsigned int32 a .field static native unsigned int b .field static wchar c",
       ".field static uint32 a .field static native uint b .field static char c"},
      {".method static void m() il managed { ret }", ".method static void m() { ret }"},
      {".class C {} .class C { .field int32 a } .class C { .field int32 b }",
       ".class C { .field int32 a .field int32 b }"},
      {".assembly extern Long.Name as L {} .field static class [L]T t", ".field static class [Long.Name]T t"},
      {".assembly me {} .class C { .field class [me]C c }", ".assembly me {} .class C { .field class C c }"},
      {".class B {} .class C extends B { .class nested private D { .field class .nester c } .field class "
       ".this t .field class .base b }",
       ".class B {} .class C extends B { .class nested private D { .field class C c } .field class C t "
       ".field class B b }"},
      {method("L: brnull.s L brinst L endfault ldelem.u8 ldc.i4.M1"),
       method("L: brfalse.s L brtrue L endfinally ldelem.i8 ldc.i4.m1")},
      {method(".line 3,4 : 5,6 'a.cs' nop #line 7 \"b.cs\" .vtentry 1:1 ret;"), method("nop ret")},
      {method(".emitbyte 0x1F .emitbyte 0xFE L: .emitbyte 0x2B .emitbyte -2 .emitbyte 0xFE .emitbyte 1"),
       method("ldc.i4.s -2 L: br.s L ceq")},
  });
}

TEST(Reader, AppliesTheFixUpsOfMicrosoftsAssembler) {
  expect_same({
      {".class C {}", ".class C extends [mscorlib]System.Object {}"},
      {".class enum E { .field int32 value__ }",
       ".class sealed E extends [mscorlib]System.Enum { .field specialname rtspecialname int32 value__ }"},
      {".assembly extern System.Runtime {} .class C {}",
       ".assembly extern System.Runtime {} .class C extends [System.Runtime]System.Object {}"},
      {".field static class System.Exception e", ".field static class [mscorlib]System.Exception e"},
      {".field static class System.String[] s .field static class [mscorlib]System.Object o",
       ".assembly extern mscorlib { auto } .field static string[] s .field static object o"},
      {method(""), method("ret")},
  });
  const cil::Module module = read(R"(
    .field int32 global
    .method void run() { newobj void C::.ctor() }
    .class interface I {}
    .class C extends [mscorlib]System.ValueType { .method void .ctor() { ret }  .class public N {} })");
  EXPECT_TRUE(module.types[0].fields.at(0).is_static());
  const cil::MethodDef& run = module.types[0].methods.at(0);
  EXPECT_TRUE(run.is_static());
  const cil::MethodDef& constructor = module.types.at(2).methods.at(0);
  EXPECT_TRUE(module[constructor.signature].has_this);
  EXPECT_EQ(module[run.body.value().code.at(0).method()].signature, constructor.signature);
  EXPECT_EQ(constructor.flags, cil::method_flags::kSpecialName | cil::method_flags::kRuntimeSpecialName);
  EXPECT_EQ(module.types[1].flags, cil::type_flags::kInterface | cil::type_flags::kAbstract);
  EXPECT_FALSE(module.types[1].base);
  EXPECT_EQ(module.types[2].flags, cil::type_flags::kSealed);
  EXPECT_EQ(module.types.at(3).flags, cil::type_flags::kNestedPublic);
  EXPECT_EQ(module.assembly_references.at(0).public_key, cil::mscorlib_reference().public_key);
}

TEST(Reader, MarksTypesThatHaveSecurity) {
  for (const std::string member :
       {".permissionset demand = ()",
        ".custom void System.Security.SuppressUnmanagedCodeSecurityAttribute::.ctor()"}) {
    EXPECT_EQ(read(".class C {" + member + "}").types.at(1).flags, cil::type_flags::kHasSecurity) << member;
  }
}

TEST(Reader, PrefersALocalTypeInTheSystemNamespace) {
  const cil::Module module =
      read(".field class System.Mine a .field class System.Random b .class System.Mine {}");
  const auto assembly_of = [&](size_t i) {
    return module[module[module.types[0].fields.at(i).type].name].assembly;
  };
  EXPECT_EQ(assembly_of(0), "");
  EXPECT_EQ(assembly_of(1), "mscorlib");
}

TEST(Reader, KnowsTheHabitsOfDisassemblers) {
  expect_same({
      {".field [mscorlib]System.Guid[] a .field [mscorlib]System.Type b",
       ".field valuetype [mscorlib]System.Guid[] a .field class [mscorlib]System.Type b"},
      {method("call void [x]C::f<[mscorlib]System.Collections.Generic.List`1/Enumerator<int32>>()"),
       method(
           "call void [x]C::f<valuetype [mscorlib]System.Collections.Generic.List`1/Enumerator<int32>>()")},
      {method(".locals ([x]S s, [x]C c) initobj [x]S"),
       method(".locals (valuetype [x]S s, class [x]C c) initobj [x]S")},
      {".custom instance void [x]A::.ctor([x]E)", ".custom instance void [x]A::.ctor(valuetype [x]E)"},
      {method("ldarg.s A_1 ldc.i4.s 0xfffffffe ldc.r8 -inf"),
       method("ldarg.s 1 ldc.i4.s -2 ldc.r8 float64(0xFFF0000000000000)")},
      {".module my-test.exe", ".module 'my-test.exe'"},
      {".class C<A, B> { .method !1 g() {} .property !1 P() { .get instance default !(null) C::g() } }",
       ".class C<A, B> { .method !1 g() {} .property !1 P() { .get instance !1 g() } }"},
  });
}

TEST(Reader, ExpandsMacrosAndTypedefs) {
  expect_same({
      {"#define T \"int32\"\n#define TS \"T[]\"\n.field TS a\n#undef T\n.field int8 T",
       ".field int32[] a .field int8 T"},
      {"#define A\n#ifdef A\n#ifndef A\n.class No {}\n#else\n.class Yes {}\n#endif\n#else\n#define Yes "
       "\"No\"\n#endif",
       ".class Yes {}"},
      {".typedef valuetype [x]S as S .typedef method void [x]C::f(S) as f .typedef field S [x]C::s as s "
       ".typedef .custom instance void [x]A::.ctor() as Marked " +
           method("Marked box S call f ldsfld s ldtoken f"),
       method(".custom instance void [x]A::.ctor() box [x]S call void [x]C::f(valuetype [x]S) ldsfld "
              "valuetype [x]S [x]C::s "
              "ldtoken method void [x]C::f(valuetype [x]S)")},
  });
}

TEST(Reader, ReadsNumbersExactly) {
  EXPECT_EQ(operand("ldc.i4 0xFFFFFFFF"), UINT64_MAX);
  EXPECT_EQ(operand("ldc.i8 0xFFFFFFFF"), 0xFFFFFFFF);
  EXPECT_EQ(operand("ldc.i8 -9223372036854775808"), 0x8000000000000000);
  EXPECT_EQ(operand("ldc.i8 0xAB0000000000000001"), 1);
  EXPECT_EQ(operand("ldc.r4 1"), 0x3F800000);
  EXPECT_EQ(operand("ldc.r4 float32(1)"), 1);
  EXPECT_EQ(operand("ldc.r4 float32(0x7F800001)"), 0x7F800001);
  EXPECT_EQ(operand("ldc.r4 float64(0x3FF0000000000000)"), 0x3F800000);
  EXPECT_EQ(operand("ldc.r8 float32(0x3F800000)"), 0x3FF0000000000000);
  EXPECT_EQ(operand("ldc.r8 (01 00 00 00 00 00 F0 7F)"), 0x7FF0000000000001);
  EXPECT_EQ(operand("ldc.r8 -0."), 0x8000000000000000);
  EXPECT_EQ(operand("ldc.r8 .5E+1"), 0x4014000000000000);
  EXPECT_EQ(operand("ldc.r8 4.9406564584124654e-324"), 1);
  EXPECT_EQ(operand("ldc.r8 1e999"), 0x7FF0000000000000);
}

TEST(Reader, ScopesLocals) {
  const cil::MethodBody read =
      body(".locals (int8 x) { .locals init ([2] int64 x, bool a) ldloc x ldloc a ldarg a } ldloc x");
  EXPECT_THAT(read.code, ElementsAre(cil::Instruction(Opcode::Ldloc, 2), cil::Instruction(Opcode::Ldloc, 3),
                                     cil::Instruction(Opcode::Ldarg, 0), cil::Instruction(Opcode::Ldloc, 0)));
  EXPECT_EQ(read.locals.at(1).type, builtin(TypeKind::I4));
  EXPECT_TRUE(read.init_locals);
  EXPECT_FALSE(body(".locals (int8 x) ret").init_locals);
}

TEST(Reader, TurnsOffsetsAndBlocksIntoLabels) {
  expect_same({
      {method("br 0 br.s -7 switch (0, 1, -17) nop ret"),
       method("A: br B B: br.s A S: switch (C, D, S) C: nop D: ret")},
      {method("nop nop ret .try 0 to 1 fault handler 1 to 2"), method(".try { nop } fault { nop } ret")},
      {method(".try { .try { nop } finally { nop } } catch [x]E { nop } filter { nop } { nop }"),
       method("A: nop B: nop C: nop D: nop E: nop F: .try A to B finally handler B to C "
              ".try A to C catch [x]E handler C to D filter D handler E to F")},
  });
}

TEST(Reader, EncodesDataAndConstants) {
  const cil::Module module = read(
      R"(.field int32 f at D  .data int8 [2]  .data D = { int16(1) [2], char*("A"), bytearray (0A f), float32(1.0) })");
  EXPECT_EQ(module.types[0].fields.at(0).data, cil::DataId{1});
  EXPECT_EQ(module.data.at(0).bytes, (Bytes{0, 0}));
  EXPECT_EQ(module.data.at(1).bytes, (Bytes{1, 0, 1, 0, 'A', 0, 0x0A, 0x0F, 0, 0, 0x80, 0x3F}));
  EXPECT_EQ(field("int16 f = int16(-2)").constant.value().value, (Bytes{0xFE, 0xFF}));
  EXPECT_EQ(field(R"(string f = "é\101")").constant.value().value, (Bytes{0xE9, 0, 'A', 0}));
  EXPECT_EQ(field("marshal(int32[4+1]) int32[] f").marshal, (Bytes{0x2A, 0x07, 1, 4, 1}));
}

TEST(Reader, EncodesAttributesThatAreSpelledOut) {
  const auto value = [](const std::string& text) {
    return read(".class T { .class nested public U {} } .custom void [x]A::.ctor() = " + text)
        .attributes.at(0)
        .value;
  };
  EXPECT_EQ(value("{ int16(3) string('a') string(nullref) }"), (Bytes{1, 0, 3, 0, 1, 'a', 0xFF, 0, 0}));
  EXPECT_EQ(value("{ bool[2](true false) object(int8(7)) type(T/U) }"),
            (Bytes{1, 0, 2, 0, 0, 0, 1, 0, 0x04, 7, 3, 'T', '+', 'U', 0, 0}));
  EXPECT_EQ(value("{ property enum T P = int8(1) field char[] F = char[0]() }"),
            (Bytes{1, 0, 2, 0, 0x54, 0x55, 1, 'T', 1, 'P', 1, 0x53, 0x1D, 0x03, 1, 'F', 0, 0, 0, 0}));

  const auto permissions = [](const std::string& text) {
    return read(".class P {" + text + "}").types[1].security.at(0).permission_set;
  };
  const Bytes expected{'.', 1, 1, 'P', 6, 1, 0x54, 0x02, 1, 'X', 1};
  EXPECT_EQ(permissions(".permissionset demand = { P = { property bool X = bool(true) } }"), expected);
  EXPECT_EQ(permissions(".permission demand P (\"X\" = true)"), expected);
}

TEST(Reader, ReadsUtf16InEitherByteOrder) {
  const std::string clean = ".class Größe {\r\n  .field string s = \"5 € 𝄞\" // ü\r\n}\r\n";
  std::string little;
  std::string big;
  for (const char16_t unit : u"\uFEFF" + cil::to_utf16(clean)) {
    little += {static_cast<char>(unit), static_cast<char>(unit >> 8)};
    big += {static_cast<char>(unit >> 8), static_cast<char>(unit)};
  }
  expect_same({{little, clean}, {big, clean}});
}

TEST(Reader, ReadsUtf8AsEditorsSaveIt) {
  const std::string clean = ".class Größe {\n  .field string s = \"5 €\" // ü\n}\n";
  expect_same({
      {"\xEF\xBB\xBF" + clean, clean},
      {".class Größe {\r\n\t.field string s = \"5 \\342\\202\\254\" // \xFC\r\n}\x1A", clean},
      {".class\u00A0Größe {\r.field string s = \"5 \\\r  €\" // ü\r}", clean},
  });
}

TEST(Reader, ReadsBackANameThatIsNotUtf8BesideOneThatIs) {
  const cil::Module module = read_ilasm(R"(.class 'Größe' { .field int32 'a\377' })", "t.il");
  const cil::Module again = read_ilasm(print_ilasm(module), "t.il");
  EXPECT_EQ(again[again.types.back().name].name, "Größe");
  EXPECT_EQ(again.types.back().fields.at(0).name, "a\xff");
}

TEST(Reader, SaysWhereAndWhatIsWrong) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "1:1: expected a declaration such as .assembly, .class or .method, found the end of the file"},
      {"\r\n.class 'é' { ~", "2:14: unexpected character '~'"},
      {"\uFEFF.class ~", "1:8: unexpected character '~'"},
      {".class Gr\xF6 {}", "1:8: this text is not UTF-8; save the file as UTF-8"},
      {".field string s = \"5 \x80\"", "1:19: this text is not UTF-8; save the file as UTF-8"},
      {R"(.field string s = "\374")",
       "1:19: the octal escapes in this string are not UTF-8; write it as a bytearray"},
      {".class A {\n/* x", "2:1: this comment is never closed"},
      {".field string s = \"a\nb\"", "1:19: this quote is never closed"},
      {".field class Nope f", "1:14: undefined type 'Nope'"},
      {".field !T f", "1:9: undefined generic parameter 'T'"},
      {".field int32 f at D", "1:19: undefined data label 'D'"},
      {".field int33 f", "1:8: expected a type, found 'int33'"},
      {"#ifdef A\n", "1:1: this condition has no #endif"},
      {method("\nldc.i5 1"), "2:1: unknown instruction 'ldc.i5'"},
      {method("\nldc.i4.s 256"), "2:10: '256' does not fit in 8 bits"},
      {method("\nldloc x"), "2:7: undefined local 'x'"},
      {method("\nbr A br B"), "2:4: undefined label 'A'"},
      {method("\nA: A: ret"), "2:4: duplicate label 'A'"},
      {method("\nbr -1"), "2:4: no instruction starts at this offset"},
      {method("\n.emitbyte 0xEE"), "2:1: no instruction has the opcode 0xee"},
      {method("\n.locals ([0] int8 x, [0] bool y)"), "2:22: this slot already has another type"},
      {method(".entrypoint") + "\n.method void n() { .entrypoint }", "2:20: a second .entrypoint"},
  };
  for (const auto& [text, message] : cases) EXPECT_EQ(error(text), "t.il:" + message);
  EXPECT_EQ(error<Unsupported>(".data A = &(B)"), "t.il:1:11: an address in .data");
  EXPECT_EQ(error<Unsupported>("#include \"a.il\""), "t.il:1:1: #include");
}

TEST(Reader, RefusesWhatWouldExhaustTheStackOrMemory) {
  constexpr size_t kMany = 20'000;
  for (const std::string& text : {
           method(repeat("{", kMany)),
           repeat(".class A {", kMany),
           repeat(".namespace A {", kMany),
           ".field " + repeat("class A<", kMany),
           ".field " + repeat("method ", kMany),
           ".field int32" + repeat("[]", kMany),
           ".field class A" + repeat("/A", kMany),
           ".field marshal(" + repeat("fixed array [1] ", kMany),
           ".custom void A::.ctor() = {" + repeat("object(", kMany),
           method("ldc.r8 " + repeat("float64(", kMany)),
           ".typedef int32 as T " + repeat(".typedef class [x]P<T, T> as T ", 64),
           repeat(method(".locals ([65000] int8)"), 100),
           std::string(".data int64 [4000000000]"),
           std::string("#define A \"A A\"\nA"),
       }) {
    EXPECT_THAT(error<LimitExceeded>(text), HasSubstr(": more than ")) << text.substr(0, 60);
  }
}

TEST(Reader, AnswersDamagedTextWithOneLine) {
  const std::string text = print_ilasm(testing::random_module(3));
  ASSERT_GT(text.size(), 2000);
  size_t refused = 0;
  for (size_t at = 0; at < text.size(); at += text.size() / 300) {
    std::string garbled = text;
    garbled[at] = static_cast<char>(at);
    for (const std::string& damaged : {text.substr(0, at), garbled}) {
      const std::string message = error<std::runtime_error>(damaged);
      if (message == "no error") continue;
      ++refused;
      EXPECT_THAT(message, MatchesRegex("t.il:[0-9]+:[0-9]+: [^\n]+"));
    }
  }
  EXPECT_GT(refused, 300);
}

}  // namespace
}  // namespace cilfuzz::formats
