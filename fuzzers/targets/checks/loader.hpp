// A check of the verifier and the class loader, which see whatever the readers let through.
#pragma once

#include <string_view>

#include "oracles/interpreter/interpreter.hpp"

namespace cilfuzz::targets {

class LoaderCheck {
 public:
  /// Takes an assembly or ILAsm text. If the verifier finds it valid, each of its classes and method bodies
  /// must load, or fail to in one of the ways that the runtime reports. Returns whether it was valid.
  bool operator()(std::string_view content);
  /// The second half of that, for a valid module.
  void load(const cil::Module& module);

 private:
  interpreter::Interpreter engine_;  // Only for its VM: nothing runs.
};

}  // namespace cilfuzz::targets
