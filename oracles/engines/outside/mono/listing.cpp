// MONO_VERBOSE_METHOD names the methods whose compilation Mono traces on standard output.
#include "oracles/engines/outside/listing.hpp"

#include <set>

#include "oracles/engines/outside/ending.hpp"
#include "oracles/engines/outside/mono/mono.hpp"
#include "oracles/external/programs.hpp"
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

}  // namespace

/// Mono has `as` and `objdump` disassemble it: "   d:\t48 8b c7    \tmov    %rdi,%rax".
std::string machine_code(const Launch& launch, const cil::Module& program) {
  const std::string output = trace(launch, program, join(patterns_for(program), ";"));
  Listing listing(program);
  for (const std::string_view line : split(output, '\n')) {
    if (const auto name = line_after(line, "*** ASM for ")) listing.begin_method(*name);
    const std::vector<std::string_view> columns = split(line, '\t');
    if (columns.size() > 2 && columns[0].ends_with(':'))
      listing.add(std::string(columns[0]) + " " + join(std::span(columns).subspan(2), " "));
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
