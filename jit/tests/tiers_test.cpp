// Which tier a method is compiled in, what is patched when it becomes hot, and what tier 1 may assume.
#include <fmt/core.h>

#include "jit/tests/rig.hpp"

namespace cilfuzz::jit {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::string_view kDeclarations = R"(
.class interface abstract IShape {
  .method public abstract virtual instance int32 Sides() {}
}
.class Shape implements IShape {
  .method public specialname instance void .ctor() nooptimization { ret }
  .method public virtual instance int32 Sides() noinlining { ldc.i4.1  ret }
  .method public virtual instance int32 Generic<T>() noinlining { ldc.i4.1  ret }
}
.class sealed Getter extends [mscorlib]System.MulticastDelegate {
  .method public specialname rtspecialname instance void .ctor(object, native int) runtime {}
  .method public virtual instance int32 Invoke() runtime {}
}
.method static int32 One() noinlining { ldc.i4.1  ret }
.method static int32 Forward() nooptimization { tail. call int32 One()  ret }
.method static int32 Plain() nooptimization { ldc.i4.1  ret }
.method static int32 Is<T>(object) noinlining { ldarg.0  isinst !!0  ldnull  cgt.un  ret }
)";

class Tiers : public Rig {
 protected:
  Tiers() { engine_.set_options({.is_tiered = true, .verifies_ir = true}); }

  /// `call` leaves 1 on the stack. It is written once, in a loop, and its locals are set before that.
  uint64_t entries_for(std::string_view call, uint32_t times) {
    const vm::RunResult result = run(kDeclarations, fmt::format(R"(
      .locals init (int32 sum, class Shape shape, native int pointer, class Getter getter)
      newobj instance void Shape::.ctor()  stloc shape
      ldftn int32 One()  stloc pointer
      ldnull  ldftn int32 One()  newobj instance void Getter::.ctor(object, native int)  stloc getter
      again: {}  ldloc sum  add  dup  stloc sum  ldc.i4 {}  blt again
      ldloc sum  ret)",
                                                                call, times));
    EXPECT_EQ(result.exit_code, times) << result.reason;
    return engine_.trampoline_entries();
  }

  /// Each call is counted until the method is hot, and none after that.
  void expect_promotion(std::string_view call, const std::string& callee) {
    const uint64_t while_cold = entries_for(call, kHotCall - 1);
    EXPECT_THAT(compiled(Tier::Zero), Contains(callee));
    EXPECT_THAT(compiled(Tier::One), IsEmpty());
    const uint64_t when_hot = entries_for(call, kHotCall);
    EXPECT_GT(when_hot, while_cold);
    EXPECT_EQ(entries_for(call, 50), when_hot);
    EXPECT_THAT(compiled(Tier::One), Contains(callee).Times(1));
  }

  /// What a hot method reads from an initonly field that was 1, once `change` has run.
  int32_t read_after(std::string_view change) {
    const std::string declarations = R"(
      .class Box`1<T> {
        .field public static initonly int32 x
        .method public static specialname rtspecialname void .cctor() {
          ldsfld int32 class Box`1<!0>::x  ldc.i4.1  add  stsfld int32 class Box`1<!0>::x  ret
        }
      }
      .method static int32 Read() noinlining { ldsfld int32 class Box`1<int8>::x  ret })";
    std::string main;
    for (uint32_t call = 0; call < kHotCall; ++call) main += "call int32 Read()  pop\n";
    const vm::RunResult result = run(declarations, main + std::string(change) + "\ncall int32 Read()  ret");
    EXPECT_THAT(compiled(Tier::One), ElementsAre("Read")) << result.reason;
    return result.exit_code;
  }
};

TEST_F(Tiers, PatchADirectCall) { expect_promotion("call int32 One()", "One"); }
TEST_F(Tiers, PatchATailCall) { expect_promotion("call int32 Forward()", "One"); }
TEST_F(Tiers, PatchAnOlderFunctionPointer) { expect_promotion("ldloc pointer  calli int32()", "One"); }

TEST_F(Tiers, PatchAnOlderDelegate) {
  expect_promotion("ldloc getter  callvirt instance int32 Getter::Invoke()", "One");
}

TEST_F(Tiers, PatchAVtableSlot) {
  expect_promotion("ldloc shape  callvirt instance int32 Shape::Sides()", "Sides");
}

TEST_F(Tiers, PatchAnInterfaceCall) {
  expect_promotion("ldloc shape  callvirt instance int32 IShape::Sides()", "Sides");
}

TEST_F(Tiers, PatchAGenericVirtualCall) {
  expect_promotion("ldloc shape  callvirt instance int32 Shape::Generic<string>()", "Generic");
}

