// On some targets the result of arithmetic on floats may keep extra precision, until it is converted to its
// own type (ECMA-335 I.12.1.3).
#pragma once

#include "fuzzers/generator/generator.hpp"

namespace cilfuzz::generator {

/// Adds that conversion wherever the target needs it for the program to have one right result. The subject's
/// ranges are sorted, and are kept up to date.
void round_floats(Program& program, const vm::Target& target);

}  // namespace cilfuzz::generator
