// What the checking mode takes for undefined or indeterminate, and the nearest programs that it lets through.
#include "oracles/interpreter/tests/snippet.hpp"

namespace cilfuzz::interpreter {
namespace {

constexpr std::string_view kMethods = R"(
  .method static int32& Local() { .locals init (int32 n) ldloca n ret }
  .method static int32& Argument(int32 n) { ldarga n ret }
  .method static int32* Block() { .locals init () ldc.i4.4 localloc ret }
  .method static int32 Read(int32& p) { .locals init (int32 n) ldloca n pop ldarg p ldind.i4 ret }
  .method static int32 TailRead() { .locals init (int32 n) ldloca n tail. call int32 Read(int32&) ret }
  .method static void Order(int32& p) { .locals init (int32 n) ldloca n conv.u ldarg p conv.u clt.un SHOW ret }
  .method static void Leak(int32** p) { .locals init (int32 n) ldarg p ldloca n stind.i ldnull throw }
  .class sequential sealed Buffer extends [mscorlib]System.ValueType { .size 8 .field public int8 first })";

constexpr std::string_view kCallbacks = R"(
  .method static int32 Twice(int32 n) { UNMANAGED ldarg n ldarg n add ret }
  .method static int32 Invert(int32 n) { UNMANAGED ldc.i4.1 ldarg n div ret }
  .method static int32 Flag(bool b) { UNMANAGED ldarg b ret }
  .method static int32 Same(int32 n) { ldarg n ret }
  .method static int32 Jump(int32 n) { UNMANAGED jmp int32 Same(int32) })";

