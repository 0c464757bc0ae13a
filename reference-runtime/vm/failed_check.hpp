// An InternalError whose message says where in the program it happened.
#pragma once

#include <string>
#include <utility>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::vm {

struct FailedCheck : InternalError {
  FailedCheck(const std::string& message, std::string which)
      : InternalError(message), check(std::move(which)) {}

  std::string check;  ///< Tells it from the engine's other checks, and is the same for every program.
};

}  // namespace cilfuzz::vm
