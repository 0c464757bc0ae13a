// The corners of CIL that a program goes into: things that are well defined, but that C# compilers never
// emit, and that runtimes therefore get wrong.
//
// Removing a conversion is enough to make one. So a reduction on a real runtime must not add any, or it would
// slide from its own bug to that runtime's most frequent. Those that are left at its end say much about the
// bug.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::editing {

/// Words such as "truncating-returns". Findings store them, so a word must keep its meaning. `program` is
/// valid.
std::set<std::string> corners_of(const cil::Module& program);

bool is_corner(std::string_view word);

}  // namespace cilfuzz::editing
