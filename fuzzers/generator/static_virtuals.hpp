// The kinds of dispatch that .NET added to ECMA-335: static virtual methods, and overrides that return a
// narrower type. Each is reached through a static method, which other code then calls like any other.
#pragma once

#include "fuzzers/generator/definer.hpp"

namespace cilfuzz::generator {

/// Returns the methods that lead to them.
std::vector<Callable> define_modern_dispatch(Context& context, Definer& definer, const Type& holder);

}  // namespace cilfuzz::generator
