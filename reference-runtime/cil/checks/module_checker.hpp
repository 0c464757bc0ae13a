// The walk over a module that applies every rule.
#pragma once

#include <vector>

#include "reference-runtime/cil/verifier.hpp"

namespace cilfuzz::cil {

struct Breach {
  Diagnostic diagnostic;
  /// The method in whose body it lies. Null for a fault in a declaration.
  const MethodDef* body_of = nullptr;
  /// Whether the loader finds it too, and fails only the class that has it.
  bool fails_one_class = false;
};

std::vector<Breach> check_module(const Module& module, Libraries libraries, Severity mildest);

}  // namespace cilfuzz::cil
