// Reads what real compilers write, and has real runtimes run what we write.
#include <algorithm>

#include <gmock/gmock.h>

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/tests/scratch.hpp"

namespace cilfuzz::formats {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view kSampleOutput =
    "zero filtered caught 3\n"
    "boxed 5 2 13\n"
    "9 16 4\n"
    "assembly module type parameter event property result factor\n"
    "1.2.3.4 7 True\n"
    "embedded\n";

/// What only ILAsm can say: no declared assemblies, built-in types as tokens, an inherited method named
/// through the derived class, a long form in a signature, and writable data that one field reads past
/// another.
constexpr std::string_view kHandwritten = R"(
  .data First = int32(30)
  .data Second = int32(4)
  .field static int32 first at First
  .field static int32 second at Second
  .class Base extends [mscorlib]System.Object { .method public static int32 Two() { ldc.i4.2 ret } }
  .class Derived extends Base {}
  .method static int32 Main() {
    .entrypoint
    .try { ldnull throw } catch object { pop leave Caught }
  Caught:
    ldc.i4 6 box int32 unbox.any int32 stsfld int32 second
    ldsfld int32 second
    ldsfld int32 first add
    call int32 Derived::Two() add
    ldstr "ab" dup call class [mscorlib]System.String string::Concat(string, string)
    call instance int32 string::get_Length() add
    ret
  })";

/// The path of the .NET host, or nothing.
std::string find_dotnet() {
  const CommandResult found = run_shell(
      R"sh(if [ -n "$DOTNET_ROOT" ]; then host=$DOTNET_ROOT/dotnet; else host=$(command -v dotnet); fi
           [ -x "$host" ] && printf %s "$(realpath "$host")")sh");
  return found.exit_code == 0 ? found.output : "";
}

template <class Definition>
const Definition& named(const std::vector<Definition>& members, const std::string& name) {
  const auto found =
      std::find_if(members.begin(), members.end(), [&](const auto& m) { return m.name == name; });
  if (found == members.end()) throw std::out_of_range("no member " + name);
  return *found;
}

const cil::TypeDef& type_named(const cil::Module& module, const std::string& name) {
  for (const cil::TypeDef& type : module.types) {
    if (describe(module, type.name) == name) return type;
  }
  throw std::out_of_range("no type " + name);
}

class RealFiles : public testing::Test {
 protected:
  cil::Module compile(const std::string& arguments) {
    const CommandResult result = run_shell("mcs -out:" + folder_ / "compiled.exe " + arguments);
    EXPECT_EQ(result.exit_code, 0) << result.output;
    return load_module(folder_ / "compiled.exe");
  }

  cil::Module compile_sample(const std::string& platform = "anycpu") {
    write_file_atomically(folder_ / "note.txt", "embedded");
    return compile("-unsafe -optimize+ -platform:" + platform + " -resource:" + folder_ / "note.txt" +
                   " reference-runtime/formats/assembly/tests/sample.cs");
  }

  void expect_programs_run_on(const std::string& host) {
    save_module(folder_ / "sample.exe", compile_sample());
    const CommandResult sample = folder_.run(host + " sample.exe");
    EXPECT_EQ(sample.output, kSampleOutput);
    EXPECT_EQ(sample.exit_code, 42);

    save_module(folder_ / "handwritten.exe", read_module(kHandwritten, "handwritten.il"));
    const CommandResult handwritten = folder_.run(host + " handwritten.exe");
    EXPECT_EQ(handwritten.exit_code, 42) << handwritten.output;
  }

  ScratchFolder folder_;
};

TEST_F(RealFiles, ReadsTheManifest) {
  const cil::Module module = compile_sample();
  EXPECT_EQ(module.name, "compiled.exe");
  EXPECT_THAT(module.assembly.value().identity.version, ElementsAre(1, 2, 3, 4));
  EXPECT_EQ(named(module.assembly_references, "mscorlib").public_key, cil::mscorlib_reference().public_key);
  EXPECT_THAT(module.module_references, ElementsAre("libc"));
  EXPECT_EQ(module[module.exported_types.at(0).name], (cil::TypeName{"mscorlib", "System.Version"}));
  EXPECT_EQ(named(module.resources, "note.txt").content.size(), 8U);
  EXPECT_EQ(describe(module, module.entry_point.value()), "Sample.Program::Main()");
}

TEST_F(RealFiles, ReadsGenericsAndLayout) {
  const cil::Module module = compile_sample();
  const cil::TypeDef& box = type_named(module, "Sample.Box`1");
  EXPECT_EQ(describe(module, box.interfaces.at(0).type), "Sample.ISource`1<!0>");
  EXPECT_EQ(describe(module, box.overrides.at(0).declaration), "Sample.ISource`1<!0>::Get()");
  EXPECT_EQ(box.generic_parameters.at(0).flags, cil::generic_flags::kReferenceType);
  EXPECT_EQ(describe(module, box.generic_parameters.at(0).constraints.at(0)), "System.IComparable");
  EXPECT_EQ(module[named(box.methods, "Pick").signature].generic_arity, 1U);
  EXPECT_EQ(type_named(module, "Sample.Box`1/Inner").generic_parameters.size(), 1U);

  const cil::TypeDef& overlay = type_named(module, "Sample.Overlay");
  EXPECT_EQ(overlay.packing, 2U);
  EXPECT_EQ(overlay.size, 16U);
  EXPECT_EQ(named(overlay.fields, "High").offset, 4U);
}

