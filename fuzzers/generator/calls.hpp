// Choosing a method to call, and each way of calling it.
#pragma once

#include <algorithm>

#include "fuzzers/generator/method.hpp"

namespace cilfuzz::generator {

/// A method that `suits`, and whose steps and exceptions the caller can afford; or null. It must be called.
template <class Suits>
const Callable* find_callee(Method& m, Suits suits) {
  // A large program has thousands of methods; each caller chooses among the latest.
  constexpr size_t kCandidates = 64;
  const std::span<const Callable> all = m.scope.callables;
  const uint64_t spare = m.spare_steps();
  const Callable* callee = m.random.find(all.last(std::min(all.size(), kCandidates)), [&](const Callable& c) {
    return c.effects.steps <= spare && (c.effects.throws == 0 || m.hazards > 0) && suits(c);
  });
  return callee != nullptr && (callee->effects.throws == 0 || m.risk(callee->effects.throws)) ? callee
                                                                                              : nullptr;
}

/// Pushes a receiver and the arguments, and calls in any way that reaches the method. A `tail` call must be
/// followed by `ret`, and is given no pointer.
void call(Method& m, const Callable& callee, bool tail = false);
/// Pushes the arguments, but not a receiver, and makes the call.
void finish_call(Method& m, const Callable& callee, Opcode opcode, const Type* constraint = nullptr);
/// Counts what a call does as done by this method.
void charge(Method& m, const Callable& callee);

/// Ends the method: with a result if it has one, or by handing over to another with a call or `jmp`.
void return_from(Method& m);

}  // namespace cilfuzz::generator
