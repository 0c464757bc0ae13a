// Each de facto and open rule: what earns its mark, what we then do, and the nearest program that earns none.
#include "oracles/interpreter/tests/snippet.hpp"

namespace cilfuzz::interpreter {
namespace {

constexpr std::string_view kCountdown = R"(
  .method static void Tail(int32 n) { ldarg.0 brfalse end ldarg.0 ldc.i4.1 sub tail. call void Tail(int32) ret end: ret }
  .method static void Deep(int32 n) { ldarg.0 brfalse end ldarg.0 ldc.i4.1 sub call void Deep(int32) end: ret })";

constexpr std::string_view kInitializers = R"(
  .class beforefieldinit Loud { .field public static int32 x .method public static void Touch() { ret }
    .method static void .cctor() { ldc.i4.7 SHOW ret } }
  .class beforefieldinit Quiet { .field public static initonly int32 x
    .method static void .cctor() { ldc.i4.5 stsfld int32 Quiet::x ret } }
  .class beforefieldinit Nosy { .field public static int32 x
    .method static void .cctor() { ldsfld int32 Node::first stsfld int32 Nosy::x ret } }
  .class beforefieldinit Failing { .field public static int32 x .method static void .cctor() { ldnull throw } }
  .class Precise { .field public static int32 x .method static void .cctor() { ldc.i4.7 SHOW ret } })";

constexpr std::string_view kReplaced = R"(
  .class C { .method public instance void .ctor() { ret }
    .method public virtual instance int32 M() { ldc.i4.1 ret }
    .method public virtual instance int32 X() { .override C::M ldc.i4.2 ret } })";

