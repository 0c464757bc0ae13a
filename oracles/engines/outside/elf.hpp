// The machine that a binary was built for.
#pragma once

#include <optional>
#include <string>

#include "reference-runtime/vm/target.hpp"

namespace cilfuzz::engines {

/// None for a file that is not ELF, such as a script, and for an architecture that has no Target.
std::optional<vm::Target> target_of_binary(const std::string& path);

}  // namespace cilfuzz::engines
