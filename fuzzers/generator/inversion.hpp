// Spells a conditional jump as the opposite branch over a `br`. A compiler's passes then meet the same test
// with its edges the other way round.
#pragma once

#include "fuzzers/generator/context/context.hpp"

namespace cilfuzz::generator {

/// Some of those in the subject, whose ranges must be sorted.
void invert_branches(Context& context);

}  // namespace cilfuzz::generator
