// One valid snippet for each way of breaking a rule of verifiable CIL, beside those that come close and pass.
#include <random>

#include <gtest/gtest.h>

#include "reference-runtime/cil/tests/snippets.hpp"

namespace cilfuzz::cil::testing {
namespace {

void expect_verdict(const Module& module, const Case& row) {
  const std::vector<Diagnostic> diagnostics = verify(module, small_core_library());
  EXPECT_EQ(summarize(diagnostics), row.expected) << row;
  for (const Diagnostic& diagnostic : diagnostics)
    EXPECT_EQ(diagnostic.severity, Severity::Unverifiable) << row;
  EXPECT_EQ(summarize(validate(module, small_core_library())), "") << row;
}

void expect_bodies(std::initializer_list<Case> cases) {
  for (const Case& row : cases) expect_verdict(module_running(std::string(row.source) + " ret"), row);
}

/// Each source is a member of `class Derived extends Base`.
void expect_members(std::initializer_list<Case> cases) {
  for (const Case& row : cases) {
    expect_verdict(
        module_with(".class Derived extends Base { .field int32 Own " + std::string(row.source) + " }"), row);
  }
}

/// Whether a value of type `from` can be returned as `to`, in a method with the given generic parameters.
bool converts(const std::string& from, const std::string& to, const std::string& generics = "") {
  const std::string box = from.starts_with("boxed ") ? "box " + from.substr(6) : "";
  const Module module = module_with(".method static " + to + " M" + generics + "(" +
                                    from.substr(box.empty() ? 0 : 6) + ") { ldarg.0 " + box + " ret }");
  return verify(module, small_core_library()).empty();
}

TEST(Assignability, ClassesAndBoxes) {
  EXPECT_TRUE(converts("class Left", "class Base"));
  EXPECT_FALSE(converts("class Base", "class Left"));
  EXPECT_FALSE(converts("class Left", "class Right"));
  EXPECT_TRUE(converts("class IShape", "object"));
  EXPECT_TRUE(converts("class [mscorlib]System.String", "string"));
  EXPECT_TRUE(converts("boxed valuetype Point", "class IShape"));
  EXPECT_FALSE(converts("boxed valuetype Pair", "class IShape"));
  EXPECT_TRUE(converts("boxed valuetype Color", "class [mscorlib]System.Enum"));
  EXPECT_FALSE(converts("boxed int32", "class [mscorlib]System.Enum"));
  EXPECT_TRUE(converts("boxed valuetype [mscorlib]System.Nullable`1<valuetype Point>", "class IShape"));
  EXPECT_TRUE(converts("class [elsewhere]Unknown", "class [mscorlib]System.Exception"));
}

TEST(Assignability, Arrays) {
  EXPECT_TRUE(converts("string[][]", "object[]"));
  EXPECT_FALSE(converts("object[]", "string[]"));
  EXPECT_FALSE(converts("int32[]", "object[]"));
  EXPECT_TRUE(converts("int32[]", "uint32[]"));
  EXPECT_TRUE(converts("valuetype Color[]", "int8[]"));
  EXPECT_FALSE(converts("bool[]", "uint8[]"));
  EXPECT_TRUE(converts("class Left[,]", "class Base[,]"));
  EXPECT_FALSE(converts("class Left[,]", "class Left[,,]"));
  EXPECT_TRUE(converts("int32[,]", "class [mscorlib]System.Array"));
  EXPECT_TRUE(converts("class Left[]", "class [mscorlib]System.Collections.Generic.IList`1<class Base>"));
  EXPECT_FALSE(converts("class Base[]", "class [mscorlib]System.Collections.Generic.IList`1<class Left>"));
}

TEST(Assignability, GenericsAndVariance) {
  EXPECT_FALSE(converts("class Cell`1<string>", "class Cell`1<object>"));
  EXPECT_TRUE(converts("class ISource`1<string>", "class ISource`1<object>"));
  EXPECT_FALSE(converts("class ISource`1<object>", "class ISource`1<string>"));
  EXPECT_FALSE(converts("class ISource`1<int32>", "class ISource`1<object>"));
  EXPECT_TRUE(converts("class ISink`1<class ISink`1<string>>", "class ISink`1<class ISink`1<object>>"));
  EXPECT_FALSE(converts("class ISink`1<string>", "class ISink`1<object>"));
  EXPECT_FALSE(converts("!!0", "object", "<T>"));
  EXPECT_FALSE(converts("!!0", "!!1", "<T, U>"));
  EXPECT_FALSE(converts("boxed !!0", "class Base", "<T>"));
  EXPECT_TRUE(converts("boxed !!0", "class Base", "<(!!1) T, (Left) U>"));
  EXPECT_FALSE(converts("class ISource`1<!!0>", "class ISource`1<object>", "<(IShape) T>"));
  EXPECT_TRUE(converts("class ISource`1<!!0>", "class ISource`1<object>", "<class T>"));
}

TEST(Assignability, EndsOnAnEndlesslyExpandingType) {
  expect_verdict(module_with(R"(.class A<T> implements class ISink`1<class ISink`1<class A<class A<!0>>>> {}
                                .method static class ISink`1<class A<string>> M(class A<string>) { ldarg.0 ret })"),
                 {"type-mismatch@ret"});
}

TEST(Verifiability, NumbersAndPointers) {
  expect_bodies({
      {"", "ldloc i ldloc n add stloc i ldloc f ldloc d mul stloc f ldloc l ldloc i shl stloc l"},
      {"operand-mix@add", "ldloc l ldloc n add pop"},
      {"type-mismatch@stloc", "ldloc l stloc n"},
      {"", "ldloc o ldnull cgt.un ldloc r ldloc r clt add pop"},
      {"operand-mix@clt", "ldloc o ldloc o clt pop"},
      {"operand-mix@beq", "ldloc r ldloc n beq E E:"},
      {"pointer-arithmetic@add", "ldloc r ldc.i4.4 add ldind.i4 pop"},
      {"pointer-arithmetic@conv.u", "ldloc s conv.u pop"},
      {"unmanaged-pointer@ldind.i4", "ldloc n ldind.i4 pop"},
      {"unmanaged-pointer@ldfld", "ldloc n ldfld int32 Point::X pop"},
      {"unmanaged-pointer@ldloc unmanaged-pointer@stloc", ".locals init (int32* p) ldloc p stloc p"},
      {"never-verifiable@localloc", "ldc.i4.8 localloc pop"},
      {"never-verifiable@initblk", "ldloc r ldc.i4.0 ldc.i4.4 initblk"},
      {"never-verifiable@cpblk", "ldloc r ldloc r ldc.i4.4 cpblk"},
      {"never-verifiable@jmp", "jmp void Base::Nothing()"},
      {"never-verifiable@no.", "ldloc b no. 4 ldfld int32 Base::Open pop"},
  });
}

TEST(Verifiability, Memory) {
  expect_bodies({
      {"", "ldloc r ldloc r ldind.u4 stind.i4 ldloca s ldind.ref stloc s ldloca o ldloca s cpobj object"},
      {"type-mismatch@ldind.i8", "ldloc r ldind.i8 pop"},
      {"type-mismatch@ldind.ref", "ldloc r ldind.ref pop"},
      {"type-mismatch@stind.ref", "ldloca s ldloc o stind.ref"},
      {"type-mismatch@stobj", "ldloca s ldloc s stobj object"},
      {"type-mismatch@cpobj", "ldloca point ldloca pair cpobj Point"},
      {"type-mismatch@initobj", "ldloca pair initobj Point"},
      {"type-mismatch@stloc", "ldloca f stloc r"},
      {"", "ldloc r mkrefany int32 refanyval int32 stloc r"},
      {"type-mismatch@mkrefany", "ldloca s mkrefany object pop"},
      {"box-byref@box", "ldloc r mkrefany int32 box typedref pop"},
      {"unbox-reference@unbox", "ldloc o unbox Base pop"},
      {"", "ldloc o unbox Point call instance int32 Point::Area() pop"},
      {"readonly-pointer@initobj", "ldloc o unbox Point initobj Point"},
      {"readonly-pointer@stind.i4", "ldloc ints ldloc i readonly. ldelema int32 ldloc i stind.i4"},
      {"type-mismatch@call", "ldloc o unbox int32 call void Base::ByRef(int32&)"},
  });
}

TEST(Verifiability, FieldsAndArrays) {
  expect_bodies({
      {"", "ldloc left ldloc point ldfld int32 Point::X stfld int32 Base::Open"},
      {"type-mismatch@ldfld", "ldloc b ldfld int32 Left::OnlyLeft pop"},
      {"type-mismatch@ldfld", "ldloca pair ldfld int32 Point::X pop"},
      {"type-mismatch@ldfld", "ldloca b ldfld int32 Base::Open pop"},
      {"type-mismatch@ldfld", "ldloc point box Point ldfld int32 Point::X pop"},
      {"initonly-address@ldflda", "ldloc b ldflda int32 Base::Fixed pop"},
      {"", "ldloc strings ldloc i ldelem.ref stloc s ldloc strings ldloc i ldloc o stelem.ref"},
      {"", "ldnull ldloc i ldelem.ref stloc s ldnull ldlen pop"},
      {"type-mismatch@ldlen", "ldloc o ldlen pop"},
      {"type-mismatch@ldelem.i8", "ldloc ints ldloc i ldelem.i8 pop"},
      {"type-mismatch@stelem.ref", "ldloc ints ldloc i ldnull stelem.ref"},
      {"type-mismatch@stloc", "ldloc objects ldloc i ldelem.ref stloc s"},
      {"type-mismatch@ldelema", "ldloc strings ldloc i ldelema object pop"},
      {"", "ldloc strings ldloc i readonly. ldelema object pop"},
      {"array-of-byrefs@newarr", "ldloc i newarr typedref pop"},
  });
  expect_verdict(module_with(R"(.class explicit U { .field [0] string S .field [0] object O
                                .method string M() { ldarg.0 ldfld string U::S ret } })"),
                 {"overlapped-reference@ldfld"});
}

TEST(Verifiability, Merges) {
  const auto either = [](const std::string& first, const std::string& second, const std::string& use) {
    return first + " ldloc i brtrue E pop " + second + " E: " + use;
  };
  expect_bodies({
      {"", either("ldloc left", "ldloc right", "stloc b")},
      {"type-mismatch@stloc", either("ldloc left", "ldloc right", "stloc left")},
      {"", either("ldnull", "ldloc s", "stloc s")},
      {"", either("ldloc point box Point", "ldloc shape", "stloc shape")},
      {"", either("ldloc i newarr Left", "ldloc i newarr Right", "ldloc i ldelem.ref stloc b")},
      {"merge@pop", either("ldloc r", "ldloca f", "pop")},
      {"merge@pop", either("ldloc r", "ldloc n", "pop")},
      {"readonly-pointer@stind.i4", either("ldloc r", "ldloc o unbox int32", "ldloc i stind.i4")},
      {"type-mismatch@stloc", "ldloc s L: dup stloc s pop ldloc o ldloc i brtrue L pop"},
      {"backward-branch@pop", "br B A: pop ret B: ldc.i4.0 br A"},
      {"", ".try { leave E } catch Left { stloc b leave E } E:"},
      {"type-mismatch@stloc", ".try { leave E } filter { stloc b ldc.i4.1 endfilter } { leave E } E:"},
  });
}

TEST(Verifiability, Calls) {
  expect_bodies({
      {"type-mismatch@call", "ldloc o call int32 Base::Extend(class Base) pop"},
      {"type-mismatch@callvirt", "ldloc b callvirt instance int32 IShape::Area() pop"},
      {"non-virtual-call@call", "ldloc b call instance int32 Base::Virtual() pop"},
      {"callvirt-value-type@callvirt", "ldloca point callvirt instance int32 Point::Area() pop"},
      {"", "ldloca point constrained. Point callvirt instance int32 IShape::Area() pop"},
      {"type-mismatch@callvirt", "ldloca pair constrained. Point callvirt instance int32 IShape::Area() pop"},
      {"type-mismatch@callvirt", "ldloca pair constrained. Pair callvirt instance int32 IShape::Area() pop"},
      {"tail-byref@call", "ldloc r tail. call void Base::ByRef(int32&)"},
      {"", "ldftn int32 Base::Static() calli int32() pop"},
      {"", "ldloc left ldftn instance int32 Base::Plain() calli instance int32() pop"},
      {"type-mismatch@calli", "ldloc o ldftn instance int32 Base::Plain() calli instance int32() pop"},
      {"indirect-call@calli", "ldftn int32 Base::Static() calli string() pop"},
      {"indirect-call@calli", "ldloc n calli void()"},
      {"", "ldloca point call instance void Point::.ctor()"},
      {"constructor-call@call", "ldloc b call instance void Base::.ctor()"},
      {"constructor-call@ldftn", "ldftn instance void Base::.ctor() pop"},
      {"new-abstract@newobj", "newobj instance void [mscorlib]System.Array::.ctor() pop"},
  });
  expect_members({
      {"", ".method int32 M() { ldarg.0 call instance int32 Base::Virtual() ret }"},
      {"non-virtual-call@call",
       ".method int32 M() { ldarga 0 pop ldarg.0 call instance int32 Base::Virtual() ret }"},
      {"", ".method int32& M() { ldarg.0 ldflda int32 Base::Open ret }"},
      {"returned-byref@ret", ".method int32& M(valuetype Point) { ldarga 1 ldflda int32 Point::X ret }"},
      {"init-locals@ret", ".method void M() { .locals (int32) ret }"},
      {"type-mismatch@brtrue", ".method void M<T>(!!0) { ldarg.1 brtrue E E: ret }"},
      {"type-mismatch@add", ".method void M<T>(!!0) { ldarg.1 dup add pop ret }"},
  });
}

TEST(Verifiability, Delegates) {
  const std::string make = " newobj instance void Getter::.ctor(object, native int) pop";
  expect_bodies({
      {"", "ldnull ldftn int32 Base::Static()" + make},
      {"", "ldloc left ldftn instance int32 Base::Plain() Unused:" + make},
      {"", "ldloc left ldftn int32 Base::Extend(class Base)" + make},
      {"", "ldloc b dup ldvirtftn instance int32 Base::Virtual()" + make},
      {"", "ldloc point box Point ldftn instance int32 Point::Area()" + make},
      {"delegate-sequence@newobj", "ldnull ldloc n" + make},
      {"delegate-sequence@newobj", "ldloc b ldloc b ldvirtftn instance int32 Base::Virtual()" + make},
      {"delegate-sequence@newobj",
       "ldnull ldloc n ldloc i brtrue L pop ldftn int32 Base::Static() L:" + make},
      {"delegate-signature@newobj", "ldnull ldftn void Base::Nothing()" + make},
      {"type-mismatch@newobj", "ldloc o ldftn instance int32 Base::Plain()" + make},
      {"type-mismatch@newobj", "ldloc o ldftn int32 Base::Static()" + make},
      {"type-mismatch@ldvirtftn", "ldloc o ldvirtftn instance int32 Base::Virtual() pop"},
      {"non-virtual-call@newobj", "ldloc b ldftn instance int32 Base::Virtual()" + make},
  });
}

TEST(Verifiability, Constructors) {
  const std::string base = " ldarg.0 call instance void Base::.ctor() ";
  const auto constructor = [](const std::string& code) {
    return ".method void .ctor(bool) { " + code + " ret }";
  };
  expect_members({
      {"", constructor("ldarg.0 ldc.i4.1 stfld int32 Derived::Own" + base +
                       "ldarg.0 call instance int32 Base::Plain() pop")},
      {"", constructor("ldarg.0 dup call instance void Base::.ctor() call instance int32 Base::Plain() pop")},
      {"", constructor("ldarg.0 ldc.i4.0 call instance void Derived::.ctor(bool)")},
      {"uninitialized-this@ret", constructor("")},
      {"uninitialized-this@ret", constructor("ldarg.1 brtrue E" + base + "E:")},
      {"uninitialized-this@call", constructor("ldarg.0 call int32 Base::Extend(class Base) pop" + base)},
      {"uninitialized-this@ldfld", constructor("ldarg.0 ldfld int32 Base::Open pop" + base)},
      {"uninitialized-this@ldarga", constructor("ldarga 0 pop" + base)},
      {"uninitialized-this@ret", constructor(".try {" + base + "leave E } catch Base { leave E } E:")},
      {"merge@pop", constructor("ldarg.0 ldarg.1 brtrue E pop ldnull E: pop" + base)},
      {"constructor-call@call", constructor(base + base)},
      {"constructor-call@call", constructor("ldarg.0 call instance void [mscorlib]System.Object::.ctor()")},
  });
}

TEST(Verifiability, AccessAndConstraints) {
  expect_bodies({
      {"access@ldfld", "ldloc b ldfld int32 Base::Secret pop"},
      {"access@ldfld", "ldloc b ldfld int32 Base::Inherited pop"},
      {"access@call", "call void Base::Private()"},
      {"access@call", "ldloc b call instance object [mscorlib]System.Object::MemberwiseClone() pop"},
      {"access@isinst", "ldloc o isinst class Cell`1<class Base/Inner> pop"},
      {"access@isinst", "ldloc o isinst [mscorlib]System.Hidden pop"},
      {"", "ldloc o isinst class OfShapes`1<valuetype Point> pop"},
      {"generic-constraint@isinst", "ldloc o isinst class OfShapes`1<valuetype Pair>[] pop"},
      {"",
       "call void Base::NeedsClass<string>() call void Base::NeedsStruct<int32>() call void "
       "Base::NeedsNew<class Base>()"},
      {"generic-constraint@call", "call void Base::NeedsClass<int32>()"},
      {"generic-constraint@call",
       "call void Base::NeedsStruct<valuetype [mscorlib]System.Nullable`1<int32>>()"},
      {"generic-constraint@call", "call void Base::NeedsNew<class Left>()"},
  });
  expect_members({
      {"", ".method int32 M() { ldarg.0 ldfld int32 Base::Inherited ret }"},
      {"access@ldfld", ".method int32 M(class Left) { ldarg.1 ldfld int32 Base::Inherited ret }"},
  });
}

/// The second pass leans on the first for stack depths and labels, so whatever gets past one must suit the
/// other.
TEST(Verifiability, AgreesWithValidateOnRandomEdits) {
  const Module original = module_running(R"(
    L: .try { ldloc left ldloc i brtrue M pop ldloc right M: dup ldvirtftn instance int32 Base::Virtual()
              newobj instance void Getter::.ctor(object, native int) stloc o
              ldloca point constrained. Point callvirt instance int32 IShape::Area() switch (M2) M2: leave E }
       filter { isinst Base ldnull cgt.un endfilter } { pop ldloc ints ldloc i ldelema int32 stloc r leave L }
    E: ldloc b ldloc r volatile. ldind.i4 stfld int32 Base::Open ret)");
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the test must repeat.
  int valid = 0;
  for (int round = 0; round < 4000; ++round) {
    Module module = original;
    std::vector<Instruction>& code = module.types.back().methods.back().body.value().code;
    Instruction& victim = code[random() % code.size()];
    if (round % 2 == 0) {
      victim.set_opcode(static_cast<Opcode>(random() % kOpcodeCount));
    } else {
      std::swap(victim, code[random() % code.size()]);
    }
    const std::vector<Diagnostic> invalid = validate(module, small_core_library());
    std::vector<Diagnostic> all = verify(module, small_core_library());
    std::erase_if(all, [](const Diagnostic& each) { return each.severity == Severity::Unverifiable; });
    ASSERT_EQ(summarize(all), summarize(invalid));
    valid += invalid.empty() ? 1 : 0;
  }
  EXPECT_GT(valid, 100);
  EXPECT_LT(valid, 2000);
}

TEST(Verifiability, AStaticVirtualCallNeedsATypeWithItsInterface) {
  const auto verdict = [](const std::string& parameter) {
    const Module module = module_with(
        ".class interface abstract IMake { .method public static abstract virtual void Make() {} }"
        ".method static void M<" +
        parameter + ">() { constrained. !!0 call void IMake::Make() " +
        "constrained. !!0 ldftn void IMake::Make() calli void() ret }");
    return summarize(verify(module, small_core_library()));
  };
  EXPECT_EQ(verdict("(IMake) T"), "");
  EXPECT_EQ(verdict("(IShape) T"), "type-mismatch@call type-mismatch@ldftn");
}

}  // namespace
}  // namespace cilfuzz::cil::testing
