// Where one runtime is wrong and another is right. Each line of output is judged by itself, and so is the way
// in which a run ends, so that a bug which both have hides nothing elsewhere in the program.
#pragma once

#include "oracles/compare/difference.hpp"

namespace cilfuzz::compare {

/// The first place at which `baseline` does as `expected` does, and `actual` does not. A refusal to run the
/// program is as wrong as any other way to stop early.
std::optional<Difference> find_regression(const Observation& expected, const Observation& baseline,
                                          const Observation& actual);

}  // namespace cilfuzz::compare
