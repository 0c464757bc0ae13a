// The expressions of idioms/patterns.def, on vectors. A compiler has a second copy of many rules for them,
// and there the operators on bits apply to floats too.
#pragma once

#include "fuzzers/generator/method.hpp"

namespace cilfuzz::generator {

/// Pushes a vector whose NaNs are not exact, unless it returns false.
bool lane_pattern(Method& m, const Datum& type);

}  // namespace cilfuzz::generator