// clang-format off
constexpr Snippet kRows[] = {
  {"Float32Rounds", "float32-arithmetic", "ldc.r4 16777216 ldc.r4 1 add SHOW", "16777216 "},
  {"Float32IsExact", "", "ldc.r4 2 ldc.r4 1 add SHOW", "3 "},
  {"DivOverflows", "div-overflow",
   ".try { ldc.i4 0x80000000 ldc.i4.m1 div SHOW leave end } catch [mscorlib]System.OverflowException { leave end } end:"},
  {"UnsignedDivCannotOverflow", "", "ldc.i4 0x80000000 ldc.i4.m1 div.un SHOW", "0 "},
  {"StelemIsWrongTwice", "stelem-check-order",
   ".try { ldc.i4.0 newarr string ldc.i4.0 NEW_OBJECT stelem.ref leave end }"
   "catch [mscorlib]System.IndexOutOfRangeException { leave end } end:"},
  {"StelemIsWrongOnce", "",
   ".try { ldc.i4.1 newarr string ldc.i4.0 NEW_OBJECT stelem.ref leave end }"
   "catch [mscorlib]System.ArrayTypeMismatchException { leave end } end:"},
  {"EnumUnboxesAsInteger", "unbox-enum", "ldc.i4.3 box Colour unbox.any int32 SHOW", "3 "},
  {"IntegerUnboxesAsEnum", "unbox-enum", "ldc.i4.3 box int32 unbox.any Colour SHOW", "3 "},
  {"EnumUnboxesAsItself", "", "ldc.i4.3 box Colour unbox.any Colour SHOW", "3 "},
  {"NegativeMeetsNativeInt", "mixed-arithmetic", "ldc.i4.m1 ldc.i4.0 conv.i add SHOW", "-1 "},
  {"PositiveMeetsNativeInt", "", "ldc.i4.1 ldc.i4.m1 conv.i add SHOW", "0 "},

  {"ShiftByTheWidth", "shift-count", "ldc.i4.1 ldc.i4 32 shl SHOW", "1 "},
  {"ShiftByANegativeCount", "shift-count", "ldc.i8 -1 ldc.i4.m1 shr.un SHOW", "1 "},
  {"ShiftByLess", "", "ldc.i4.1 ldc.i4 31 shl SHOW ldc.i8 1 ldc.i4 32 shl SHOW", "-2147483648 4294967296 "},
  {"FloatSaturates", "float-to-integer", "ldc.r8 2147483648.0 conv.i4 SHOW", "2147483647 "},
  {"FloatTruncatesToAByte", "float-to-integer", "ldc.r8 257.0 conv.u1 SHOW", "1 "},
  {"NanGivesZero", "float-to-integer", "NAN conv.u8 SHOW", "0 "},
  {"FloatJustFits", "", "ldc.r8 2147483647.9 conv.i4 SHOW ldc.r8 -0.9 conv.u4 SHOW", "2147483647 0 "},
  {"RemOverflows", "rem-overflow",
   ".try { ldc.i4 0x80000000 ldc.i4.m1 rem SHOW leave end } catch [mscorlib]System.OverflowException { leave end } end:"},
  {"RemJustFits", "", "ldc.i4 0x80000001 ldc.i4.m1 rem SHOW", "0 "},
  {"CkfiniteIsCaughtExactly", "ckfinite-exception",
   ".try { NAN ckfinite pop leave end } catch [mscorlib]System.OverflowException { leave end } end:"},
  {"CkfiniteIsTested", "ckfinite-exception",
   ".try { NAN ckfinite pop leave end } catch object { isinst [mscorlib]System.OverflowException leave end } end:"},
  {"CkfiniteIsAskedItsType", "ckfinite-exception",
   ".try { NAN ckfinite pop leave end } catch object {"
   "  callvirt instance class [mscorlib]System.Type object::GetType() PRINT leave end } end:", "System.OverflowException "},
  {"CkfiniteIsCaughtByItsBase", "",
   ".try { NAN ckfinite pop leave end } catch [mscorlib]System.ArithmeticException { leave end } end:"},
  {"FloatsJoin", "float-join", "ldc.r4 16777216 ldc.i4.1 brtrue end pop ldc.r8 0.0 end: ldc.r4 1 add SHOW", "16777217 "},
  {"FloatsOfOneWidthJoin", "", "ldc.r8 2.0 ldc.i4.1 brtrue end pop ldc.r8 0.0 end: SHOW", "2 "},
  {"RoundingTwiceDiffers", "double-rounding", "ldc.i8 0x1000001000000001 conv.r.un conv.r4 SHOW", "1152921642045800448 "},
  {"RoundingTwiceAgrees", "", "ldc.i8 0x1000001000000000 conv.r.un conv.r4 SHOW", "1152921504606846976 "},
  {"ExtensionDecidesAComparison", "mixed-comparison", "ldc.i4.m1 ldc.i4.m1 conv.i ceq SHOW", "1 "},
  {"ExtensionDecidesABranch", "mixed-comparison", "ldc.i4.m1 ldc.i4.0 conv.i blt end ldc.i4.0 SHOW end:"},
  {"ExtensionDecidesACheckedSum", "mixed-comparison", "ldc.i4.m1 ldc.i4.1 conv.i add.ovf.un SHOW", "4294967296 "},
  {"ExtensionDecidesNothing", "", "ldc.i4.m1 ldc.i4.1 conv.i ceq SHOW", "0 "},
  {"LdelemaIsWrongTwice", "ldelema-check-order",
   ".try { ldc.i4.0 newarr string ldc.i4.0 ldelema object leave end }"
   "catch [mscorlib]System.IndexOutOfRangeException { leave end } end:"},
  {"ReadonlyLdelemaIsWrongOnce", "",
   ".try { ldc.i4.0 newarr string ldc.i4.0 readonly. ldelema object leave end }"
   "catch [mscorlib]System.IndexOutOfRangeException { leave end } end:"},
  {"FilterGivesTwo", "filter-result",
   ".try { ldnull throw } filter { pop ldc.i4.2 endfilter } { ldc.i4.1 SHOW leave end }"
   "catch object { ldc.i4.0 SHOW leave end } end:", "0 "},
  {"FilterGivesOne", "", ".try { ldnull throw } filter { pop ldc.i4.1 endfilter } { ldc.i4.1 SHOW leave end } end:", "1 "},
  {"BoxedBoolIsTwo", "boxed-bool", "ldc.i4.2 box bool unbox bool ldind.u1 SHOW", "2 "},
  {"BoxedBoolIsOne", "", "ldc.i4 0x101 box bool PRINT", "True "},
  {"NativeIntArrayIsTestedAsInt64", "native-int-array", "ldc.i4.0 newarr native int isinst int64[] PRINT", " "},
  {"NativeIntArrayIsTestedAsInt32", "", "ldc.i4.0 newarr native int isinst int32[] PRINT", " "},
  {"RelaxedConstructorPrints", "beforefieldinit", "ldc.i4.1 SHOW ldsfld int32 Loud::x SHOW", "1 7 0 ", kInitializers},
  {"RelaxedConstructorReadsAVariable", "beforefieldinit",
   "ldc.i4.3 stsfld int32 Node::first ldsfld int32 Nosy::x SHOW", "3 ", kInitializers},
  {"RelaxedConstructorFails", "beforefieldinit",
   ".try { ldsfld int32 Failing::x leave end } catch [mscorlib]System.TypeInitializationException { leave end } end:",
   "", kInitializers},
  {"RelaxedConstructorMightPrint", "beforefieldinit", "ldc.i4.1 brtrue end ldsfld int32 Loud::x pop end:", "", kInitializers},
  {"RelaxedConstructorMightFail", "beforefieldinit", "ldc.i4.1 brtrue end ldsfld int32 Failing::x pop end:", "", kInitializers},
  {"RelaxedConstructorMightRunForAMethod", "beforefieldinit", "call void Loud::Touch()", "", kInitializers},
  {"RelaxedConstructorKeepsToItself", "", "ldsfld int32 Quiet::x SHOW", "5 ", kInitializers},
  {"PreciseConstructorPrints", "", "ldsfld int32 Precise::x SHOW", "7 0 ", kInitializers},
  {"TailCallsOutrunTheStack", "deep-tail-call", "ldc.i4 1000000 call void Tail(int32)", "", kCountdown},
  {"CallsGoDeep", "deep-stack", "ldc.i4 100000 call void Deep(int32)", "", kCountdown},
  {"LocallocIsLarge", "deep-stack", "ldc.i4 5000000 localloc pop"},
  {"CallsStayShallow", "", "ldc.i4 1000 dup call void Tail(int32) call void Deep(int32)", "", kCountdown},
  {"SkippableCheckFails", "skipped-check",
   ".try { ldc.i4.0 newarr int32 ldc.i4.0 no. 2 ldelem.i4 leave end } catch object { leave end } end:"},
  {"AnotherCheckFails", "", ".try { ldc.i4.0 newarr int32 ldc.i4.0 no. 4 ldelem.i4 leave end } catch object { leave end } end:"},
  {"BrokenClassIsNeverReached", "resolution-time", "ldc.i4.1 brtrue end ldsfld int32 Broken::x pop end:", "",
   ".class Broken implements [mscorlib]System.IDisposable { .field public static int32 x }"},
  {"AbstractMethodOfTheLibraryIsCalledDirectly", "resolution-time",
   "ldc.i4.1 brtrue end ldnull call instance void [mscorlib]System.IDisposable::Dispose() end:"},
  {"Sine", "math-function", "ldc.r8 0.0 call float64 [mscorlib]System.Math::Sin(float64) SHOW", "0 "},
  {"Estimate", "platform-result", "ldc.r8 0.25 call float64 [mscorlib]System.Math::ReciprocalEstimate(float64) SHOW", "4 "},
  {"SquareRoot", "", "ldc.r8 9.0 call float64 [mscorlib]System.Math::Sqrt(float64) SHOW", "3 "},
  {"InitOnlyFieldIsStored", "initonly-store", "ldc.i4.6 stsfld int32 Quiet::x ldsfld int32 Quiet::x SHOW", "6 ", kInitializers},
  {"InstanceIsInvalid", "resolution-time",
   ".try { call !!0 Get<string>() pop leave E } catch [mscorlib]System.Object { leave E } E: nop", "",
   ".method static !!0 Get<T>() { ldc.r8 0.0 ret }"},
  {"InvalidMethodIsCalled", "invalid-method",
   ".try { call void Bad() leave E } catch [mscorlib]System.InvalidProgramException { ldc.i4.1 SHOW leave E } E: nop", "1 ",
   ".method static void Bad() { add ret }"},
  {"InvalidMethodIsNeverCalled", "", "ldc.i4.0 brfalse E call void Bad() E: ldc.i4.1 SHOW", "1 ", ".method static void Bad() { add ret }"},
  {"ReplacedBodyIsCalled", "replaced-body", "newobj instance void C::.ctor() call instance int32 C::M() SHOW", "2 ", kReplaced},
  {"ReplacedBodyIsDispatchedTo", "", "newobj instance void C::.ctor() callvirt instance int32 C::M() SHOW", "2 ", kReplaced},
  {"LocalCannotBeLoaded", "resolution-time", ".try { call void M() leave E } catch [mscorlib]System.TypeLoadException { leave E } E: nop", "",
   ".method static void M() { .locals init (class Node<int32> unused) ret }"},
  {"FinallyOfAnUnhandledException", "unhandled-cleanup", ".try { ldnull throw } finally { ldc.i4.1 SHOW endfinally }", ""},
  {"ProcessorsAreCounted", "platform-result", "call int32 [mscorlib]System.Environment::get_ProcessorCount() SHOW", "1 "},
  {"EnvironmentIsRead", "platform-result", "ldstr \"HOME\" call string [mscorlib]System.Environment::GetEnvironmentVariable(string) pop", ""},
  {"HashtableIsListed", "platform-result",
   "newobj instance void [mscorlib]System.Collections.Hashtable::.ctor()"
   "  dup ldstr \"a\" dup callvirt instance void [mscorlib]System.Collections.Hashtable::Add(object, object)"
   "  dup ldstr \"b\" dup callvirt instance void [mscorlib]System.Collections.Hashtable::Add(object, object)"
   "  callvirt instance class [mscorlib]System.Collections.ICollection [mscorlib]System.Collections.Hashtable::get_Keys() pop", ""},
  {"CasesAreOrdered", "platform-result", "ldstr \"xa\" ldstr \"xB\" call int32 string::Compare(string, string) pop", ""},
  {"CasesAreOrderedByOrdinal", "", "ldstr \"xa\" ldstr \"xB\" ldc.i4.4 call int32 string::Compare(string, string, valuetype [mscorlib]System.StringComparison) pop", ""},
  {"WordsAreOrdered", "", "ldstr \"Xa\" ldstr \"Xb\" call int32 string::Compare(string, string) pop", ""},
  {"OverrideHasTwoSlotsToTake", "twin-methods", "newobj instance void C::.ctor() ldc.i4.0 callvirt instance void A::M(int32)", "",
   ".class A { .method public newslot virtual instance void M(int32) { ret } }"
   ".class B`1<T> extends A { .method public newslot virtual instance void M(!T) { ret } .method public virtual instance void M(int32) { ret } }"
   ".class C extends class B`1<int32> { .method public virtual instance void M(int32) { ret }"
   "  .method public specialname rtspecialname instance void .ctor() { ret } }"},
  {"SizeOfAutoStruct", "auto-layout", "sizeof Loose SHOW", "8 "},
  {"SizeOfSequentialStruct", "", "sizeof Padded SHOW", "8 "},

  {"NativeIntHas32Bits", "", "ldc.i8 0x2000000080000000 conv.i dup SHOW conv.u8 SHOW sizeof native int SHOW", "-2147483648 2147483648 4 ", "", vm::kX86},
  {"NativeIntMeetsInt32OfItsOwnWidth", "", "ldc.i4.m1 conv.u ldc.i4.m1 ceq SHOW", "1 ", "", vm::kX86},
  {"NativeIntIsShiftedBy32", "shift-count", "ldc.i4.1 conv.i ldc.i4 32 shl SHOW", "1 ", "", vm::kX86},
  {"NativeIntIsPassedForAnInt64", "pointer-width", "ldc.i4.m1 conv.i call void Show(int64)", "-1 ", "", vm::kX86},
  {"NativeIntIsPassedForAnInt64OfItsOwnWidth", "", "ldc.i4.m1 conv.i call void Show(int64)", "-1 "},
  {"ArrayOfNativeIntIsTestedForInt32", "native-int-array", "ldc.i4.0 newarr native int isinst int32[] pop", "", "", vm::kX86},
  {"SizeDependsOnHowInt64IsAligned", "auto-layout", "sizeof Long SHOW", "12 ", ".class sequential value Long { .field int32 a .field int64 b }", vm::kX86},
  {"SizeHoldsHoweverInt64IsAligned", "", "sizeof Long SHOW", "16 ", ".class sequential value Long { .field int64 a .field int64 b }", vm::kX86},
  {"QuotientIsNotConverted", "extra-precision", "ldc.r8 1.0 ldc.r8 3.0 div pop", "", "", vm::kX86},
  {"QuotientIsConverted", "", "ldc.r8 1.0 ldc.r8 3.0 div conv.r8 pop", "", "", vm::kX86},
  {"QuotientIsExact", "", "ldc.r8 1.0 ldc.r8 4.0 div pop", "", "", vm::kX86},
  {"SumMayBeRoundedTwice", "extra-precision", "ldc.r8 1.0 ldc.r8 float64(0x3CA0000000000001) add conv.r8 pop", "", "", vm::kX86},
  {"LaneMayBeRoundedTwice", "platform-result", "ldc.r8 1.0 call valuetype [mscorlib]System.Runtime.Intrinsics.Vector128`1<float64> [mscorlib]System.Runtime.Intrinsics.Vector128::Create(float64) ldc.r8 float64(0x3CA0000000000001) call valuetype [mscorlib]System.Runtime.Intrinsics.Vector128`1<float64> [mscorlib]System.Runtime.Intrinsics.Vector128::Create(float64) call valuetype [mscorlib]System.Runtime.Intrinsics.Vector128`1<!!0> [mscorlib]System.Runtime.Intrinsics.Vector128::Add<float64>(valuetype [mscorlib]System.Runtime.Intrinsics.Vector128`1<!!0>, valuetype [mscorlib]System.Runtime.Intrinsics.Vector128`1<!!0>) pop", "", "", vm::kX86},
  {"UnsignedNumberIsNotConverted", "extra-precision", "ldc.i8 -1 conv.r.un pop", "", "", vm::kX86},
  {"LocalMayKeepAFloat64", "extra-precision", ".locals init (float32 x) ldc.r8 0.1 stloc x", "", "", vm::kX86},
  {"ElementIsRounded", "", "ldc.i4.1 newarr float32 ldc.i4.0 ldc.r8 0.1 stelem.r4", "", "", vm::kX86},
  {"RootIsNotConverted", "extra-precision", "ldc.r4 2.0 call float32 [mscorlib]System.MathF::Sqrt(float32) pop", "", "", vm::kX86},
  {"RootIsConverted", "", "ldc.r4 2.0 call float32 [mscorlib]System.MathF::Sqrt(float32) conv.r4 pop", "", "", vm::kX86},
  {"ProductMayBeFused", "extra-precision", "ldc.r8 0.1 ldc.r8 0.3 mul ldc.r8 1.0 add pop", "", "", vm::kArm64},
  {"QuotientIsNeverFused", "", "ldc.r8 1.0 ldc.r8 3.0 div pop", "", "", vm::kArm64},
};