TEST_F(RealFiles, ReadsMembersAndBodies) {
  const cil::Module module = compile_sample();
  const cil::TypeDef& program = type_named(module, "Sample.Program");
  const cil::FieldDef& nothing = named(program.fields, "Nothing");
  EXPECT_EQ(nothing.constant.value().kind, cil::TypeKind::Class);
  EXPECT_EQ(nothing.flags, cil::access::kPrivate | cil::field_flags::kStatic | cil::field_flags::kLiteral);
  EXPECT_EQ(describe(module, named(program.fields, "counter").type),
            "int32 modreq(System.Runtime.CompilerServices.IsVolatile)");
  EXPECT_EQ(named(program.methods, "Length").pinvoke.value().entry_point, "strlen");
  EXPECT_THAT(named(program.methods, "Length").parameters.at(0).marshal, ElementsAre(0x14));
  EXPECT_THAT(named(program.methods, "Scale").parameters.at(1).constant.value().value,
              ElementsAre(7, 0, 0, 0));

  const cil::MethodBody& guarded = named(program.methods, "Guarded").body.value();
  std::vector<cil::ClauseKind> kinds;
  for (const cil::ExceptionClause& clause : guarded.clauses) kinds.push_back(clause.kind);
  EXPECT_THAT(kinds, ElementsAre(cil::ClauseKind::Filter, cil::ClauseKind::Catch, cil::ClauseKind::Finally));
  EXPECT_EQ(guarded.switch_tables.at(0).size(), 4U);

  const std::vector<cil::Instruction>& varargs = named(program.methods, "CallVarargs").body.value().code;
  const cil::MethodRefId call = varargs.at(varargs.size() - 2).method();
  EXPECT_EQ(describe(module, call), "Sample.Program::CountExtras(int32, int64, string)");
  EXPECT_EQ(module[module[call].signature].sentinel, 1U);
}

TEST_F(RealFiles, ReadsPe32PlusAsItDoesPe32) {
  const std::string from_pe32 = write_assembly(compile_sample("x86"));
  EXPECT_TRUE(write_assembly(compile_sample("x64")) == from_pe32);
  EXPECT_THAT(read_file(folder_ / "compiled.exe"), HasSubstr(std::string("PE\0\0\x64\x86", 6)));
}

TEST_F(RealFiles, MonoRunsWhatWeWrite) { expect_programs_run_on("mono"); }

TEST_F(RealFiles, MonoFindsNoFaultInTheMetadata) {
  save_module(folder_ / "sample.exe", compile_sample());
  const CommandResult result = folder_.run("pedump --verify metadata sample.exe");
  EXPECT_EQ(result.exit_code, 0) << result.output;
}

/// mscorlib defines Object itself, and is large enough to need every wide index.
TEST_F(RealFiles, MonoRunsOnItsOwnCoreLibraryRewritten) {
  write_file_atomically(
      folder_ / "where.cs",
      "class P { static void Main() { System.Console.Write(typeof(int).Assembly.Location); } }");
  compile(folder_ / "where.cs");
  const cil::Module corlib = load_module(folder_.run("mono compiled.exe").output);
  EXPECT_FALSE(type_named(corlib, "System.Object").base);
  save_module(folder_ / "mscorlib.dll", corlib);
  EXPECT_EQ(folder_.run("MONO_PATH=$PWD mono compiled.exe").output, folder_ / "mscorlib.dll");
}

TEST_F(RealFiles, DotnetRunsWhatWeWrite) {
  const std::string dotnet = find_dotnet();
  if (dotnet.empty()) GTEST_SKIP() << "there is no dotnet on PATH or in DOTNET_ROOT";
  write_file_atomically(folder_ / "config.json", R"({"runtimeOptions": {"rollForward": "LatestMajor",
      "framework": {"name": "Microsoft.NETCore.App", "version": "3.1.0"}}})");
  expect_programs_run_on("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 '" + dotnet +
                         "' exec --runtimeconfig config.json");
}

TEST_F(RealFiles, ReadsRoslynOutputThatHasBeenPrecompiled) {
  const std::string dotnet = find_dotnet();
  if (dotnet.empty()) GTEST_SKIP() << "there is no dotnet on PATH or in DOTNET_ROOT";
  folder_.run("for f in \"$(dirname '" + dotnet +
              "')\"/shared/*/*/System.Linq.dll; do ln -sf \"$f\" .; done");
  const cil::Module linq = load_module(folder_ / "System.Linq.dll");
  const cil::MethodDef& where = named(type_named(linq, "System.Linq.Enumerable").methods, "Where");
  EXPECT_EQ(describe(linq, linq[where.signature].result), "System.Collections.Generic.IEnumerable`1<!!0>");
  EXPECT_GT(where.body.value().instruction_count(), 5U);
  const std::string rewritten = write_assembly(linq);
  EXPECT_TRUE(write_assembly(read_assembly(rewritten, "System.Linq.dll")) == rewritten);
}

}  // namespace
}  // namespace cilfuzz::formats
