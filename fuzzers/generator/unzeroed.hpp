// Methods without `.locals init`. A compiler drops a store of zero where the prolog has done the same, and
// has to know when it has not.
#pragma once

#include "fuzzers/generator/context/context.hpp"

namespace cilfuzz::generator {

/// Whether the body does the same whatever its frame holds on entry. In doubt, it says no.
bool assigns_before_use(const cil::MethodBody& body);

/// Clears the flag of most of the methods that can do without it.
void leave_locals_unzeroed(Context& context);
bool has_unzeroed_locals(Context& context, const Callable& callable);

}  // namespace cilfuzz::generator