// clang-format off
constexpr Snippet kRows[] = {
  {"WideReadOfALocal", "out-of-bounds", ".locals init (int32 n) ldloca n ldind.i8 pop"},
  {"WideStoreToASmallLocal", "out-of-bounds", ".locals init (int8 n) ldloca n ldc.i4.0 stind.i4"},
  {"NarrowReadOfALocal", "", ".locals init (int32 n) ldc.i4 0x201 stloc n ldloca n ldc.i4.1 add ldind.u1 SHOW", "2 "},
  {"CpblkOverrunsItsTarget", "out-of-bounds", ".locals init (int32 a, int64 b) ldloca a ldloca b ldc.i4.5 cpblk"},
  {"CpblkOverrunsItsSource", "out-of-bounds", ".locals init (int32 a, int64 b) ldloca b ldloca a ldc.i4.5 cpblk"},
  {"CpblkFits", "", ".locals init (int32 a, int64 b) ldc.i8 9 stloc b ldloca a ldloca b ldc.i4.4 cpblk ldloc a SHOW", "9 "},
  {"InitblkOverrunsABlock", "out-of-bounds", "ldc.i4.3 localloc ldc.i4.0 ldc.i4.4 initblk"},
  {"ReadPastAnArray", "out-of-bounds", "ldc.i4.3 newarr int8 ldc.i4.0 ldelema int8 ldind.i4 pop"},
  {"ReadOfAnArrayHeader", "out-of-bounds", "ldc.i4.1 newarr int64 ldc.i4.0 ldelema int64 ldc.i4.8 sub ldind.i8 pop"},
  {"ReadPastAStatic", "out-of-bounds", "ldsflda int32 Node::first ldind.i8 pop"},
  {"JumpToTheNextStatic", "out-of-bounds", "ldsflda int32 Node::first ldc.i4.8 add ldind.i4 pop"},
  {"LibraryMovesToTheEndOfAStatic", "", "ldsflda int32 Node::first ldc.i4.1 MOVE pop"},
  {"LibraryRunsOffAStatic", "out-of-bounds", "ldsflda int32 Node::first ldc.i4.1 MOVE ldind.i4 pop"},
  {"LibraryJumpsToTheNextStatic", "out-of-bounds", "ldsflda int32 Node::first ldc.i4.2 MOVE ldind.i4 pop"},
  {"LibraryJumpsToTheNextLocal", "out-of-bounds", ".locals init (int32 a, int32 b) ldloca b pop ldloca a ldc.i4 10 MOVE ldind.i4 pop"},
  {"JumpToTheNextLocal", "out-of-bounds", ".locals init (int64 a, int64 b) ldloca b pop ldloca a ldc.i4 40 add ldind.i8 pop"},
  {"FieldOfALargerStruct", "out-of-bounds", ".locals init (int32 n) ldloca n ldfld int32 Pair::b pop"},
  {"LibraryOverrunsALocal", "out-of-bounds",
   ".locals init (int32 n) ldloca n call instance string int64::ToString() pop"},

  {"PointerToADeadLocal", "dangling-pointer", "call int32& Local() ldind.i4 pop", "", kMethods},
  {"PointerToADeadArgument", "dangling-pointer", "ldc.i4.0 call int32& Argument(int32) ldc.i4.1 stind.i4", "", kMethods},
  {"PointerToADeadBlock", "dangling-pointer", "call int32* Block() ldind.i4 pop", "", kMethods},
  {"PointerUnderANewFrame", "dangling-pointer", "call int32& Local() call int32 Read(int32&) pop", "", kMethods},
  {"PointerPassedInATailCall", "dangling-pointer", "call int32 TailRead() pop", "", kMethods},
  {"PointerIntoAnUnwoundFrame", "dangling-pointer",
   ".locals init (int32* p) .try { ldloca p call void Leak(int32**) leave end } catch object { leave end }"
   "end: ldloc p ldind.i4 pop", "", kMethods},
  {"PointerIntoAFrameThatAFilterStillSees", "",
   ".locals init (int32* p) .try { ldloca p call void Leak(int32**) leave end }"
   "filter { pop ldloc p ldind.i4 SHOW ldc.i4.1 endfilter } { leave end } end:", "0 ", kMethods},
  {"DeadPointerIsNeverUsed", "", "call int32& Local() pop", "", kMethods},

  {"ComparisonIsPrinted", "comparison-size", "ldstr \"a\" ldstr \"c\" call int32 string::Compare(string, string) SHOW"},
  {"SignOfAComparisonIsPrinted", "", "ldstr \"a\" ldstr \"c\" call int32 string::Compare(string, string) ldc.i4.0 clt SHOW", "1 "},

  {"WildAddress", "invalid-address", "ldc.i8 0x123456789 conv.i ldind.i4 pop"},
  {"AddressNearNull", "invalid-address", ".try { ldc.i4.8 conv.i ldind.i4 leave end } catch object { leave end } end:"},
  {"NullAddress", "", ".try { ldc.i4.0 conv.i ldfld int32 Pair::b leave end } catch object { leave end } end:"},
  {"NullFunction", "invalid-address", "ldc.i4.0 conv.i calli void()"},
  {"ReadOfAFunction", "invalid-address", "ldftn void Nothing() ldind.i4 pop"},

  {"FieldOfAnotherClass", "type-confusion", "NEW_OBJECT ldfld int32 Node::a pop"},
  {"ObjectStoredAsAString", "type-confusion", ".locals init (string s) NEW_OBJECT stloc s"},
  {"ObjectPassedAsAString", "type-confusion", "NEW_OBJECT call void [mscorlib]System.Console::Write(string)"},
  {"MethodOfAnotherClass", "type-confusion", "NEW_OBJECT callvirt instance void [mscorlib]System.IDisposable::Dispose()"},
  {"NumberLoadedAsAReference", "type-confusion", ".locals init (int64 n) ldc.i8 64 stloc n ldloca n ldind.ref pop"},
  {"LengthOfAString", "type-confusion", "ldstr \"a\" ldlen pop"},
  {"ElementOfAnotherSize", "type-confusion", "ldc.i4.2 newarr int32 ldc.i4.0 ldelem.i8 pop"},
  {"ElementOfAnotherSign", "", "ldc.i4.1 newarr int8 ldc.i4.0 ldelem.u1 SHOW", "0 "},
  {"CalliPassesAFloat", "calli-signature", "ldc.r8 1.0 ldftn void Show(int64) calli void(float64)"},
  {"CalliPassesTooLittle", "calli-signature", "ldftn void Show(int64) calli void()"},
  {"UnmanagedCalli", "", "ldc.i4.3 ldftn int32 Twice(int32) calli unmanaged cdecl int32(int32) SHOW", "6 ", kCallbacks},
  {"UnmanagedCalliOfManagedCode", "unmanaged-call", "ldc.i4.3 ldftn int32 Same(int32) calli unmanaged cdecl int32(int32) pop", "", kCallbacks},
  {"ManagedCalliOfACallback", "unmanaged-call", "ldc.i4.3 ldftn int32 Twice(int32) calli int32(int32) pop", "", kCallbacks},
  {"CallOfACallback", "unmanaged-call", "ldc.i4.3 call int32 Twice(int32) pop", "", kCallbacks},
  {"CallbackTakesABool", "unmanaged-call", "ldc.i4.1 ldftn int32 Flag(bool) calli unmanaged cdecl int32(bool) pop", "", kCallbacks},
  {"CallbackJumps", "unmanaged-call", "ldc.i4.1 ldftn int32 Jump(int32) calli unmanaged cdecl int32(int32) pop", "", kCallbacks},
  {"ExceptionLeavesACallback", "unmanaged-call",
   ".try { ldc.i4.0 ldftn int32 Invert(int32) calli unmanaged cdecl int32(int32) pop leave end } catch object { leave end } end:", "", kCallbacks},
  {"CalliChangesASign", "", "ldc.i8 1 ldftn void Show(int64) calli void(uint64)", "1 "},
  {"CpblkOverlaps", "overlapping-copy", ".locals init (int64 n) ldloca n ldloca n ldc.i4.1 add ldc.i4.4 cpblk"},
  {"CpobjOverlaps", "overlapping-copy", ".locals init () ldc.i4 12 localloc dup ldc.i4.4 add cpobj Pair"},
  {"CpblkOntoItself", "", ".locals init (int64 n) ldloca n dup ldc.i4.8 cpblk"},

  {"NumberStoredOverAField", "broken-reference",
   "newobj instance void Node::.ctor() ldflda class Node Node::next ldc.i8 64 stind.i8"},
  {"NumberStoredOverAStatic", "broken-reference", "ldsflda object Node::kept ldc.i4.1 stind.i1"},
  {"ArrayOfReferencesIsFilled", "broken-reference", "ldc.i4.2 newarr object ldc.i4.0 ldelema object ldc.i4.1 ldc.i4 16 initblk"},
  {"StoreEvadesTheElementCheck", "broken-reference", "ldc.i4.1 newarr string ldc.i4.0 readonly. ldelema object NEW_OBJECT stind.ref"},
  {"ArrayOfReferencesIsCleared", "", "ldc.i4.2 newarr object ldc.i4.0 ldelema object ldc.i4.0 ldc.i4 16 initblk"},
  {"LiteralIsChanged", "literal-store",
   ".locals init (string pinned s) ldstr \"a\" stloc s ldloc s conv.i"
   "  call int32 [mscorlib]System.Runtime.CompilerServices.RuntimeHelpers::get_OffsetToStringData() add ldc.i4 98 stind.i2"},
  {"NewStringIsChanged", "",
   ".locals init (string pinned s) ldc.i4 97 ldc.i4.1 newobj instance void string::.ctor(char, int32) stloc s ldloc s conv.i"
   "  call int32 [mscorlib]System.Runtime.CompilerServices.RuntimeHelpers::get_OffsetToStringData() add ldc.i4 98 stind.i2"
   "  ldloc s PRINT", "b "},

  {"LocalIsNeverWritten", "uninitialized-read", ".locals (int32 n) ldloc n pop"},
  {"LocalIsHalfWritten", "uninitialized-read", ".locals (int32 n) ldloca n ldc.i4.0 stind.i2 ldloc n pop"},
  {"BlockIsNeverWritten", "uninitialized-read", "ldc.i4.4 localloc ldind.i4 pop"},
  {"FieldIsNeverWritten", "uninitialized-read",
   ".locals (valuetype Pair p) ldloca p ldc.i4.1 stfld int32 Pair::a ldloca p ldfld int32 Pair::b pop"},
  {"UnwrittenFieldIsCopiedAndPrinted", "uninitialized-read",
   ".locals (valuetype Pair p, valuetype Pair q) ldloc p stloc q ldloca q ldfld int32 Pair::b SHOW"},
  {"UnwrittenFieldIsOnlyCopied", "",
   ".locals (valuetype Pair p, valuetype Pair q) ldloca p ldc.i4.1 stfld int32 Pair::a ldloc p stloc q"
   "  ldloca q ldfld int32 Pair::a SHOW", "1 "},
  {"LibraryWritesTheLocal", "",
   ".locals (int32 n) ldstr \"4\" ldloca n call bool int32::TryParse(string, int32&) pop ldloc n SHOW", "4 "},

  {"AddressOfALocal", "address-or-hash-code", ".locals init (int32 n) ldloca n SHOW"},
  {"MagnitudeOfALocalsAddress", "address-or-hash-code", ".locals init (int32 n) ldc.i4 0x7FFFFFFF ldloca n conv.i4 div SHOW"},
  {"AddressOfAStatic", "address-or-hash-code", "ldsflda int32 Node::first SHOW"},
  {"AddressOfAnObject", "address-or-hash-code", ".locals init (object o) NEW_OBJECT stloc o ldloca o ldind.i SHOW"},
  {"AddressOfAFunction", "address-or-hash-code", "ldftn void Nothing() SHOW"},
  {"AddressOfAnEmptyBlock", "address-or-hash-code", "ldc.i4.0 localloc ldc.i4.0 conv.i ceq SHOW"},
  {"AddressAsExitCode", "address-or-hash-code",
   ".locals init (int32 n) ldloca n conv.i4 call void [mscorlib]System.Environment::Exit(int32)"},
  {"HashOfAnObject", "address-or-hash-code", "NEW_OBJECT callvirt instance int32 object::GetHashCode() SHOW"},
  {"RareBitsOfAHash", "address-or-hash-code",
   "NEW_OBJECT callvirt instance int32 object::GetHashCode() ldc.i4.3 and ldc.i4.2 ceq SHOW"},
  {"HashOfAString", "address-or-hash-code", "ldstr \"a\" callvirt instance int32 object::GetHashCode() SHOW"},
  {"HashOfAStruct", "address-or-hash-code",
   ".locals init (valuetype Pair p) ldloc p box Pair callvirt instance int32 object::GetHashCode() SHOW"},
  {"Clock", "address-or-hash-code", "call int32 [mscorlib]System.Environment::get_TickCount() SHOW"},
  {"HashIsComparedWithItself", "",
   "NEW_OBJECT dup callvirt instance int32 object::GetHashCode() stsfld int32 Node::first"
   "  callvirt instance int32 object::GetHashCode() ldsfld int32 Node::first ceq SHOW", "1 "},

  {"ObjectsAreOrdered", "pointer-order", "NEW_OBJECT NEW_OBJECT cgt.un SHOW"},
  {"FramesAreOrdered", "pointer-order", ".locals init (int32 n) ldloca n call void Order(int32&)", "", kMethods},
  {"FunctionPointersAreSubtracted", "pointer-order", "ldftn void F() ldftn void G() sub SHOW", "",
   ".method static void F() { ret } .method static void G() { ret }"},
  {"StaticsAreSubtracted", "pointer-order", "ldsflda int32 Node::second ldsflda int32 Node::first sub SHOW"},
  {"ObjectIsOrderedAfterNull", "", "NEW_OBJECT ldnull cgt.un SHOW", "1 "},
  {"PointersAreTestedForEquality", "", "ldsflda int32 Node::second ldsflda int32 Node::first ceq SHOW", "0 "},
  {"EndOfAnArrayIsSubtracted", "",
   ".locals init (int64& p) ldc.i4.2 newarr int64 ldc.i4.0 ldelema int64 stloc p ldloc p ldc.i4 16 add ldloc p sub SHOW", "16 "},

  {"PaddingOfALocal", "struct-padding", ".locals init (valuetype Padded p) ldloca p ldind.i8 SHOW"},
  {"PaddingAfterInitobj", "struct-padding", ".locals init (int64 n) ldloca n initobj Padded ldloc n SHOW"},
  {"PaddingAfterACopy", "struct-padding",
   ".locals init (int64 a, int64 b) ldloca b ldloca a ldobj Padded stobj Padded ldloc b SHOW"},
  {"PaddingIsIgnoredByEquals", "",
   ".locals init (valuetype Padded p) ldloc p box Padded ldc.i4.1 newarr Padded ldc.i4.0 ldelema Padded"
   "  ldobj Padded box Padded callvirt instance bool object::Equals(object) SHOW", "1 "},
  {"StatedSizeIsNoPadding", "",
   ".locals init (int64 a, int64 b) ldc.i8 -1 stloc a ldloca b ldloca a ldobj Buffer stobj Buffer ldloc b SHOW", "-1 ", kMethods},

  {"MessageOfTheRuntime", "exception-text",
   ".try { ldnull throw } catch [mscorlib]System.Exception { MESSAGE PRINT leave end } end:"},
  {"MessageOfTheLibrary", "exception-text", "newobj instance void [mscorlib]System.ArgumentException::.ctor() MESSAGE PRINT"},
  {"ExceptionIsPrinted", "exception-text", "ldstr \"a\" newobj instance void [mscorlib]System.Exception::.ctor(string) PRINT"},
  {"MessageOfTheProgram", "",
   "ldstr \"a\" newobj instance void [mscorlib]System.ArgumentException::.ctor(string) MESSAGE PRINT", "a "},

  {"PayloadOfANan", "nan-bits", "NAN BITS SHOW"},
  {"SignOfANan", "nan-bits", "NAN BITS ldc.i8 0 clt SHOW"},
  {"TwoNansAreComparedAsBits", "nan-bits", "NAN BITS NAN BITS ceq SHOW"},
  {"NanOfTheLibrary", "nan-bits", "ldc.r8 -1.0 call float64 [mscorlib]System.Math::Sqrt(float64) BITS SHOW"},
  {"NanIsPrinted", "", "NAN box float64 PRINT", "NaN "},
};
// clang-format on

