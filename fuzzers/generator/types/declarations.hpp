// Chooses a program's types and fields, before any of its code exists.
#pragma once

#include "fuzzers/generator/context/context.hpp"

namespace cilfuzz::generator {

/// `size` is that of the whole program: a small one gets few types. Static fields go in `holder`.
void declare_data(Context& context, const Type& holder, uint32_t size);

}  // namespace cilfuzz::generator
