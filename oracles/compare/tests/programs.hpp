// Small programs as ILAsm text, for the tests of the harness.
#pragma once

#include <string>
#include <string_view>

namespace cilfuzz::compare::programs {

/// `body` is that of `int32 Program::Main(string[])`, and `members` go beside it.
inline std::string with_main(std::string_view body, std::string_view members = {}) {
  return std::string(R"(.assembly extern mscorlib { .ver 4:0:0:0 }
.assembly test {}
.class Program extends [mscorlib]System.Object {
  .method static int32 Main(string[] arguments) { .entrypoint
)")
      .append(body)
      .append("\n  }\n")
      .append(members)
      .append("\n}\n");
}

inline constexpr std::string_view kPrint42 =
    "ldc.i4 42  call void [mscorlib]System.Console::WriteLine(int32)  ldc.i4.0  ret";
inline constexpr std::string_view kDivideByZero = "ldc.i4.1  ldc.i4.0  div  ret";
inline constexpr std::string_view kLoopForever = "again: br again";
inline constexpr std::string_view kShiftTooFar = "ldc.i4.0  ldc.i4 33  shl  ret";
inline constexpr std::string_view kOverrunLocal =
    ".locals init (int32 a, int32 b)  ldloca a  ldc.i4.4  add  ldind.i4  ret";
inline constexpr std::string_view kPrintAddress =
    ".locals init (int32 a)  ldloca a  conv.u  conv.i8  call void [mscorlib]System.Console::WriteLine(int64) "
    "ldc.i4.0  ret";
inline constexpr std::string_view kUseFiles =
    "ldstr \"name\"  call bool [mscorlib]System.IO.File::Exists(string)  ret";
inline constexpr std::string_view kStackUnderflow = "add  ret";

inline constexpr std::string_view kLibrary = R"(.assembly extern mscorlib { .ver 4:0:0:0 }
.assembly library {}
.class public Maths extends [mscorlib]System.Object {
  .method public static int32 Answer() { ldc.i4 42  ret }
})";

}  // namespace cilfuzz::compare::programs