class Checking : public testing::TestWithParam<Snippet> {};

TEST_P(Checking, NamesTheRule) {
  const cil::Module program = program_running(GetParam().code, GetParam().declarations);
  const Judgement judgement = Interpreter().check(program);
  if (judgement.violation) {
    EXPECT_EQ(info(judgement.violation->rule).name, GetParam().rules) << describe(*judgement.violation);
    return;
  }
  EXPECT_EQ(GetParam().rules, "");
  EXPECT_EQ(judgement.result.ending, vm::Ending::Exited)
      << judgement.result.exception << judgement.result.reason;
  EXPECT_EQ(judgement.result.output, GetParam().output);
}

INSTANTIATE_TEST_SUITE_P(, Checking, testing::ValuesIn(kRows), name_of_row);

TEST(Rules, ThatMakeARunInconclusiveAreAllTested) {
  EXPECT_THAT(untested_rules(Standing::Undefined, kRows), testing::IsEmpty());
  EXPECT_THAT(untested_rules(Standing::Indeterminate, kRows), testing::IsEmpty());
}

Mark violation_in(std::string_view code) {
  const cil::Module program = program_running(code);
  return Interpreter().check(program).violation.value_or(Mark{});
}

TEST(Violation, OfTheLibraryIsPlacedAtTheProgramsCall) {
  const Mark mark =
      violation_in(".locals init (int32 n) ldloca.s n call instance string int64::ToString() pop");
  EXPECT_THAT(mark.method, testing::EndsWith("Main"));
  EXPECT_EQ(mark.il_offset, 2);
  EXPECT_EQ(mark.detail, "8 bytes at offset 0 of 4");
}

TEST(Violation, ThatARerunFindsIsPlacedWhereItShows) {
  const Mark mark =
      violation_in("ldc.i4.1 SHOW NAN BITS call void [mscorlib]System.Console::WriteLine(int64)");
  EXPECT_THAT(mark.method, testing::EndsWith("Main"));
  EXPECT_EQ(mark.il_offset, 0x17);
}

}  // namespace
}  // namespace cilfuzz::interpreter
