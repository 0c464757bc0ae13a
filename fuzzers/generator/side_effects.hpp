// Side effects and exceptions that stay inside one expression.
//
// At a branch or a statement, a compiler computes every operand that is waiting on the stack, which leaves it
// no order to get wrong. A call is only one more operand, so the compiler has to keep the order by itself.
#pragma once

#include <functional>

#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {

/// Whether the feature allows a `type` to pass through a call that has a side effect.
bool can_carry_side_effect(const Method& m, const Type& type);
/// `push` pushes such a `type`. It then passes through a call that changes what the operands before it have
/// read, or else what the next one will read.
void with_side_effect(Method& m, const Type& type, const std::function<void()>& push);
/// Stack: `type`, address of a `place` -> the same `type`, from a call that has changed the place.
void change_in_call(Method& m, const Type& type, const Type& place);

/// `push` pushes a `type`, and meanwhile a number that was read from memory waits on the stack. With
/// `may_throw`, which needs a place where a hazard is allowed, computing that number can throw instead.
void behind_pending_operand(Method& m, const Type& type, bool may_throw, const std::function<void()>& push);

}  // namespace cilfuzz::generator
