// The first pass of an exception: the search along the chain of handlers. support/handlers.hpp has the
// second.
#pragma once

#include "jit/aot/support/handlers.hpp"

namespace cilfuzz::aot {

/// Leaves translated code without stopping at any clause.
struct Unhandled {
  support::Object exception;
};

/// Throws an Unwinding towards the clause that catches the exception, or else Unhandled.
[[noreturn]] void dispatch(support::Object exception);

}  // namespace cilfuzz::aot
