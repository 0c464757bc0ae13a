// Each kind of simplification, on a small program whose output must stay the same.
#include <gmock/gmock.h>

#include "fuzzers/reducer/reducer.hpp"
#include "reference-runtime/corlib/corlib.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::reducer {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A program fails if it prints 42 and nothing else, and still has `needed` in its text.
class Prints42 final : public Tester {
 public:
  explicit Prints42(std::string needed) : needed_(std::move(needed)) {}

  size_t width() const override { return 1; }
  bool is_understood() const override { return true; }
  std::string output_of(const cil::Module& program) override {
    return run(formats::print_ilasm(program)).reference.expected.output;
  }

  std::vector<bool> still_fail(std::span<const cil::Module> candidates) override {
    std::vector<bool> results;
    for (const cil::Module& candidate : candidates) {
      const std::string text = formats::print_ilasm(candidate);
      const verdict::Observation seen = run(text).reference.expected;
      results.push_back(seen.outcome == verdict::Outcome::Exited && seen.output == "42\n" &&
                        text.find(needed_) != std::string::npos);
    }
    return results;
  }

 private:
  /// Throws if the program is invalid, which no candidate may be.
  compare::Comparison run(const std::string& text) {
    return judge_.compare({.path = "test.il", .content = text, .steps = 100'000}).value();
  }

  std::string needed_;
  compare::FileJudge judge_{{}};
};

struct Reduced {
  cil::Module module;
  std::string text = formats::print_ilasm(module);
};

/// `code` leaves the number to print.
Reduced reduced(const std::string& code, const std::string& declarations = "", const std::string& needed = "",
                bool prefers_plain_code = false) {
  const std::string text = ".assembly extern mscorlib {} .assembly test {} " + declarations +
                           " .class Start { .method static void Begin() { .entrypoint " + code +
                           " call void [mscorlib]System.Console::WriteLine(int32) ret } }";
  const std::array libraries{&corlib::core_library()};
  Prints42 tester(needed);
  const cil::Module program = formats::read_module(text, "test.il");
  EXPECT_EQ(tester.output_of(program), "42\n");
  return {reduce(program, tester, {.libraries = libraries, .prefers_plain_code = prefers_plain_code}).best};
}

MATCHER(IsOneConstant, "") {
  *result_listener << arg.text;
  return instruction_count(arg.module) == 3 && arg.text.find("ldc.i4.s 42") != std::string::npos;
}

TEST(Passes, ReplaceALoopByTheValueThatItComputes) {
  EXPECT_THAT(
      reduced(
          ".locals init (int32 i) again: ldloc i ldc.i4.7 add stloc i ldloc i ldc.i4 40 blt again ldloc i"),
      IsOneConstant());
}

TEST(Passes, ReplaceAVectorByTheLanesThatItHas) {
  const std::string vectors = "[mscorlib]System.Runtime.Intrinsics.Vector128";
  const auto of = [&](const char* lane) { return "valuetype " + vectors + "`1<" + lane + ">"; };
  const std::string create = " call " + of("int32") + vectors + "::Create(int32, int32, int32, int32) ";
  const Reduced best =
      reduced("ldc.i4 14 ldc.i4 24 ldc.i4 8 ldc.i4 -1" + create + "ldc.i4.4 ldc.i4.5 ldc.i4.6 ldc.i4 -18" +
                  create + "call " + of("!!0") + vectors + "::Subtract<int32>(" + of("!!0") + "," +
                  of("!!0") + ") ldc.i4.0 ldc.i4.0 ldc.i4.0 ldc.i4.s 6" + create + "call " + of("!!0") +
                  vectors + "::Subtract<int32>(" + of("!!0") + "," + of("!!0") + ") call !!0 " + vectors +
                  "::Sum<int32>(" + of("!!0") + ")",
              "", "Sum<int32>(" + of("!!0") + ")\n    call");
  EXPECT_THAT(best.text, Not(HasSubstr("Subtract")));
  EXPECT_LE(instruction_count(best.module), 8) << best.text;
}

TEST(Passes, DropHandlersAndTheCodeThatThrows) {
  EXPECT_THAT(
      reduced(
          R"(.locals init (int32 i) .try { .try { ldnull throw } finally { ldc.i4 42 stloc i endfinally } }
                         filter { pop ldc.i4.1 endfilter } { pop leave out } out: ldloc i)"),
      IsOneConstant());
}

TEST(Passes, RunAHandlerWithoutTheCodeThatLedToIt) {
  const Reduced best = reduced(R"(.locals init (int32 i) .try { ldnull throw } catch [mscorlib]System.Object {
      pop ldc.i4 -42 call int32 [mscorlib]System.Math::Abs(int32) stloc i leave out } out: ldloc i)",
                               "", "Math::Abs");
  EXPECT_THAT(best.text, Not(HasSubstr(".try")));
}

