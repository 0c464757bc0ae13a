#include "reference-runtime/vm/classes/dispatch.hpp"
#include "reference-runtime/vm/inspection/class_report.hpp"
#include "reference-runtime/vm/tests/loaded_program.hpp"

namespace cilfuzz::vm {
namespace {

using testing::HasSubstr;
using Generics = LoadedProgram;

constexpr const char* kPair = R"(
  .class Pair`2<T, U> {
    .method static void Make() {
      ldc.i4.1  newarr !T  isinst !U  isinst !T  isinst !U  isinst string  pop  ret
    }
  })";

TEST_F(Generics, OnlyReferenceTypesShareCode) {
  load(kPair);
  Method& shared = metadata.canonical(method("Pair<string, int32>::Make"));
  EXPECT_EQ(describe(shared), "Pair`2<System.__Canon, int32>::Make");
  EXPECT_EQ(&metadata.canonical(method("Pair<object[], int32>::Make")), &shared);
  EXPECT_EQ(&metadata.canonical(method("Pair<int8, int32>::Make")), &method("Pair<int8, int32>::Make"));
}

TEST_F(Generics, EachInstantiationFillsItsOwnContext) {
  load(kPair);
  Method& exact = method("Pair<string, object>::Make");
  const auto& context = metadata.body(metadata.canonical(exact)).generic_context;
  ASSERT_EQ(context.size(), 3);
  std::vector<std::string> entries;
  for (uint32_t slot = 0; slot < 3; ++slot) {
    entries.push_back(
        describe(vm.records().class_at(vm.records().fill_generic_context(exact, context, slot))));
  }
  EXPECT_THAT(entries, testing::ElementsAre("string[]", "object", "string"));
  EXPECT_THROW(vm.records().fill_generic_context(exact, context, 3), GuestFault);
  EXPECT_THAT(class_report(metadata, shell("Pair<string, object>")), HasSubstr("0  array of !0 = string[]"));
}

TEST_F(Generics, OverridingIsDecidedOnTheDefinition) {
  load(R"(.class Base`1<T> { .method public virtual void M(!T) { ret } }
          .class Derived`1<T> extends class Base`1<!T> { .method public virtual void M(string) { ret } }
          .class Closed extends class Base`1<string> { .method public virtual void M(string) { ret } })");
  Method& declared = method("Base<string>::M");
  EXPECT_EQ(&find_implementation(metadata, type("Derived<string>"), declared), &declared);
  EXPECT_EQ(&find_implementation(metadata, type("Closed"), declared), &method("Closed::M"));
}

TEST_F(Generics, TheMostDerivedVariantMatchBeatsAnInheritedExactOne) {
  load(R"(.class interface abstract I`1<+T> { .method public virtual abstract !T Get() {} }
          .class A implements class I`1<object> { .method public newslot virtual object Get() { ldnull ret } }
          .class B extends A implements class I`1<string> {
            .method public newslot virtual string Get() { ldnull ret }
          })");
  EXPECT_EQ(&find_implementation(metadata, type("B"), method("I<object>::Get")), &method("B::Get"));
}

TEST_F(Generics, Constraints) {
  load(R"(.class Ref`1<class T> {}  .class Val`1<valuetype T> {}  .class New`1<.ctor T> {}
          .class Sub`2<T, (!T) U> {})");
  EXPECT_EQ(failure("Ref<string>"), "loads");
  EXPECT_THAT(failure("Ref<int32>"), HasSubstr("T must be a reference type, and int32 is not"));
  EXPECT_THAT(failure("Val<Nullable<int32>>"), HasSubstr("other than Nullable"));
  EXPECT_EQ(failure("New<object>"), "loads");
  EXPECT_THAT(failure("New<string>"), HasSubstr("default constructor"));
  EXPECT_EQ(failure("Sub<object, string>"), "loads");
  EXPECT_THAT(failure("Sub<string, object>"), HasSubstr("compatible with string"));
}

TEST_F(Generics, InfiniteExpansionIsLazyOrEndsAtTheLimit) {
  load(R"(.class Node`1<T> { .field class Node`1<class Node`1<!T>> next }
          .class value Lazy`1<T> { .field static valuetype Lazy`1<valuetype Lazy`1<!T>> next }
          .class value Eager`1<T> { .field valuetype Eager`1<valuetype Eager`1<!T>> next })");
  EXPECT_EQ(failure("Node<int32>"), "loads");
  EXPECT_EQ(failure("Lazy<int32>"), "loads");
  EXPECT_THROW(type("Eager<int32>"), LimitExceeded);
}

TEST_F(Generics, RecordsDoNotDependOnEarlierPrograms) {
  const auto addresses = [&] {
    load(".class C {}");
    return std::array{vm.records().of(type("List<C>")), vm.records().of(type("List<int32>")),
                      vm.records().of(method("List<int32>::Add"))};
  };
  const auto first = addresses();
  load(kPair);
  vm.records().of(type("Dictionary<int32, Pair<string, int8>>"));
  EXPECT_EQ(addresses(), first);
}

}  // namespace
}  // namespace cilfuzz::vm
