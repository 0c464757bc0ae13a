// The exercises that are written out. In their text, `$` stands for `[mscorlib]System.`.
#include "fuzzers/probe/exercises.hpp"

namespace cilfuzz::probe {
namespace {

constexpr std::string_view kStruct =
    ".class public sequential sealed Pair extends $ValueType { .field public int32 x .field public int32 y }";

constexpr std::string_view kClasses = R"(
  .class public Base extends $Object {
    .field public int32 x
    .field public static int32 count
    .method public specialname rtspecialname instance void .ctor() { ldarg.0 call instance void $Object::.ctor() ret }
    .method public virtual newslot instance int32 Get() { ldc.i4.1 ret }
  }
  .class public Derived extends Base {
    .method public specialname rtspecialname instance void .ctor() { ldarg.0 call instance void Base::.ctor() ret }
    .method public virtual instance int32 Get() { ldc.i4.2 ret }
  })";

constexpr std::string_view kStatics = R"(
  .class public Helper extends $Object {
    .field public static int32 count
    .method public static void Show(int32 a, int32 b, int32 c, int32 d) { ldarg.1 print ret }
    .method public static int32 Triple(int32 a) { ldarg.0 ldc.i4.3 mul ret }
  })";

constexpr std::string_view kDelegate = R"(
  .class public sealed Action extends $MulticastDelegate {
    .method public specialname rtspecialname instance void .ctor(object target, native int code) runtime managed {}
    .method public virtual newslot instance void Invoke() runtime managed {}
  }
  .class public Target extends $Object {
    .method public specialname rtspecialname instance void .ctor() { ldarg.0 call instance void $Object::.ctor() ret }
    .method public static void Show() { ldc.i4.5 print ret }
    .method public virtual newslot instance void Tell() { ldc.i4.6 print ret }
  })";

constexpr std::string_view kVarargs = R"(
  .class public Helper extends $Object {
    .method public static vararg void Take() { arglist pop ldc.i4.1 print ret }
  })";

struct Snippet {
  std::string_view name;
  std::string_view code;
  std::string_view locals;
  std::string_view declarations;
};

