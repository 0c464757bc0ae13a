// Whether a reduced program needs room that it does not use.
#pragma once

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::triage {

/// True if it has an instance field or a virtual method that no code names, a `.size`, or a method with
/// several parameters that it ignores. The reducer removes all of those where it can, so the bug turns on a
/// size or an offset.
bool has_unused_space(const cil::Module& program);

}  // namespace cilfuzz::triage
