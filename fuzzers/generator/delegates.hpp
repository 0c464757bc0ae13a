// Delegate types (ECMA-335 II.14.6). Each is only ever bound to a fixed list of finished methods, which
// bounds what invoking one can do.
#pragma once

#include "fuzzers/generator/context/context.hpp"

namespace cilfuzz::generator {

/// A multicast delegate has this many targets at most.
inline constexpr int kMostInvocations = 2;

/// Declares one that fits some method defined so far, if any will do.
void declare_delegate(Context& context);

/// What a delegate holds in order to call `target`: its receiver or first argument, or else null.
const Type* bound_type(const Type& delegate, const Callable& target);
/// Stack: a value of bound_type(), if there is one -> delegate.
void bind(const cil::Module& module, Emitter& code, const Type& delegate, const Callable& target);

}  // namespace cilfuzz::generator
