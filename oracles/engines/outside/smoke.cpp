#include "oracles/engines/outside/smoke.hpp"

#include <array>

#include <fmt/core.h>

#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::engines {
namespace {

using vm::Architecture;

/// It prints the int32 that the code leaves.
cil::Module program_printing(std::string_view code) {
  return formats::read_ilasm(fmt::format(R"(
    .assembly extern mscorlib {{ .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }}
    .assembly smoke {{}}
    .module smoke.exe
    .class public Smoke extends [mscorlib]System.Object {{
      .method public static void Main() {{
        .entrypoint
        {} conv.i8 call void [mscorlib]System.Console::WriteLine(int64)
        ret
      }}
    }})",
                                         code),
                             "smoke.il");
}

constexpr std::string_view kPointerSize = "sizeof native int";
/// For a runtime that lacks `sizeof`.
constexpr std::string_view kWidthOfNativeInt =
    "ldc.i8 0x400000000 conv.i conv.i8 ldc.i4.s 32 shr conv.i4 ldc.i4.4 add";
constexpr std::string_view kArchitecture =
    "call valuetype [mscorlib]System.Runtime.InteropServices.Architecture "
    "[mscorlib]System.Runtime.InteropServices.RuntimeInformation::get_ProcessArchitecture()";
/// In the order of that enum.
constexpr std::array kArchitectures{Architecture::X86, Architecture::X86_64, Architecture::Arm,
                                    Architecture::Arm64, Architecture::WebAssembly};

std::optional<size_t> digit_printed_by(std::string_view code, const Launch& launch,
                                       const Settings& settings) {
  const external::TemporaryFolder folder;
  external::Invocation invocation = launch.prepare(folder, "program", program_printing(code));
  invocation.limits = {settings.time_limit.value_or(kSmokeBudget.cpu_time), settings.memory_limit,
                       kSmokeBudget.output};
  if (launch.run_build(folder, "program", invocation.limits)) return std::nullopt;
  const external::Completion run = external::run(invocation);
  const bool is_digit = run.output.size() == 2 && run.output[0] >= '0' && run.output[0] <= '9';
  return run.succeeded() && is_digit ? std::optional<size_t>(run.output[0] - '0') : std::nullopt;
}

}  // namespace

cil::Module smoke_program() { return program_printing("ldc.i4.6 ldc.i4.7 mul"); }

vm::Target ask_target(const Launch& launch, const Settings& settings, const vm::Target& guess) {
  size_t size = digit_printed_by(kPointerSize, launch, settings).value_or(0);
  if (size == 0) size = digit_printed_by(kWidthOfNativeInt, launch, settings).value_or(0);
  if (size != 4U && size != 8U) return guess;
  // A runtime that is hosted on another passes on the architecture of that one.
  if (const std::optional<size_t> number = digit_printed_by(kArchitecture, launch, settings);
      number && *number < kArchitectures.size()) {
    if (const vm::Target named = vm::target_of(kArchitectures.at(*number)); named.pointer_size == size)
      return named;
  }
  if (guess.pointer_size == size) return guess;
  return size == 8U ? vm::kX86_64 : vm::target_of(Architecture::Other32);
}

}  // namespace cilfuzz::engines
