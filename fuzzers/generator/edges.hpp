// Values at which operations stop being regular: zero, the limits of a type, infinity, and ties in rounding.
// Arbitrary values almost never meet them, and a pair of arbitrary values even less.
#pragma once

#include "fuzzers/generator/method.hpp"

namespace cilfuzz::generator {

void edge_constant(Method& m, Kind kind);
/// One of a few edges, depending on the input.
void edge_value(Method& m, Kind kind);

/// A statement: any expression, with edges for its operands. Its value is observed at once, since arithmetic
/// would lose the sign of a zero.
void probe_edges(Method& m);

}  // namespace cilfuzz::generator
