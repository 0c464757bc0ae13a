// What the generator's tests ask of a program.
#pragma once

#include <array>
#include <bitset>
#include <string>

#include "fuzzers/generator/generator.hpp"
#include "reference-runtime/cil/verifier.hpp"
#include "reference-runtime/corlib/corlib.hpp"

namespace cilfuzz::generator {

using Opcodes = std::bitset<cil::kOpcodeCount>;

/// Calls `visit` with each subject instruction's method and position.
template <class Visit>
void visit_subject(const Program& program, Visit visit) {
  for (const CodeRange& range : program.subject) {
    const cil::MethodDef& method = program.module.types[range.type].methods[range.method];
    for (uint32_t at = range.begin; at < range.end; ++at) {
      if (!method.body->code[at].is_label()) visit(method, at);
    }
  }
}

/// The first reason why the program is invalid, or nothing.
inline std::string why_invalid(const Program& program) {
  const std::array libraries{&corlib::core_library()};
  const std::vector<cil::Diagnostic> diagnostics = cil::validate(program.module, libraries);
  return diagnostics.empty() ? "" : diagnostics.front().to_string();
}

}  // namespace cilfuzz::generator