TEST_F(Tiers, CountTheInstancesOfSharedCodeTogether) {
  const vm::RunResult result = run(kDeclarations, R"(
    ldstr "" call int32 Is<string>(object)
    ldstr "" call int32 Is<class Shape>(object)  add
    ldstr "" call int32 Is<object>(object)  add
    ldstr "" call int32 Is<class Shape>(object)  add
    ldstr "" call int32 Is<string>(object)  add  ret)");
  EXPECT_EQ(result.exit_code, 3);
  EXPECT_THAT(compiled(Tier::Zero), ElementsAre("Main", "Is"));
  EXPECT_THAT(compiled(Tier::One), ElementsAre("Is"));
}

TEST_F(Tiers, LeaveOutAMethodThatIsNotToBeOptimised) {
  entries_for("call int32 Plain()", 50);
  EXPECT_THAT(compiled(Tier::None), Contains("Plain"));
  EXPECT_THAT(compiled(Tier::One), IsEmpty());
}

TEST_F(Tiers, AreOffByDefault) {
  engine_.set_options({});
  entries_for("call int32 One()", 50);
  EXPECT_THAT(compiled(Tier::Zero), IsEmpty());
  EXPECT_THAT(compiled(Tier::One), IsEmpty());
}

/// Each frame holds the only reference to an array, which its finally block reads as the exception passes.
TEST_F(Tiers, KeepTheHandlersAndRootsOfOldFrames) {
  const vm::RunResult result = run(R"(
    .field static int32 sum
    .method static void Descend(int32 depth) noinlining {
      .locals init (int32[] kept)
      ldarg depth  newarr int32  stloc kept
      .try {
        ldarg depth  brtrue deeper
        call void [mscorlib]System.GC::Collect()
        ldc.i4.s 9  newarr int32  pop
        ldnull  throw
        deeper: ldarg depth  ldc.i4.1  sub  call void Descend(int32)  leave done
      } finally {
        ldsfld int32 sum  ldloc kept  ldlen  conv.i4  add  stsfld int32 sum  endfinally
      }
      done: ret
    })",
                                   R"(
    .try { ldc.i4.6  call void Descend(int32)  leave done } catch [mscorlib]System.Exception { pop  leave done }
    done: ldsfld int32 sum  ret)");
  EXPECT_EQ(result.exit_code, 21) << result.reason;
  EXPECT_THAT(compiled(Tier::One), ElementsAre("Descend"));
}

TEST_F(Tiers, UnboxTheReceiverOfAGuardedCall) {
  const vm::RunResult result = run(R"(
    .class interface abstract INumber { .method public abstract virtual instance int32 Get() {} }
    .class sealed Number extends [mscorlib]System.ValueType implements INumber {
      .field public int32 x
      .method public virtual instance int32 Get() { ldarg.0  ldfld int32 Number::x  ret }
    }
    .method static int32 Ask(class INumber) noinlining { ldarg.0  callvirt instance int32 INumber::Get()  ret })",
                                   R"(
    .locals init (valuetype Number number, int32 sum)
    ldloca number  ldc.i4.7  stfld int32 Number::x
    again: ldloc number  box Number  call int32 Ask(class INumber)
    ldloc sum  add  dup  stloc sum  ldc.i4.s 35  blt again
    ldloc sum  ret)");
  EXPECT_EQ(result.exit_code, 35) << result.reason;
  EXPECT_THAT(compiled(Tier::One), ElementsAre("Ask"));  // Get is inlined, and so is called no more.
}

TEST_F(Tiers, SeeEveryChangeToAnInitOnlyField) {
  EXPECT_EQ(read_after(""), 1);
  EXPECT_EQ(read_after("ldc.i4.5  stsfld int32 class Box`1<int8>::x"), 5);
  EXPECT_EQ(read_after("ldsflda int32 class Box`1<int8>::x  ldc.i4.6  stind.i4"), 6);
  EXPECT_EQ(read_after("call void class Box`1<int8>::.cctor()"), 2);
}

TEST_F(Tiers, FoldNoFieldWhileItsConstructorRuns) {
  const vm::RunResult result = run(R"(
    .class Late {
      .field public static initonly int8 x
      .method public static int32 Read() noinlining { ldsfld int8 Late::x  ret }
      .method public static int32 ReadLater() noinlining { ldsfld int8 Late::x  ret }
      .method public static specialname rtspecialname void .cctor() {
        call int32 Late::Read()  call int32 Late::Read()  call int32 Late::Read()  pop  pop  pop
        ldc.i4.s -3  stsfld int8 Late::x  ret
      }
    })",
                                   R"(
    call int32 Late::ReadLater()  call int32 Late::ReadLater()  pop  pop
    call int32 Late::Read()  call int32 Late::ReadLater()  mul  ret)");
  EXPECT_EQ(result.exit_code, 9) << result.reason;
  EXPECT_THAT(compiled(Tier::One), ElementsAre("Read", "ReadLater"));
}

}  // namespace
}  // namespace cilfuzz::jit
