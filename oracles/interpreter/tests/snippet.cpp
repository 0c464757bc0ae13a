#include "oracles/interpreter/tests/snippet.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "reference-runtime/cil/stand_ins.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::interpreter {
namespace {

constexpr std::string_view kPrelude = R"il(
  .assembly extern mscorlib {}
  .assembly test {}
  #define SHOW "conv.i8 call void Show(int64)"
  #define PRINT "call void Print(object)"
  #define NAN "ldc.r8 0.0 dup div"
  #define BITS "call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)"
  #define MOVE "call !!0& [mscorlib]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&, int32)"
  #define NEW_OBJECT "newobj instance void object::.ctor()"
  #define UNMANAGED ".custom instance void [mscorlib]System.Runtime.InteropServices.UnmanagedCallersOnlyAttribute::.ctor()"
  #define MESSAGE "callvirt instance string [mscorlib]System.Exception::get_Message()"

  .method static void Show(int64 number) { ldarg.0 box int64 PRINT ret }
  .method static void Print(object shown) {
    ldstr "{0} " ldarg.0 call void [mscorlib]System.Console::Write(string, object) ret
  }
  .method static void Nothing() { ret }

  .class sealed Colour extends [mscorlib]System.Enum { .field public specialname rtspecialname int32 value__ }
  .class sequential sealed Pair extends [mscorlib]System.ValueType { .field public int32 a .field public int32 b }
  .class sequential sealed Padded extends [mscorlib]System.ValueType { .field public int8 a .field public int32 b }
  .class auto sealed Loose extends [mscorlib]System.ValueType { .field public int8 a .field public int32 b }
  .class Node {
    .field public int32 a .field public int32 b .field public class Node next
    .field public static int32 first .field public static int32 second .field public static object kept
    .method public specialname rtspecialname instance void .ctor() { ret }
  }
)il";

}  // namespace

cil::Module program_running(std::string_view code, std::string_view declarations) {
  cil::Module module = formats::read_ilasm(
      fmt::format("{} {}\n.method static void Main() {{ .entrypoint {} ret }}", kPrelude, declarations, code),
      "test.il");
  if (const auto fault = cil::replace_invalid_bodies(module, {}, cil::Start::EntryPoint))
    throw std::logic_error(fault->to_string());
  return module;
}

std::string names_of(const std::vector<Mark>& marks) {
  std::string names;
  for (const Mark& mark : marks) names += fmt::format("{}{}", names.empty() ? "" : " ", info(mark.rule).name);
  return names;
}

std::ostream& operator<<(std::ostream& out, const Snippet& row) { return out << row.name; }

std::string name_of_row(const testing::TestParamInfo<Snippet>& row) { return std::string(row.param.name); }

std::vector<std::string_view> untested_rules(Standing standing, std::span<const Snippet> rows) {
  std::vector<std::string_view> untested;
  for (const RuleInfo& rule : kRules) {
    const auto is_about_it = [&](const Snippet& row) { return row.rules == rule.name; };
    if (rule.standing == standing && std::none_of(rows.begin(), rows.end(), is_about_it))
      untested.push_back(rule.name);
  }
  return untested;
}

}  // namespace cilfuzz::interpreter
