// The ways in which work can stop short. They are distinct types because each means something different
// to the user: fix your input, raise a limit, wait for a feature, or report our bug.
#pragma once

#include <stdexcept>
#include <string>

namespace cilfuzz {

/// The input is malformed or invalid. The message is one line that names the cause.
struct BadInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The input is fine, but needs something that is not built. The message names that thing.
struct Unsupported : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A budget of steps, memory or nesting ran out. The message names the budget.
struct LimitExceeded : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// One of our own invariants does not hold: a bug in cilfuzz.
struct InternalError : std::logic_error {
  using std::logic_error::logic_error;
};

[[noreturn]] void fail_invariant(const char* invariant);

/// Throws InternalError unless `holds`. It stays on in release builds, where a campaign runs.
inline void ensure(bool holds, const char* invariant) {
  if (!holds) [[unlikely]] {
    fail_invariant(invariant);
  }
}

}  // namespace cilfuzz
