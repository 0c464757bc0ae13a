// The one number that a reduction lowers.
#pragma once

#include <cstdint>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::reducer {

/// Mostly a count of instructions. It also says which of two programs of one length is the plainer, so that
/// different programs with the same bug tend to end alike.
uint64_t cost_of(const cil::Module& program, bool prefers_plain_code);

}  // namespace cilfuzz::reducer
