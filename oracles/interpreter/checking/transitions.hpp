// Checks of calls to methods that are marked UnmanagedCallersOnly. The interpreter calls them like any other,
// but a real runtime goes out to unmanaged code and back in, and dies if that is done wrongly.
#pragma once

#include "oracles/interpreter/decoder.hpp"

namespace cilfuzz::interpreter {

bool has_unmanaged_callers(const vm::Method& method);

/// Before `call`, `jmp` or `calli`.
void emit_transition_check(Decoder& decoder);

}  // namespace cilfuzz::interpreter
