#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz {

void fail_invariant(const char* invariant) {
  throw InternalError(std::string("assertion failed: ") + invariant);
}

}  // namespace cilfuzz