/// Only the checking mode can tell an address from a number.
constexpr Snippet kCheckedRows[] = {
  {"PointerMovesInAField", "", "newobj instance void Node::.ctor() ldflda int32 Node::a ldc.i4.2 add ldind.i2 SHOW", "0 "},
  {"PointerMovesInAnObject", "auto-layout", "newobj instance void Node::.ctor() ldflda int32 Node::a ldc.i4.4 add ldind.i4 SHOW", "0 "},
  {"NumberIsLoadedWhereAReferenceMayLie", "auto-layout", ".locals init (valuetype Mixed m) ldloca m ldind.i4 SHOW", "0 ", ".class sequential value Mixed { .field int32 a .field object b }"},
  {"NumberIsStoredWhereAReferenceMayLie", "auto-layout", "ldc.i4.2 newarr Mixed ldc.i4.1 ldelema Mixed ldc.i4.0 stind.i4", "", ".class sequential value Mixed { .field int32 a .field object b }"},
  {"NumberIsLoadedFromItsOwnField", "", "ldc.i4.2 newarr Mixed ldc.i4.1 ldelema Mixed dup ldflda object Mixed::b ldind.ref pop ldflda int32 Mixed::a ldind.i4 SHOW", "0 ", ".class sequential value Mixed { .field int32 a .field object b }"},
  {"PointerMovesInAStruct", "", ".locals init (valuetype Pair p) ldloca p ldc.i4.4 add ldind.i4 SHOW", "0 "},
  {"NullManagedPointerIsUsed", "", ".locals init (int32& p) .try { ldloc p ldind.i4 SHOW leave E } catch [mscorlib]System.Object { leave E } E: nop", ""},
  {"NullUnmanagedPointerIsUsed", "null-address", ".locals init (int32* p) .try { ldloc p ldind.i4 SHOW leave E } catch [mscorlib]System.Object { leave E } E: nop", ""},
  {"NothingIsStoredAtNull", "null-address", ".locals init (int32& p) ldloc p ldc.i4.0 ldc.i4.0 initblk", ""},
  {"ValueIsCalledAtNull", "null-address", ".locals init (valuetype V& p) ldloc p constrained. V callvirt instance int32 object::GetHashCode() SHOW", "7 ",
   ".class value V { .method public virtual instance int32 GetHashCode() { ldc.i4.7 ret } }"},
  {"LengthIsShifted", "length-width", "ldc.i4.1 newarr int32 ldlen ldc.i4 32 shl SHOW", "4294967296 "},
  {"LengthIsConvertedAndShifted", "", "ldc.i4.1 newarr int32 ldlen conv.u ldc.i4 32 shl SHOW", "4294967296 "},
  {"LengthIsCompared", "", "ldc.i4.1 newarr int32 ldlen ldc.i4.0 cgt.un SHOW", "1 "},
  {"GenericClassIsCalledOnNull", "null-generic-receiver", "ldnull call instance void class G`1<object>::M()", "",
   ".class G`1<T> { .method public instance void M() { ret } }"},
  {"LibraryIsCalledOnNull", "platform-result", "ldnull ldnull call instance bool object::Equals(object) pop"},
  {"SpanHasANegativeLength", "platform-result", ".locals init (int32 v) ldloca v ldc.i4.m1 call valuetype [mscorlib]System.Span`1<!!0> [mscorlib]System.Runtime.InteropServices.MemoryMarshal::CreateSpan<int32>(!!0&, int32) pop"},
  {"ReadOnlySpanHasANegativeLength", "platform-result", ".locals init (int32 v) ldloca v ldc.i4.m1 call valuetype [mscorlib]System.ReadOnlySpan`1<!!0> [mscorlib]System.Runtime.InteropServices.MemoryMarshal::CreateReadOnlySpan<int32>(!!0&, int32) pop"},
  {"SpanIsEmpty", "", ".locals init (int32 v) ldloca v ldc.i4.0 call valuetype [mscorlib]System.Span`1<!!0> [mscorlib]System.Runtime.InteropServices.MemoryMarshal::CreateSpan<int32>(!!0&, int32) pop"},
  {"GridHasANegativeBound", "", "ldc.i4.m1 ldc.i4.1 ldc.i4.m1 ldc.i4.1 newobj instance void int32[,]::.ctor(int32, int32, int32, int32) pop"},
  {"NullGridIsRead", "", ".try { ldnull ldc.i4.0 dup call instance int32 int32[0...,0...]::Get(int32, int32) pop leave E } catch object { leave E } E: nop"},
  {"ObjectIsConstructedOnNull", "null-receiver", "ldnull call instance void object::.ctor()"},
  {"PlainClassIsCalledOnNull", "null-receiver", "ldnull call instance void C::M()", "", ".class C { .method public instance void M() { ret } }"},
  {"PointerIsZeroedAsAValue", "resolution-time", ".locals init (int32& p) ldloca p initobj int32&"},
  {"PointerIsMeasured", "resolution-time", "ldc.i4.1 brtrue end sizeof int32& pop end:"},
  {"PointerHasAToken", "", "ldtoken int32& pop"},
  {"UnusedClassCannotBeLoaded", "resolution-time", "nop", "", ".class Unused extends [mscorlib]System.Int32 {}"},
  {"HiddenClassIsUsed", "resolution-time", "ldc.i4.1 newarr Outer/Inner pop", "", ".class Outer { .class nested private Inner {} }"},
  {"NestedClassIsUsed", "", "ldc.i4.1 newarr Outer/Inner pop", "", ".class Outer { .class nested assembly Inner {} }"},
  {"RelaxedConstructorMightDivideByZero", "beforefieldinit", "ldc.i4.1 brtrue end ldsfld int32 C::x pop end:", "",
   ".class beforefieldinit C { .field public static int32 x .method static void .cctor() { ldc.i4.1 ldsfld int32 C::x div stsfld int32 C::x ret } }"},
  {"RelaxedConstructorMightStartAQuietOne", "", "ldc.i4.1 brtrue end ldsfld int32 C::x pop end:", "",
   ".class P { .field public static initonly int32 y .method static void .cctor() { ldc.i4.1 stsfld int32 P::y ret } }"
   ".class beforefieldinit C { .field public static int32 x .method static void .cctor() { ldsfld int32 P::y stsfld int32 C::x ret } }"},
  {"RelaxedConstructorMightDivide", "", "ldc.i4.1 brtrue end ldsfld int32 C::x pop end:", "",
   ".class beforefieldinit C { .field public static int32 x .method static void .cctor() { ldc.i4.1 ldc.i4.2 div stsfld int32 C::x ret } }"},
  {"AutoStructIsTakenForItsFirstField", "auto-layout", ".locals init (valuetype Loose s) ldloca s ldc.i4.5 stfld int32 Loose::b ldloca s ldind.i4 SHOW", "5 "},
  {"FieldOfAutoStructIsRead", "", ".locals init (valuetype Loose s) ldloca s ldc.i4.5 stfld int32 Loose::b ldloca s ldflda int32 Loose::b ldind.i4 SHOW", "5 "},
  {"AddressIsNarrowed", "address-width", ".locals init (int32 n) ldloca n conv.u4 conv.u ldind.i4 SHOW", "0 "},
  {"ByteOfAReferenceIsCopied", "address-width", ".locals init (int32 n, object o) NEW_OBJECT stloc o ldloca n ldloca o ldc.i4.1 cpblk"},
  {"HighHalfOfAReferenceIsLoaded", "address-width", ".locals init (object o) NEW_OBJECT stloc o ldloca o ldc.i4.4 add ldind.i4 SHOW", "0 "},
  {"ByteOfNullIsLoaded", "", ".locals init (object o) ldloca o ldind.u1 SHOW", "0 "},
  {"WholeReferenceIsCopied", "", ".locals init (object a, object b) NEW_OBJECT stloc a ldloca b ldloca a sizeof object cpblk"},
  {"RoundNumberIsNarrowed", "", "ldc.i4 999 newarr int32 ldc.i8 0x30000800 conv.i4 pop pop ldc.i4.0 SHOW", "0 "},
  {"AddressIsPassedForAnInt32", "address-width", ".locals init (int32 n) ldloca n call int32 [mscorlib]System.Math::Sign(int32) pop ldc.i4.0 SHOW", "0 "},
  {"AddressIsKeptInAnInt32", "address-width", ".locals init (int32 n, int32 p) ldloca n stloc p ldloc p ldind.i4 SHOW", "0 "},
  {"AddressIsMasked", "address-bits", ".locals init (int8 n) ldloca n conv.u8 ldc.i8 7 and SHOW", "0 "},
  {"AddressIsShifted", "address-bits", ".locals init (int8 n) ldloca n conv.u8 ldc.i4 40 shr.un SHOW", "0 "},
  {"AddressIsComparedWithALargeNumber", "address-bits", ".locals init (int8 n) ldloca n conv.u8 ldc.i8 0xFFFFFFFF clt.un SHOW", "1 "},
  {"AddressIsComparedWithAMiddlingNumber", "address-bits", "ldsflda int32 Node::first conv.u8 ldc.i8 0x76543210 clt.un SHOW", "1 "},
  {"AddressIsComparedWithTheEndOfItsVariable", "", ".locals init (int64 n) ldloca n conv.u dup ldc.i4.8 add clt.un SHOW", "1 "},
  {"AddressIsMadeAFloat", "address-bits", ".locals init (int8 n) ldloca n conv.u conv.r.un ldc.r8 1e10 clt SHOW", "1 "},
  {"AddressAlmostOverflows", "address-bits", ".locals init (int8 n) ldloca n conv.u8 ldc.i8 0x7FFFFFFF00000000 add.ovf pop"},
  {"AddressAlmostWraps", "address-bits", ".locals init (int8 n) ldloca n conv.u8 ldc.i8 0x7FFFFFFF00000000 add ldc.i8 0 clt SHOW", "0 "},
  {"AddressIsMultipliedWithACheck", "address-bits", ".locals init (int8 n) ldloca n conv.u8 ldc.i8 0x10000000 mul.ovf pop"},
  {"AddressIsComplemented", "address-bits", ".locals init (int8 n) ldloca n conv.u8 not ldc.i4 40 shr SHOW", "-1 "},
  {"AddressIsMovedWithACheck", "", ".locals init (int64 n) ldloca n conv.u ldc.i4.4 add.ovf.un ldind.i4 SHOW", "0 "},
  {"FunctionPointerIsNarrowed", "address-width", "ldftn void F() conv.ovf.i4 pop", "", ".method static void F() { ret }"},
  {"FunctionPointerIsShifted", "address-bits", "ldftn void F() conv.u8 ldc.i4 40 shr.un SHOW", "0 ", ".method static void F() { ret }"},
  {"FunctionPointerIsKeptInAnInt64", "", "ldftn void F() conv.u8 conv.u calli void()", "", ".method static void F() { ret }"},
  {"FunctionPointerIsComparedWithNull", "", "ldftn void F() ldc.i4.0 conv.u cgt.un SHOW", "1 ", ".method static void F() { ret }"},
  {"TypeHandleIsNarrowed", "address-width",
   ".locals init (valuetype [mscorlib]System.RuntimeTypeHandle h) ldtoken Node stloc h"
   "  ldloca h call instance native int [mscorlib]System.RuntimeTypeHandle::get_Value() conv.ovf.u4 pop"},
  {"AddressIsComparedWithNull", "", ".locals init (int8 n) ldloca n conv.u8 ldc.i8 0 cgt.un SHOW", "1 "},
  {"LoadSpansTheFieldsOfAnAutoStruct", "auto-layout", ".locals init (valuetype Loose s) ldloca s ldind.i8 pop", ""},
  {"BlockSpansTheFieldsOfAnObject", "auto-layout", "newobj instance void Node::.ctor() ldflda int32 Node::a ldc.i4.0 ldc.i4.5 initblk"},
  {"BlockIsOneFieldOfAnObject", "", "newobj instance void Node::.ctor() ldflda int32 Node::a ldc.i4.0 ldc.i4.4 initblk"},
  {"CopySpansTheFieldsOfAnObject", "auto-layout", ".locals init (int64 n) ldloca n newobj instance void Node::.ctor() ldflda int32 Node::a ldc.i4.8 cpblk"},
  {"StructSpansTheFieldsOfAnObject", "auto-layout", "newobj instance void Node::.ctor() ldflda int32 Node::a ldobj Padded pop"},
  {"ZeroingSpansTheFieldsOfAnObject", "auto-layout", "newobj instance void Node::.ctor() ldflda int32 Node::a initobj Padded"},
  {"FieldOfAnObjectIsTakenForAStruct", "auto-layout", "newobj instance void Node::.ctor() ldflda int32 Node::a ldfld int32 Pair::b pop"},
  {"LibrarySpansTheFieldsOfAnObject", "auto-layout",
   "newobj instance void Node::.ctor() ldflda int32 Node::a ldc.i4.0 ldc.i4.5"
   "  call void [mscorlib]System.Runtime.CompilerServices.Unsafe::InitBlock(uint8&, uint8, uint32)"},
  {"AutoStructInAnObjectIsCopiedWhole", "", ".locals init (class Holder h) newobj instance void Holder::.ctor() stloc h"
   "  ldloc h ldflda valuetype Loose Holder::a ldloc h ldflda valuetype Loose Holder::b cpobj Loose", "",
   ".class Holder { .field public valuetype Loose a .field public valuetype Loose b .method public specialname rtspecialname instance void .ctor() { ret } }"},
  {"LibraryNarrowsAnAddress", "address-width", ".locals init (int8 n) ldloca n conv.u8 call int32 [mscorlib]System.Convert::ToInt32(int64) pop"},
  {"LibraryComparesAnAddress", "address-bits",
   ".locals init (int8 n) ldloca n conv.u8 ldc.i8 0x100000000 call int64 [mscorlib]System.Math::Max(int64, int64) SHOW", "4294967296 "},
  {"LibraryAllocatesAndFrees", "", "ldc.i4.8 call native int [mscorlib]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)"
   "  call void [mscorlib]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)"},
  {"AddressIsKeptInAnInt64", "", ".locals init (int32 n) ldloca n conv.u8 conv.u ldind.i4 SHOW", "0 "},
  {"ArrayIsNotPinned", "unpinned-pointer", "ldc.i4.1 newarr int32 ldc.i4.0 ldelema int32 conv.u ldind.i4 SHOW", "0 "},
  {"ArrayIsNoLongerPinned", "unpinned-pointer",
   ".locals init (int32& pinned p) ldc.i4.1 newarr int32 ldc.i4.0 ldelema int32 stloc p ldloc p conv.u"
   "  ldc.i4.0 conv.u stloc p ldind.i4 SHOW", "0 "},
  {"ArrayIsPinnedByTheCaller", "",
   ".locals init (int32& pinned p) ldc.i4.1 newarr int32 ldc.i4.0 ldelema int32 stloc p ldloc p conv.u call void Read(int32*)",
   "0 ", ".method static void Read(int32* p) { ldarg p ldind.i4 SHOW ret }"},
  {"AddressFitsAnInt32", "", ".locals init (int32 n) ldloca n conv.u4 conv.u ldind.i4 SHOW", "0 ", "", vm::kX86},
  {"LoadIsUnaligned", "unaligned-access", "ldc.i4.8 localloc dup ldc.i8 0 stind.i8 ldc.i4.1 add ldind.i4 SHOW", "0 ", "", vm::kArm64},
  {"LoadSaysThatItIsUnaligned", "", "ldc.i4.8 localloc dup ldc.i8 0 stind.i8 ldc.i4.1 add unaligned. 1 ldind.i4 SHOW", "0 ", "", vm::kArm64},
  {"LoadNeedsNoAlignment", "", "ldc.i4.8 localloc dup ldc.i8 0 stind.i8 ldc.i4.1 add ldind.i4 SHOW", "0 "},
};
// clang-format on

