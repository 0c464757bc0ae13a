#pragma once

#include "fuzzers/generator/method.hpp"

namespace cilfuzz::generator {

/// Tens of thousands of turns, whatever the method's budget of steps. So nothing may call that method but the
/// driver, once. The stack must be empty.
void long_loop(Method& m);

}  // namespace cilfuzz::generator
