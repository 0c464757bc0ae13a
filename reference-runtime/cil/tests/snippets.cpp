#include "reference-runtime/cil/tests/snippets.hpp"

#include <array>

#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::cil::testing {
namespace {

constexpr std::string_view kCoreLibrary = R"(
.assembly mscorlib {}
.class public System.Object {
  .method public instance void .ctor() { ret }
  .method public virtual instance string ToString() { ldnull ret }
  .method family instance object MemberwiseClone() { ldnull ret }
}
.class public abstract System.ValueType extends System.Object {}
.class public abstract System.Enum extends System.ValueType {}
.class public abstract System.Array extends System.Object {}
.class public abstract System.MulticastDelegate extends System.Object {}
.class public sealed System.String extends System.Object {}
.class public System.Exception extends System.Object {}
.class private System.Hidden extends System.Object {}
.class public sealed System.Int32 extends System.ValueType {}
.class public sealed System.DayOfWeek extends System.Enum { .field public int64 value__ }
.class public sealed System.Nullable`1<valuetype T> extends System.ValueType {}
.class public sealed System.RuntimeTypeHandle extends System.ValueType {}
.class public sealed System.RuntimeFieldHandle extends System.ValueType {}
.class public interface abstract System.Collections.Generic.IList`1<T> {}
)";

constexpr std::string_view kPrelude = R"(
.assembly extern mscorlib {}
.assembly extern elsewhere {}
.assembly snippet {}
.class public interface abstract IShape { .method public abstract virtual instance int32 Area() {} }
.class public interface abstract ISource`1<+T> {}
.class public interface abstract ISink`1<-T> {}
.class public Cell`1<T> extends [mscorlib]System.Object { .field public !0 Value }
.class public OfShapes`1<(IShape) T> extends [mscorlib]System.Object {}
.class public sealed Color extends [mscorlib]System.Enum { .field public uint8 value__ }
.class public sealed Pair extends [mscorlib]System.ValueType { .field public int32 First }
.class public sealed Point extends [mscorlib]System.ValueType implements IShape {
  .field public int32 X
  .method public instance void .ctor() { ret }
  .method public virtual instance int32 Area() { ldc.i4.0 ret }
}
.class public Base extends [mscorlib]System.Object {
  .field public int32 Open
  .field public initonly int32 Fixed
  .field family int32 Inherited
  .field private int32 Secret
  .field public static int32 Shared
  .method public instance void .ctor() { ldarg.0 call instance void [mscorlib]System.Object::.ctor() ret }
  .method public virtual instance int32 Virtual() { ldc.i4.0 ret }
  .method public instance int32 Plain() { ldc.i4.0 ret }
  .method public static int32 Static() { ldc.i4.0 ret }
  .method public static int32 Extend(class Base) { ldc.i4.0 ret }
  .method public static void Nothing() { ret }
  .method public static void ByRef(int32&) { ret }
  .method private static void Private() { ret }
  .method public static void NeedsClass<class T>() { ret }
  .method public static void NeedsStruct<valuetype T>() { ret }
  .method public static void NeedsNew<.ctor T>() { ret }
  .class nested public Absent {}
  .class nested private Inner extends [mscorlib]System.Object {
    .method static void Peek() { call void Base::Private() ret }
  }
}
.class public Absent {}
.class public Left extends Base { .field public int32 OnlyLeft }
.class public Right extends Base {}
.class public sealed Getter extends [mscorlib]System.MulticastDelegate {
  .method public instance void .ctor(object, native int) runtime managed {}
  .method public virtual instance int32 Invoke() runtime managed {}
}
)";

constexpr std::string_view kRunHeader = R"(
.class Test extends [mscorlib]System.Object { .method static void Run() {
.locals init (int32 i, int64 l, native int n, float32 f, float64 d, object o, string s, int32& r,
              valuetype Point point, valuetype Pair pair, class Base b, class Left left, class Right right,
              class IShape shape, int32[] ints, object[] objects, string[] strings)
)";

}  // namespace

std::ostream& operator<<(std::ostream& out, const Case& row) { return out << row.source; }

Libraries small_core_library() {
  static const Module core = formats::read_ilasm(kCoreLibrary, "core.il");
  static const std::array<const Module*, 1> libraries{&core};
  return libraries;
}

Module module_with(std::string_view declarations) {
  Module module = formats::read_ilasm(std::string(kPrelude).append(declarations), "snippet.il");
  // The reader refuses an undefined name, so a dangling one has to be made by deleting its class.
  std::erase_if(module.types, [&](const TypeDef& type) { return module[type.name].name == "Absent"; });
  return module;
}

Module module_running(std::string_view code) {
  return module_with(std::string(kRunHeader).append(code) + "\n} }");
}

std::string summarize(const std::vector<Diagnostic>& diagnostics) {
  std::string summary;
  for (const Diagnostic& diagnostic : diagnostics) {
    summary += (summary.empty() ? "" : " ") + diagnostic.rule;
    if (!diagnostic.instruction.empty()) summary += "@" + diagnostic.instruction;
  }
  return summary;
}

}  // namespace cilfuzz::cil::testing