// clang-format off
constexpr Snippet kSnippets[] = {
    {"nop", "nop ldc.i4.1 print"},
    {"break", "break ldc.i4.1 print"},
    {"dup", "ldc.i4.7 dup mul print"},
    {"pop", "ldc.i4.7 ldc.i4.8 pop print"},
    {"ldnull", "ldnull brfalse.s Null ldc.i4.0 print Null: ldc.i4.1 print"},
    {"ldstr", "ldstr \"a\" brtrue.s Some ldc.i4.0 print Some: ldc.i4.1 print"},
    {"ckfinite", "ldc.r8 2.5 ckfinite ldc.r8 4 mul print"},
    {"br.s", "br.s Over ldc.i4.0 print Over: ldc.i4.1 print"},
    {"br", "br Over ldc.i4.0 print Over: ldc.i4.1 print"},
    {"switch", "ldc.i4.1 switch (A, B) A: ldc.i4.0 print B: ldc.i4.m1 switch (C) ldc.i4.1 print C: ldc.i4.2 print"},

    {"call", "ldc.i4.7 call int32 Helper::Triple(int32) print", "", kStatics},
    {"ret", "ldc.i4.7 call int32 Helper::Triple(int32) print", "", kStatics},
    {"jmp", "jmp void Helper::Show(int32, int32, int32, int32)", "", kStatics},
    {"tail.", "ldarg.0 ldarg.1 ldarg.2 ldarg.3 tail. call void Helper::Show(int32, int32, int32, int32)", "", kStatics},
    {"calli", "ldc.i4.7 ldftn int32 Helper::Triple(int32) calli int32(int32) print", "", kStatics},
    {"arglist", "ldc.i4.7 call vararg void Helper::Take(..., int32)", "", kVarargs},
    {"newobj", "newobj instance void Derived::.ctor() call instance int32 Base::Get() print", "", kClasses},
    {"callvirt", "newobj instance void Derived::.ctor() callvirt instance int32 Base::Get() print", "", kClasses},
    {"constrained.", "newobj instance void Derived::.ctor() stloc.0 ldloca.s 0 constrained. Base "
                     "callvirt instance int32 Base::Get() print", "class Base", kClasses},
    {"ldftn", "ldnull ldftn void Target::Show() newobj instance void Action::.ctor(object, native int) "
              "callvirt instance void Action::Invoke()", "", kDelegate},
    {"ldvirtftn", "newobj instance void Target::.ctor() dup ldvirtftn instance void Target::Tell() "
                  "newobj instance void Action::.ctor(object, native int) callvirt instance void Action::Invoke()",
     "", kDelegate},

    {"ldfld", "newobj instance void Base::.ctor() ldfld int32 Base::x print", "", kClasses},
    {"stfld", "newobj instance void Base::.ctor() dup ldc.i4.7 stfld int32 Base::x ldfld int32 Base::x print", "", kClasses},
    {"ldflda", "newobj instance void Base::.ctor() dup ldflda int32 Base::x ldc.i4.7 stind.i4 ldfld int32 Base::x print",
     "", kClasses},
    {"ldsfld", "ldsfld int32 Helper::count print", "", kStatics},
    {"stsfld", "ldc.i4.7 stsfld int32 Helper::count ldsfld int32 Helper::count print", "", kStatics},
    {"ldsflda", "ldsflda int32 Helper::count ldc.i4.7 stind.i4 ldsfld int32 Helper::count print", "", kStatics},
    {"volatile.", "ldc.i4.7 volatile. stsfld int32 Helper::count volatile. ldsfld int32 Helper::count print", "", kStatics},

    {"ldind.ref", "ldstr \"a\" stloc.0 ldloca.s 0 ldind.ref brtrue.s Some ldc.i4.0 print Some: ldc.i4.1 print", "object"},
    {"stind.ref", "ldloca.s 0 ldstr \"a\" stind.ref ldloc.0 brtrue.s Some ldc.i4.0 print Some: ldc.i4.1 print", "object"},
    {"ldobj", "ldloca.s 0 ldc.i4.7 stfld int32 Pair::y ldloca.s 0 ldobj Pair stloc.1 ldloca.s 1 ldfld int32 Pair::y print",
     "valuetype Pair, valuetype Pair", kStruct},
    {"stobj", "ldloca.s 0 ldc.i4.7 stfld int32 Pair::y ldloca.s 1 ldloc.0 stobj Pair ldloca.s 1 ldfld int32 Pair::y print",
     "valuetype Pair, valuetype Pair", kStruct},
    {"cpobj", "ldloca.s 0 ldc.i4.7 stfld int32 Pair::y ldloca.s 1 ldloca.s 0 cpobj Pair ldloca.s 1 ldfld int32 Pair::y print",
     "valuetype Pair, valuetype Pair", kStruct},
    {"initobj", "ldloca.s 0 ldc.i4.7 stfld int32 Pair::y ldloca.s 0 initobj Pair ldloca.s 0 ldfld int32 Pair::y print",
     "valuetype Pair", kStruct},
    {"sizeof", "sizeof Pair print", "", kStruct},
    {"cpblk", "ldloca.s 0 ldarga.s 1 ldc.i4.4 cpblk ldloc.0 print", "int32"},
    {"initblk", "ldloca.s 0 ldc.i4.7 ldc.i4.4 initblk ldloc.0 print", "int32"},
    {"localloc", "ldc.i4.8 localloc dup ldc.i4.7 stind.i4 ldind.i4 print", "int32"},
    {"unaligned.", "ldarga.s 1 unaligned. 1 ldind.i4 print"},

    {"newarr", "ldc.i4.3 newarr int32 brtrue.s Some ldc.i4.0 print Some: ldc.i4.1 print"},
    {"ldlen", "ldc.i4.3 newarr int32 ldlen conv.i4 print"},
    {"ldelema", "ldc.i4.3 newarr int32 dup ldc.i4.1 ldelema int32 ldc.i4.7 stind.i4 ldc.i4.1 ldelem.i4 print"},
    {"ldelem", "ldc.i4.3 newarr int32 dup ldc.i4.1 ldc.i4.7 stelem.i4 ldc.i4.1 ldelem int32 print"},
    {"stelem", "ldc.i4.3 newarr int32 dup ldc.i4.1 ldc.i4.7 stelem int32 ldc.i4.1 ldelem.i4 print"},
    {"ldelem.ref", "ldc.i4.3 newarr object ldc.i4.1 ldelem.ref brfalse.s Null ldc.i4.0 print Null: ldc.i4.1 print"},
    {"stelem.ref", "ldc.i4.3 newarr object dup ldc.i4.1 ldstr \"a\" stelem.ref ldc.i4.1 ldelem.ref "
                   "brtrue.s Some ldc.i4.0 print Some: ldc.i4.1 print"},
    {"readonly.", "ldc.i4.3 newarr int32 dup ldc.i4.1 ldc.i4.7 stelem.i4 ldc.i4.1 readonly. ldelema int32 ldind.i4 print"},
    {"no.", "ldc.i4.3 newarr int32 ldc.i4.1 no. 2 ldelem.i4 print"},

    {"box", "ldc.i4.7 box int32 brtrue.s Some ldc.i4.0 print Some: ldc.i4.1 print"},
    {"unbox.any", "ldc.i4.7 box int32 unbox.any int32 print"},
    {"unbox", "ldc.i4.7 box int32 unbox int32 ldind.i4 print"},
    {"castclass", "newobj instance void Derived::.ctor() castclass Base ldfld int32 Base::x print", "", kClasses},
    {"isinst", "newobj instance void Base::.ctor() isinst Derived brfalse.s No ldc.i4.0 print No: "
               "newobj instance void Derived::.ctor() isinst Base brtrue.s Yes ldc.i4.1 print Yes: ldc.i4.2 print",
     "", kClasses},
    {"ldtoken", "ldtoken int32 pop ldc.i4.1 print"},
    {"mkrefany", "ldarga.s 1 mkrefany int32 pop ldc.i4.1 print"},
    {"refanyval", "ldarga.s 1 mkrefany int32 refanyval int32 ldind.i4 print"},
    {"refanytype", "ldarga.s 1 mkrefany int32 refanytype pop ldc.i4.1 print"},

    {"leave.s", ".try { leave.s After } catch $Exception { pop ldc.i4.0 print leave.s After } After: ldc.i4.1 print"},
    {"leave", ".try { leave After } catch $Exception { pop ldc.i4.0 print leave After } After: ldc.i4.1 print"},
    {"endfinally", ".try { leave.s After } finally { ldc.i4.0 print endfinally } After: ldc.i4.1 print"},
    {"throw", ".try { newobj instance void $Exception::.ctor() throw } "
              "catch $Exception { pop ldc.i4.1 print leave.s After } After: nop"},
    {"rethrow", ".try { .try { newobj instance void $Exception::.ctor() throw } catch $Exception { pop rethrow } } "
                "catch $Exception { pop ldc.i4.1 print leave.s After } After: nop"},
    {"endfilter", ".try { newobj instance void $Exception::.ctor() throw } filter { pop ldc.i4.1 endfilter } "
                  "{ pop ldc.i4.1 print leave.s After } After: nop"},

    {"Console::Write", "ldstr \"a \" call void $Console::Write(string) ldc.i4.1 print"},
    {"Console::WriteLine", "ldc.i8 0x8000000000000000 print.i8"},
    {"Delegate::Combine", "ldnull ldftn void Target::Show() newobj instance void Action::.ctor(object, native int) dup "
                          "call class $Delegate $Delegate::Combine(class $Delegate, class $Delegate) castclass Action "
                          "callvirt instance void Action::Invoke()", "", kDelegate},
    {"Exception::.ctor", "newobj instance void $Exception::.ctor() pop ldc.i4.1 print"},
    {"GC::Collect", "call void $GC::Collect() ldc.i4.1 print"},
    {"Nullable`1::.ctor", "ldc.i4.7 newobj instance void valuetype $Nullable`1<int32>::.ctor(!0) pop ldc.i4.1 print"},
    {"Nullable`1::GetValueOrDefault", "ldloca.s 0 call instance !0 valuetype $Nullable`1<int32>::GetValueOrDefault() print",
     "valuetype $Nullable`1<int32>"},
    {"Nullable`1::get_HasValue", "ldloca.s 0 call instance bool valuetype $Nullable`1<int32>::get_HasValue() print",
     "valuetype $Nullable`1<int32>"},
    {"Object::.ctor", "newobj instance void $Object::.ctor() pop ldc.i4.1 print"},
    {"Object::Equals", "ldc.i4.7 box int32 ldc.i4.7 box int32 callvirt instance bool $Object::Equals(object) print"},
    {"Object::GetType", "ldstr \"a\" call instance class $Type $Object::GetType() "
                        "ldstr \"b\" call instance class $Type $Object::GetType() ceq print"},
    {"String::get_Chars", "ldstr \"abc\" ldc.i4.1 callvirt instance char $String::get_Chars(int32) print"},
    {"String::get_Length", "ldstr \"abc\" callvirt instance int32 $String::get_Length() print"},
    {"Type::GetTypeFromHandle", "ldtoken int32 call class $Type $Type::GetTypeFromHandle(valuetype $RuntimeTypeHandle) "
                                "ldtoken int32 call class $Type $Type::GetTypeFromHandle(valuetype $RuntimeTypeHandle) ceq print"},
    {"Type::op_Equality", "ldnull ldnull call bool $Type::op_Equality(class $Type, class $Type) print"},
};

