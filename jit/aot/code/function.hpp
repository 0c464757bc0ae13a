// One method as one C++ function.
#pragma once

#include "jit/aot/declarations.hpp"

namespace cilfuzz::aot {

struct Function {
  std::string text;
  std::vector<formats::ContextDefinition> context;
};

/// The method has been declared, and can run.
Function write_function(Declarations& names, vm::Method& method);

}  // namespace cilfuzz::aot
