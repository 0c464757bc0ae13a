// MONO_VERBOSE_METHOD names the methods whose compilation Mono traces on standard output.
#include "oracles/engines/outside/listing.hpp"

#include <regex>
#include <set>
#include <sstream>

#include "oracles/engines/outside/ending.hpp"
#include "oracles/engines/outside/mono/mono.hpp"
#include "oracles/external/programs.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::engines::mono {
namespace {

/// One for each name, in any class.
std::set<std::string> patterns_for(const cil::Module& program) {
  std::set<std::string> patterns;
  for (const cil::TypeDef& type : program.types) {
    for (const cil::MethodDef& method : type.methods) {
      if (method.body) patterns.insert("*:" + method.name);
    }
  }
  return patterns;
}

std::string trace(Launch launch, const cil::Module& program, const std::string& patterns) {
  const external::TemporaryFolder folder;
  launch.environment.push_back("MONO_VERBOSE_METHOD=" + patterns);
  // A crash would lose what it has buffered.
  if (!external::find_program("stdbuf", {}).empty())
    launch.launcher.insert(launch.launcher.begin(), {"stdbuf", "-oL"});
  external::Invocation invocation = launch.prepare(folder, "program", program);
  invocation.limits = kListingLimits;
  return external::run(invocation).output;
}

/// One line of objdump's: "   d:\t48 8b c7    \tmov    %rdi,%rax".
struct Row {
  std::string offset;
  std::string bytes;
  std::string instruction;  ///< Empty if the bytes belong to the last row.
};

bool is_offset(std::string_view column) {
  static const std::regex offset(" *[0-9a-f]{1,6}:");
  return std::regex_match(column.begin(), column.end(), offset);
}

std::vector<Row> rows_in(std::string_view text) {
  std::vector<Row> rows;
  for (const std::string_view line : split(text, '\n')) {
    const std::vector<std::string_view> columns = split(line, '\t');
    if (columns.size() > 1 && is_offset(columns[0]))
      rows.push_back(
          {std::string(columns[0]), std::string(columns[1]), join(std::span(columns).subspan(2), " ")});
  }
  return rows;
}

/// This machine's objdump took the bytes for 64-bit code.
std::vector<Row> as_32_bit(const std::vector<Row>& rows) {
  std::string code;
  for (const Row& row : rows) {
    code.resize(std::stoul(row.offset, nullptr, 16));  // It leaves out a run of zeros.
    std::istringstream bytes(row.bytes);
    for (unsigned byte = 0; bytes >> std::hex >> byte;) code += static_cast<char>(byte);
  }
  const external::TemporaryFolder folder;
  formats::write_file_atomically(folder / "code", code);
  return rows_in(external::run({.arguments = {"objdump", "-D", "-b", "binary", "-m", "i386", folder / "code"},
                                .limits = kListingLimits})
                     .output);
}

}  // namespace

/// Mono has `as` and `objdump` disassemble each method, after a heading.
std::string machine_code(const Launch& launch, const cil::Module& program, const vm::Target& target) {
  constexpr std::string_view kHeading = "*** ASM for ";
  const std::string output = trace(launch, program, join(patterns_for(program), ";"));
  Listing listing(program);
  for (size_t start = output.find(kHeading); start != std::string::npos;) {
    const size_t end = output.find(kHeading, start + 1);
    const std::string_view method = std::string_view(output).substr(start, end - start);
    listing.begin_method(line_after(method, kHeading).value());
    std::vector<Row> rows = rows_in(method);
    if (target.is_32_bit() && !rows.empty()) rows = as_32_bit(rows);
    for (const Row& row : rows) {
      if (!row.instruction.empty()) listing.add(row.offset + " " + row.instruction);
    }
    start = end;
  }
  return listing.text();
}

/// The interpreter takes only one pattern at a time.
std::string interpreter_code(const Launch& launch, const cil::Module& program) {
  const Stopwatch stopwatch;
  Listing listing(program);
  for (const std::string& pattern : patterns_for(program)) {
    if (stopwatch.elapsed() > 2 * kListingLimits.time) break;
    const std::string output = trace(launch, program, pattern);
    for (const std::string_view line : split(output, '\n')) {
      if (const auto name = line_after(line, "Runtime method: ")) listing.begin_method(*name);
      if (line.starts_with("IL_")) listing.end_method();
      if (line.starts_with("IR_")) listing.add(line);
    }
  }
  return listing.text();
}

}  // namespace cilfuzz::engines::mono
