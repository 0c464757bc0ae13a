// What is compiled, when, and how often the magic trampoline is entered for it.
#include <fmt/core.h>

#include "jit/tests/rig.hpp"

namespace cilfuzz::jit {
namespace {

using testing::ElementsAre;

constexpr std::string_view kDeclarations = R"(
.class interface abstract IShape {
  .method public abstract virtual instance int32 Sides() {}
}
.class Shape implements IShape {
  .method public specialname instance void .ctor() { ret }
  .method public virtual instance int32 Sides() noinlining { ldc.i4.1  ret }
  .method public virtual instance int32 Unused() noinlining { ldc.i4.0  ret }
}
.class Square extends Shape {
  .method public specialname instance void .ctor() { ret }
}
.method static class Shape Make() noinlining { newobj instance void Square::.ctor()  ret }
.method static int32 One() noinlining { ldc.i4.1  ret }
.method static int32 Never() noinlining { ldc.i4.0  ret }
.method static int32 Size<T>() noinlining { sizeof !!0  ret }
)";

class Trampolines : public Rig {
 protected:
  /// `call` leaves 1 on the stack. It is written once, in a loop.
  uint64_t entries_for(std::string_view call, int times) {
    const vm::RunResult result = run(kDeclarations, fmt::format(R"(
      .locals init (int32 sum)
      again: {}  ldloc sum  add  dup  stloc sum  ldc.i4 {}  blt again
      ldloc sum  ret)",
                                                                call, times));
    EXPECT_EQ(result.exit_code, times) << result.reason;
    return engine_.trampoline_entries();
  }

  void expect_only_the_first_call_to_enter(std::string_view call, uint64_t methods_called) {
    const uint64_t baseline = entries_for("ldc.i4.1", 1);
    EXPECT_EQ(entries_for(call, 1), baseline + methods_called);
    EXPECT_EQ(entries_for(call, 50), baseline + methods_called);
  }
};

TEST_F(Trampolines, NeverCompileAMethodThatIsNotCalled) {
  const vm::RunResult result = run(kDeclarations, R"(
    call int32 One()  brtrue taken
    call int32 Never()  ret
    taken: call class Shape Make()  callvirt instance int32 Shape::Sides()  ret)");
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_THAT(compiled(), ElementsAre("Main", "One", "Make", "Sides"));
}

TEST_F(Trampolines, AreBypassedByASecondDirectCall) {
  expect_only_the_first_call_to_enter("call int32 One()", 1);
}

TEST_F(Trampolines, AreBypassedByACallThatHasNotRunYet) {
  expect_only_the_first_call_to_enter("call int32 One()  call int32 One()  and", 1);
}

TEST_F(Trampolines, AreBypassedByASecondVirtualCall) {
  expect_only_the_first_call_to_enter("call class Shape Make()  callvirt instance int32 Shape::Sides()", 2);
}

TEST_F(Trampolines, AreBypassedByASecondInterfaceCall) {
  expect_only_the_first_call_to_enter("call class Shape Make()  callvirt instance int32 IShape::Sides()", 2);
}

TEST_F(Trampolines, AreBypassedByASecondIndirectCall) {
  expect_only_the_first_call_to_enter("ldftn int32 One()  calli int32()", 1);
}

TEST_F(Trampolines, CompileAMethodOnceForAllItsCallers) {
  EXPECT_EQ(run(kDeclarations, "call int32 One()  call int32 One()  add  ret").exit_code, 2);
  EXPECT_THAT(compiled(), ElementsAre("Main", "One"));
}

TEST_F(Trampolines, ShareCodeBetweenReferenceTypesOnly) {
  EXPECT_EQ(
      run(kDeclarations, "call int32 Size<string>()  call int32 Size<class Shape>()  add  ret").exit_code,
      16);
  EXPECT_THAT(compiled(), ElementsAre("Main", "Size"));
  EXPECT_EQ(run(kDeclarations, "call int32 Size<int8>()  call int32 Size<int64>()  add  ret").exit_code, 9);
  EXPECT_THAT(compiled(), ElementsAre("Main", "Size", "Size"));
}

}  // namespace
}  // namespace cilfuzz::jit
