#include "fuzzers/probe/exercises.hpp"

#include <fmt/core.h>

#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::probe {
namespace {

using cil::Opcode;

/// These marks stand for what would be tedious to repeat.
std::string expanded(std::string_view text) {
  std::string result;
  for (const std::string_view word : split(text, ' ')) {
    if (word == "print") result += "conv.i8 ";
    result += word == "print" || word == "print.i8" ? "call void $Console::WriteLine(int64)" : word;
    result += ' ';
  }
  return join(split(result, '$'), "[mscorlib]System.");
}

}  // namespace

cil::Module program_with(std::string_view code, std::string_view locals, std::string_view declarations) {
  return formats::read_ilasm(expanded(fmt::format(R"(
    .assembly extern mscorlib {{ .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }}
    .assembly probe {{}}
    .module probe.exe
    {}
    .class public Probe extends $Object {{
      .method public static void Try(int32 a, int32 b, int32 c, int32 d) {{ .locals init ({}) {} ret }}
      .method public static void Main() {{
        .entrypoint
        ldc.i4.s 11 ldc.i4.s 22 ldc.i4.s 33 ldc.i4.s 44 call void Probe::Try(int32, int32, int32, int32)
        ret
      }}
    }})",
                                                  declarations, locals, code)),
                             "probe.il");
}

std::string catching(std::string_view exception, std::string_view code) {
  // A label that the code alone has.
  const std::string after = "After" + stable_hash(code);
  return fmt::format(
      ".try {{ {0} leave.s {1} }} catch ${2}Exception {{ pop ldc.i4.s -99 print leave.s {1} }} {1}: ", code,
      after, exception);
}

std::vector<Exercise> instruction_exercises() {
  std::vector<Exercise> exercises;
  add_number_exercises(exercises);
  add_snippets(exercises);
  return exercises;
}

std::set<std::string> helpers_of(const Exercise& exercise) {
  std::set<std::string> helpers;
  for (const cil::TypeDef& type : exercise.program.types) {
    for (const cil::MethodDef& method : type.methods) {
      if (!method.body) continue;
      for (const cil::Instruction& instruction : method.body->code) {
        const Opcode opcode = instruction.opcode();
        if (!instruction.is_label() && cil::long_form(opcode) != Opcode::LdcI4 && opcode != Opcode::Mul &&
            opcode != Opcode::ConvI8 && opcode != Opcode::Call && opcode != Opcode::Ret)
          helpers.emplace(instruction.info().mnemonic);
      }
    }
  }
  helpers.erase(exercise.name);
  return helpers;
}

}  // namespace cilfuzz::probe
