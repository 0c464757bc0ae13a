// Marks on the assembly, methods, fields and locals that change nothing for a program with one thread, but
// that a compiler has to honour.
#pragma once

#include "fuzzers/generator/context/context.hpp"

namespace cilfuzz::generator {

/// Call it once all the code under test is there. `holder` has the program's static data.
void add_marks(Context& context, const Type& holder);

}  // namespace cilfuzz::generator