/// Each throws an exception, which is its aspect.
struct Fault {
  std::string_view exception;
  Snippet snippet;
};

constexpr Fault kFaults[] = {
    {"NullReference", {"ldfld", "ldnull ldfld int32 Base::x print", "", kClasses}},
    {"NullReference", {"stfld", "ldnull ldc.i4.7 stfld int32 Base::x", "", kClasses}},
    {"NullReference", {"callvirt", "ldnull callvirt instance int32 Base::Get() print", "", kClasses}},
    {"NullReference", {"ldlen", "ldloc.0 ldlen conv.i4 print", "int32[]"}},
    {"Overflow", {"newarr", "ldc.i4.m1 newarr int32 pop"}},
    {"IndexOutOfRange", {"ldelem.i4", "ldc.i4.3 newarr int32 ldc.i4.3 ldelem.i4 print"}},
    {"IndexOutOfRange", {"stelem.i4", "ldc.i4.3 newarr int32 ldc.i4.m1 ldc.i4.7 stelem.i4"}},
    {"IndexOutOfRange", {"ldelema", "ldc.i4.3 newarr int32 ldc.i4.3 ldelema int32 pop"}},
    {"ArrayTypeMismatch", {"stelem.ref", "ldc.i4.1 newarr Derived ldc.i4.0 newobj instance void Base::.ctor() stelem.ref",
                           "", kClasses}},
    {"InvalidCast", {"castclass", "newobj instance void Base::.ctor() castclass Derived pop", "", kClasses}},
    {"InvalidCast", {"unbox.any", "ldc.i4.7 box int32 unbox.any int64 print.i8"}},
    {"Arithmetic", {"ckfinite", "ldc.r8 (00 00 00 00 00 00 F0 7F) ckfinite pop"}},
};
// clang-format on

}  // namespace

void add_snippets(std::vector<Exercise>& exercises) {
  for (const Snippet& it : kSnippets)
    exercises.push_back(
        {.name = std::string(it.name), .program = program_with(it.code, it.locals, it.declarations)});
  for (const auto& [exception, it] : kFaults) {
    exercises.push_back({.name = std::string(it.name),
                         .aspect = "its " + std::string(exception) + "Exception",
                         .has_feature = true,
                         .expects_exceptions = true,
                         .program = program_with(catching(exception, it.code), it.locals, it.declarations)});
  }
}

}  // namespace cilfuzz::probe
