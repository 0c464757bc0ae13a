// IL that is well defined, but that C# compilers never emit, and that runtimes therefore get wrong. Most of
// it is an implicit conversion.
//
// Removing a conversion is enough to make some. So a reduction on a real runtime must not add any, or it
// would slide from its own bug to that runtime's most frequent. What is left at its end says much about the
// bug.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "fuzzers/editing/code_map.hpp"

namespace cilfuzz::editing {

/// An operand that a C# compiler would not have given to its instruction.
struct UnusualOperand {
  /// Such as "truncating-returns". Findings store these, so one must keep its meaning.
  std::string name;
  uint32_t at = 0;
  uint32_t below_top = 0;
  /// What the compiler would have converted it to first, if that means the same.
  std::optional<cil::TypeKind> conversion;
};

/// `map` is of the method.
std::vector<UnusualOperand> unusual_operands(const cil::Module& program, MethodIndex method,
                                             const CodeMap& map);

/// The names of all those in a valid program.
std::set<std::string> unusual_il_in(const cil::Module& program);

}  // namespace cilfuzz::editing