std::string marks_of(const Interpreter& oracle) {
  std::vector<Mark> marks = oracle.de_facto_behaviour();
  marks.insert(marks.end(), oracle.open_behaviour().begin(), oracle.open_behaviour().end());
  return names_of(marks);
}

/// Only one rule needs an exception that nothing catches.
vm::Ending ending_of(const Snippet& row) {
  return std::string_view(row.rules) == "unhandled-cleanup" ? vm::Ending::UnhandledException
                                                            : vm::Ending::Exited;
}

void expect_checked_run(const Snippet& row) {
  const cil::Module program = program_running(row.code, row.declarations);
  Interpreter oracle({}, row.target);
  const Judgement judgement = oracle.check(program);
  EXPECT_EQ(judgement.violation ? describe(*judgement.violation) : "", "");
  EXPECT_EQ(judgement.result.ending, ending_of(row)) << judgement.result.exception << judgement.result.reason;
  EXPECT_EQ(judgement.result.output, row.output);
  EXPECT_EQ(marks_of(oracle), row.rules);
}

class Marks : public testing::TestWithParam<Snippet> {};

TEST_P(Marks, AreEarnedInBothModes) {
  const cil::Module program = program_running(GetParam().code, GetParam().declarations);
  Interpreter oracle({}, GetParam().target);
  const vm::RunResult result = vm::run_program(oracle.vm(), program);
  EXPECT_EQ(result.ending, ending_of(GetParam())) << result.exception << result.reason;
  EXPECT_EQ(result.output, GetParam().output);
  EXPECT_EQ(marks_of(oracle), GetParam().rules);
  expect_checked_run(GetParam());
}

INSTANTIATE_TEST_SUITE_P(, Marks, testing::ValuesIn(kRows), name_of_row);

class CheckedMarks : public testing::TestWithParam<Snippet> {};

TEST_P(CheckedMarks, AreEarned) { expect_checked_run(GetParam()); }

INSTANTIATE_TEST_SUITE_P(, CheckedMarks, testing::ValuesIn(kCheckedRows), name_of_row);

TEST(Rules, ThatLeaveMarksAreAllTested) {
  std::vector<Snippet> rows(std::begin(kRows), std::end(kRows));
  rows.insert(rows.end(), std::begin(kCheckedRows), std::end(kCheckedRows));
  EXPECT_THAT(untested_rules(Standing::DeFacto, rows), testing::IsEmpty());
  EXPECT_THAT(untested_rules(Standing::Open, rows), testing::IsEmpty());
}

}  // namespace
}  // namespace cilfuzz::interpreter
