// Tells invalid CIL, which is refused, from valid but unverifiable CIL, which is run (ECMA-335 III.1.8).
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::cil {

enum class Severity : uint8_t { Unverifiable, Invalid };

struct Diagnostic {
  Severity severity = Severity::Invalid;
  std::string where;               ///< "Program::Main", or a type's name.
  std::optional<uint32_t> offset;  ///< The IL offset, for a fault in code.
  std::string instruction;         ///< The mnemonic at that offset.
  uint32_t line = 0;               ///< 0 unless the module came from text.
  uint32_t column = 0;
  std::string rule;     ///< A stable short name, such as "stack-underflow".
  std::string section;  ///< Of ECMA-335.
  std::string message;

  /// One line, without the source position: "Program::Main IL_0004 (add): MESSAGE [RULE, ECMA-335 SECTION]".
  std::string to_string() const;
};

/// The modules in which outside references are looked up. The one that defines System.Object answers for
/// every core assembly. A reference that none of them answers is taken on trust.
using Libraries = std::span<const Module* const>;

/// The Invalid diagnostics only: at most one for each method. This is the quick check before a run.
std::vector<Diagnostic> validate(const Module& module, Libraries libraries);

/// Those of validate(), and the Unverifiable ones of each valid method.
std::vector<Diagnostic> verify(const Module& module, Libraries libraries);

}  // namespace cilfuzz::cil