TEST(Passes, NameTheClassThatAHandlerCatchesAsMonosAssemblerNeeds) {
  const Reduced best = reduced(
      ".try { ldnull throw } filter { pop ldc.i4.1 endfilter } { pop leave out } out: ldc.i4 42", "", ".try");
  EXPECT_THAT(best.text, HasSubstr("catch [mscorlib]System.Object"));
}

TEST(Passes, MoveAStaticConstructorThatOnlySetsAValue) {
  const Reduced best = reduced("ldsfld int32 Holder::value",
                               ".class public Holder { .field public static initonly int32 value "
                               ".method static specialname rtspecialname void .cctor() { "
                               "ldc.i4.s 42 stsfld int32 Holder::value ret } }",
                               "ldsfld");
  EXPECT_THAT(best.text, Not(HasSubstr(".cctor")));
}

TEST(Passes, ThrowTheClassThatAHandlerNeedsInPlaceOfWhatRaisedIt) {
  const std::string caught = "catch [mscorlib]System.DivideByZeroException";
  const Reduced best = reduced(".locals init (int32 n) .try { ldc.i4.1 ldc.i4.0 rem stloc n leave done } " +
                                   caught + " { pop ldc.i4.s 42 stloc n leave done } done: ldloc n",
                               "", caught, true);
  EXPECT_THAT(best.text, Not(HasSubstr("rem")));
}

TEST(Passes, CallACallbackForUnmanagedCodeDirectly) {
  const Reduced best = reduced("ldftn int32 Helper::Callback() calli unmanaged int32()", R"(
      .class Helper { .method public static int32 Callback() {
        .custom instance void [mscorlib]System.Runtime.InteropServices.UnmanagedCallersOnlyAttribute::.ctor()
        ldc.i4 -42 call int32 [mscorlib]System.Math::Abs(int32) ret } })",
                               "Abs(int32)\n    ");
  EXPECT_THAT(best.text, Not(HasSubstr("calli")));
  EXPECT_THAT(best.text, Not(HasSubstr("UnmanagedCallersOnly")));
}

TEST(Passes, InlineAMethodAndDropItsParameters) {
  const Reduced best = reduced("ldc.i4.6 ldnull ldc.i4.7 call int32 Helper::Times(int32, object, int32)", R"(
      .class Helper { .method public static int32 Times(int32, object, int32) {
        ldarg.0 ldarg.2 mul call int32 [mscorlib]System.Math::Abs(int32) ret } })",
                               "Abs(int32)\n    call");
  EXPECT_EQ(instruction_count(best.module), 4) << best.text;
  EXPECT_EQ(best.module.types.back().methods.size(), 1) << best.text;
}

TEST(Passes, FlattenAHierarchyAndSpecializeGenerics) {
  const Reduced best = reduced("newobj instance void Leaf::.ctor() callvirt instance int32 Root::Get()", R"(
      .class interface abstract Marker {}
      .class Root implements Marker { .field int64 spare  .method public virtual int32 Get() { ldc.i4.0 ret } }
      .class Middle`1<T> extends Root { .method public virtual int32 Get() { ldc.i4 42 ret } }
      .class Leaf extends class Middle`1<string> { .method public specialname rtspecialname instance void .ctor() { ret } })",
                               "callvirt instance int32");
  for (const char* gone : {"interface", "`", ".field"}) EXPECT_THAT(best.text, Not(HasSubstr(gone)));
  EXPECT_LE(best.module.types.size(), 4) << best.text;
}

TEST(Passes, DropUnusedAssembliesAndTheProgramsName) {
  const std::string text = reduced("ldc.i4 42", ".assembly extern System.Linq {} .module secret.exe").text;
  for (const char* gone : {"Linq", "secret", "test"}) EXPECT_THAT(text, Not(HasSubstr(gone)));
}

TEST(Passes, GiveTwoProgramsThatDifferInNamesOneText) {
  const auto with_names = [](const std::string& type, const std::string& field) {
    const std::string name = "int32 " + type + "::" + field;
    return reduced("ldc.i4 42 stsfld " + name + " ldsfld " + name,
                   ".class " + type + " { .field public static int32 " + field + " }", "ldsfld")
        .text;
  };
  EXPECT_EQ(with_names("Shop", "stock"), with_names("Bank", "balance"));
}

}  // namespace
}  // namespace cilfuzz::reducer
