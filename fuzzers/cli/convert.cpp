// cilfuzz asm, disasm and verify
#include <algorithm>

#include <fmt/core.h>

#include "fuzzers/cli/console.hpp"
#include "fuzzers/cli/shared_flags.hpp"
#include "oracles/compare/compare.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/conversion.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/support/folders.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

void write_output(const Arguments& arguments, std::string_view content) {
  if (!arguments.has("--output")) {
    print_result(content);
  } else if (is_same_file(arguments["FILE"], arguments["--output"])) {
    throw BadInput(arguments["--output"] + ": the output would overwrite the input");
  } else {
    formats::write_file_atomically(arguments["--output"], content);
  }
}

std::string assembly_of(const cil::Module& module, const std::string& path) {
  try {
    return formats::write_assembly(module);
  } catch (const BadInput& error) {
    throw BadInput(path + ": " + error.what());
  }
}

void report_omissions(const formats::Omissions& omissions, const std::string& path) {
  for (const formats::Omission omission : omissions)
    print_error(fmt::format("{}: left out: {}", path, describe(omission)));
}

formats::Conversion load(const std::string& path) {
  if (compare::is_csharp(path)) return {compare::ProgramFile(path).module()};
  return formats::load_for_conversion(path);
}

int assemble(const Arguments& arguments) {
  formats::Conversion conversion = load(arguments["FILE"]);
  compare::ProgramFile file(arguments["FILE"], std::move(conversion.module));
  if (!arguments.has("--allow-invalid")) file.require_valid();
  write_output(arguments, assembly_of(file.module(), arguments["FILE"]));
  report_omissions(conversion.omissions, arguments["FILE"]);
  return exit_code::kSuccess;
}

int disassemble(const Arguments& arguments) {
  const formats::Conversion conversion = load(arguments["FILE"]);
  write_output(arguments, formats::print_ilasm(conversion.module));
  report_omissions(conversion.omissions, arguments["FILE"]);
  return exit_code::kSuccess;
}

int verify(const Arguments& arguments) {
  compare::ProgramFile file(arguments["FILE"]);
  const std::vector<cil::Diagnostic> diagnostics = file.verify();
  bool is_valid = true;
  for (const cil::Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.severity != cil::Severity::Invalid) continue;
    print_error(file.describe(diagnostic));
    is_valid = false;
  }
  if (!is_valid) return exit_code::kBadInput;

  for (const cil::Diagnostic& diagnostic : diagnostics)
    print_result(one_line(file.describe(diagnostic)) + "\n");
  print_result(fmt::format("{}: {}\n", one_line(arguments["FILE"]),
                           diagnostics.empty()
                               ? "valid and verifiable"
                               : "valid, but unverifiable in " + counted(diagnostics.size(), "place")));
  return exit_code::kSuccess;
}

}  // namespace

Command asm_command() {
  return {.name = "asm",
          .summary = "Assemble ILAsm text into an assembly that Mono and .NET run.",
          .usage = "FILE -o X.exe",
          .parameters = {file_operand(),
                         {"--output", "FILE", "The assembly to write.", Occurs::Once, "-o"},
                         {"--allow-invalid", "", "Write it even if its IL is invalid."}},
          .notes = R"(Examples:
  cilfuzz asm test.il -o test.exe
  cilfuzz asm library.il -o library.dll
)",
          .run = assemble};
}

Command disasm_command() {
  return {.name = "disasm",
          .summary = "Print an assembly as ILAsm text.",
          .usage = "FILE [-o X.il]",
          .parameters = {file_operand(),
                         {"--output", "FILE", "Write here, and not to standard output.", Occurs::AtMostOnce,
                          "-o"}},
          .notes = R"(Examples:
  cilfuzz disasm test.exe | less
  cilfuzz disasm test.exe -o test.il
)",
          .run = disassemble};
}

Command verify_command() {
  return {.name = "verify",
          .summary = "Check that a program's IL is valid, and list what is unverifiable.",
          .usage = "FILE",
          .parameters = {file_operand()},
          .notes = R"(An invalid method throws when it is called. An invalid entry point or
declaration is refused by every command that runs a program. Valid but
unverifiable IL, such as pointer arithmetic, is run.

Examples:
  cilfuzz verify test.il
  cilfuzz verify library.dll

Exit code: 0 if it is valid, verifiable or not; 2 if it is invalid.
)",
          .run = verify};
}

}  // namespace cilfuzz::cli
