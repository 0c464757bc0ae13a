#include "reference-runtime/vm/classes/casts.hpp"
#include "reference-runtime/vm/classes/dispatch.hpp"
#include "reference-runtime/vm/inspection/class_report.hpp"
#include "reference-runtime/vm/tests/loaded_program.hpp"

namespace cilfuzz::vm {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;

class ClassModel : public LoadedProgram {
 protected:
  std::vector<uint32_t> offsets(std::string_view name) {
    std::vector<uint32_t> found;
    for (const Field& field : type(name).fields) found.push_back(field.offset);
    return found;
  }
  std::string target(std::string_view receiver, std::string_view declared) {
    return describe(find_implementation(metadata, type(receiver), method(declared)));
  }
  bool casts(std::string_view from, std::string_view to) {
    return is_assignable(metadata, type(from), type(to));
  }
};

TEST_F(ClassModel, InitIsLazyAndStaged) {
  load(R"(.class value S { .field int32 x }
          .class Other {}
          .class C { .field valuetype S s  .field class Other other })");
  EXPECT_EQ(shell("C").stage, Stage::Created);
  type("C");
  EXPECT_EQ(shell("S").stage, Stage::Layout);
  EXPECT_EQ(shell("Other").stage, Stage::Created);
}

TEST_F(ClassModel, LaysOutSequentialPackedAutoAndExplicitStructs) {
  load(R"(.class value sequential Plain { .field int8 a  .field int64 b  .field int16 c }
          .class value sequential Packed { .pack 2  .field int8 a  .field int64 b  .field int8 c }
          .class value auto Auto { .field int8 a  .field int64 b  .field int16 c }
          .class value explicit Union { .size 13  .field [0] int64 a  .field [2] int8 b }
          .class value sequential Empty {})");
  EXPECT_THAT(offsets("Plain"), ElementsAre(0, 8, 16));
  EXPECT_THAT(offsets("Packed"), ElementsAre(0, 2, 10));
  EXPECT_THAT(offsets("Auto"), ElementsAre(10, 0, 8));
  EXPECT_THAT(offsets("Union"), ElementsAre(0, 2));
  EXPECT_THAT((std::array{type("Plain").size, type("Packed").size, type("Auto").size, type("Union").size,
                          type("Empty").size}),
              ElementsAre(24, 12, 16, 13, 1));
}

TEST_F(ClassModel, TheGcDescriptorCoversBaseClassesAndNestedStructs) {
  load(R"(.class value sequential Pair { .field int64 n  .field object o }
          .class Base { .field int32 n  .field string s  .field static object shared }
          .class Derived extends Base { .field valuetype Pair pair })");
  EXPECT_THAT(type("Derived").reference_offsets, ElementsAre(8, 24));
  EXPECT_THAT(type("Base").static_reference_offsets, ElementsAre(0));
}

TEST_F(ClassModel, StoresAndRepeatsEachKindOfFailure) {
  load(R"(.class value Loop { .field valuetype Loop again }
          .class A extends B {}  .class B extends A {}
          .class sealed Sealed {}  .class Child extends Sealed {}
          .class explicit Cell`1<T> { .field [0] int32 n }
          .class value explicit Overlap { .field [0] object o  .field [4] int32 n }
          .class interface abstract I { .method public virtual abstract void M() {} }
          .class Lazy implements I {}
          .class Final { .method public virtual final void M() { ret } }
          .class Rude extends Final { .method public virtual void M() { ret } }
          .class User { .field class Lazy harmless })");
  for (int attempt = 0; attempt < 2; ++attempt) {
    EXPECT_THAT(failure("Loop"), HasSubstr("contains or derives from itself"));
    EXPECT_THAT(failure("A"), HasSubstr("contains or derives from itself"));
    EXPECT_THAT(failure("Child"), HasSubstr("its base Sealed is sealed"));
    EXPECT_THAT(failure("Cell<int32>"), HasSubstr("explicit layout"));
    EXPECT_THAT(failure("Overlap"), HasSubstr("the field n overlaps a reference"));
    EXPECT_THAT(failure("Lazy"), HasSubstr("does not implement I::M"));
    EXPECT_THAT(failure("Lazy[]"), HasSubstr("does not implement I::M"));
    EXPECT_THAT(failure("Rude"), HasSubstr("Final::M is final"));
    EXPECT_EQ(failure("User"), "loads");
  }
}

TEST_F(ClassModel, WhatTheCoreLibraryLacksIsUnsupportedOnlyWhereItIsNeeded) {
  load(R"(.class C implements [mscorlib]System.INowhere { .field static valuetype [mscorlib]System.Nowhere s }
          .class D extends [mscorlib]System.Nothing {})");
  EXPECT_EQ(failure("C"), "loads");
  EXPECT_THROW(type("D"), Unsupported);
  EXPECT_THAT(failure("D"), HasSubstr("System.Nothing"));
}

TEST_F(ClassModel, OverridingHidingAndExplicitOverrides) {
  load(R"(.class A { .method public newslot virtual void M() { ret } }
          .class B extends A { .method public virtual void M() { ret } }
          .class C extends B { .method public newslot virtual void M() { ret } }
          .class D extends C { .method public virtual void M() { ret } }
          .class E extends A { .method public newslot virtual void N() { .override A::M  ret } }
          .class F extends E { .method public virtual void N() { ret } })");
  EXPECT_EQ(target("D", "A::M"), "B::M");
  EXPECT_EQ(target("D", "C::M"), "D::M");
  EXPECT_EQ(target("E", "A::M"), "E::N");
  EXPECT_EQ(target("F", "A::M"), "F::N");
}

TEST_F(ClassModel, OnlyNamingAnInterfaceAgainImplementsItAfresh) {
  load(R"(.class interface abstract I { .method public virtual abstract void M() {} }
          .class A implements I { .method public newslot virtual void M() { ret } }
          .class Hides extends A { .method public newslot virtual void M() { ret } }
          .class Again extends A implements I { .method public newslot virtual void M() { ret } }
          .class Overrides extends A { .method public virtual void M() { ret } })");
  EXPECT_EQ(target("Hides", "I::M"), "A::M");
  EXPECT_EQ(target("Again", "I::M"), "Again::M");
  EXPECT_EQ(target("Overrides", "I::M"), "Overrides::M");
}

TEST_F(ClassModel, TheMostSpecificDefaultMethodWins) {
  load(R"(.class interface abstract I { .method public virtual void M() { ret } }
          .class interface abstract L implements I { .method private virtual final void X() { .override I::M ret } }
          .class interface abstract R implements I { .method private virtual final void Y() { .override I::M ret } }
          .class Plain implements I {}
          .class Left extends Plain implements L {}
          .class Both extends Left implements R {})");
  EXPECT_EQ(target("Plain", "I::M"), "I::M");
  EXPECT_EQ(target("Left", "I::M"), "L::X");
  EXPECT_EQ(target("Both", "I::M"), "I::M (ambiguous)");
}

TEST_F(ClassModel, Casts) {
  load(R"(.class enum Color { .field int32 value__ }
          .class interface abstract Out`1<+T> {}
          .class interface abstract In`1<-T> {}
          .class Knot implements class In`1<class In`1<class Knot>> {})");
  EXPECT_TRUE(casts("int32[]", "uint32[]"));
  EXPECT_TRUE(casts("Color[]", "int32[]"));
  EXPECT_FALSE(casts("bool[]", "uint8[]"));
  EXPECT_FALSE(casts("native int[]", "int64[]"));
  EXPECT_FALSE(casts("int32[]", "object[]"));
  EXPECT_TRUE(casts("string[][]", "Array[]"));
  EXPECT_FALSE(casts("string[,]", "string[]"));
  EXPECT_TRUE(casts("string[]", "IList<object>"));
  EXPECT_TRUE(casts("Out<string>", "Out<object>"));
  EXPECT_FALSE(casts("Out<int32>", "Out<object>"));
  EXPECT_TRUE(casts("In<object>", "In<string>"));
  EXPECT_FALSE(casts("Knot", "In<Knot>"));
}

TEST_F(ClassModel, SettingCodePatchesEverySlotThatHoldsTheMethod) {
  load(".class A { .method public virtual void M() { ret } }  .class B extends A {}  .class C extends A {}");
  const auto slot_code = [&](std::string_view name) {
    return vm.memory().read<GuestAddress>(vm.records().of(type(name)) +
                                          vm.layout().vtable_offset(method("A::M").slot));
  };
  const GuestAddress code = regions::kCode.begin + 0x5000;
  EXPECT_NE(slot_code("B"), code);
  vm.records().set_code(method("A::M"), code);
  EXPECT_EQ(slot_code("B"), code);
  EXPECT_EQ(slot_code("C"), code);
}

TEST_F(ClassModel, AnAddressFromTheGuestIsNeverTrusted) {
  load(".class A {}");
  const GuestAddress record = vm.records().of(type("A"));
  EXPECT_EQ(&vm.records().class_at(record), &type("A"));
  EXPECT_THROW(vm.records().class_at(record + 8), GuestFault);
  EXPECT_THROW(vm.records().method_at(record), GuestFault);
  EXPECT_THROW(vm.memory().write(record, 0), GuestFault);
  EXPECT_THROW(vm.memory().read<int64_t>(regions::kHeap.end() - 4), GuestFault);
  EXPECT_THROW(vm.memory().read<int64_t>(GuestAddress{16}), ManagedError);
}

/// `count` declarations, each made by `declare` from its number.
std::string repeated(
    int count, const std::function<std::string(const std::string& n, const std::string& next)>& declare) {
  std::string text;
  for (int i = 0; i < count; ++i) text += declare(std::to_string(i), std::to_string(i + 1));
  return text;
}

auto exceeds(const std::string& limit) { return testing::ThrowsMessage<LimitExceeded>(HasSubstr(limit)); }

TEST_F(ClassModel, LimitsBaseClasses) {
  load(repeated(1010, [](auto& n, auto& next) { return ".class C" + n + " extends C" + next + " {}"; }) +
       ".class C1010 {}");
  EXPECT_EQ(failure("C20"), "loads");
  EXPECT_THAT([&] { type("C0"); }, exceeds("more than 1000 base classes"));
}

TEST_F(ClassModel, LimitsListedInterfaces) {
  load(repeated(2001, [](auto& n, auto&) { return ".class interface abstract I" + n + " {}"; }) +
       ".class C implements " + repeated(2000, [](auto& n, auto&) { return "I" + n + ", "; }) + "I2000 {}");
  EXPECT_THAT([&] { type("C"); }, exceeds("more than 2000 interfaces"));
}

TEST_F(ClassModel, LimitsReferencesThatDoubleAtEachLevel) {
  load(repeated(18,
                [](auto& n, auto& next) {
                  return ".class sealed S" + n + " extends [mscorlib]System.ValueType { .field valuetype S" +
                         next + " a .field valuetype S" + next + " b }";
                }) +
       ".class sealed S18 extends [mscorlib]System.ValueType { .field object o }");
  EXPECT_EQ(failure("S3"), "loads");
  EXPECT_THAT([&] { type("S0"); }, exceeds("more than 131072 references"));
}

TEST_F(ClassModel, LimitsAChainOfTypesBeforeTheStackEnds) {
  load(repeated(5000, [](auto& n, auto& next) { return ".class C" + n + " extends C" + next + " {}"; }) +
       ".class C5000 {}");
  EXPECT_THAT([&] { type("C0"); }, exceeds("in a chain"));
}

TEST_F(ClassModel, TheReportShowsLayoutAndSlots) {
  load(R"(.class interface abstract I { .method public virtual abstract void M() {} }
          .class A { .field object o  .method public virtual void M() { ret } }
          .class B extends A implements I { .field int32 n  .method public virtual void M() { ret } })");
  EXPECT_THAT(
      class_report(metadata, shell("B")),
      AllOf(HasSubstr("ancestors: object > A > B"), HasSubstr("16  int32 B::n"),
            ContainsRegex("4  B::M\\(\\) +overrides A::M"), ContainsRegex("5  B::M\\(\\) +implements I::M"),
            HasSubstr("5  I  (from B)"), HasSubstr("instance: references at 8")));
}

TEST_F(ClassModel, NamesMayBeShortenedWhileTheyStayUnique) {
  load(".class X.Same {}  .class Y.Same {}  .class X.Outer { .class nested public Inner`1<T> {} }");
  EXPECT_EQ(describe(shell("Outer.Inner<Y.Same[,]>")), "X.Outer/Inner`1<Y.Same[,]>");
  EXPECT_THAT([&] { shell("Same"); }, testing::ThrowsMessage<BadInput>(HasSubstr("X.Same or Y.Same")));
  EXPECT_THROW(shell("Nowhere"), BadInput);
  EXPECT_THROW(method("Outer::Nothing"), BadInput);
}

}  // namespace
}  // namespace cilfuzz::vm
