// What the core library means, but C# 7 cannot say.
#pragma once

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::corlib {

/// Makes the methods of each class `N.Statics.I` the static virtual members of the interface `N.I`. One with
/// no body is abstract. A call to one is constrained to the interface's first type argument. The library's
/// own types implement them by name: see vm::static_override().
void declare_static_virtuals(cil::Module& module);

/// Conversions may differ in their results alone, so `op_CheckedExplicit__int` stands for
/// `op_CheckedExplicit`. The library itself never calls a method with such a suffix.
void drop_overload_suffixes(cil::Module& module);

}  // namespace cilfuzz::corlib
