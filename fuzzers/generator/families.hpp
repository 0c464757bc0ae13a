// A family is the methods of one name and signature in a hierarchy: overridden, newslot, hidden, final and
// abstract, and implementing an interface by name, by `.override` or by default (ECMA-335 II.10.3 and
// II.12.2).
#pragma once

#include "fuzzers/generator/definer.hpp"

namespace cilfuzz::generator {

/// Declares a new virtual method in the class or interface `root`, and in some of the types beneath it.
void define_family(Context& context, Definer& definer, const Type& root);

}  // namespace cilfuzz::generator
