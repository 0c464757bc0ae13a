// The core library: C# that the build compiles and embeds in the binary.
#pragma once

#include <string_view>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::corlib {

/// The content of our mscorlib.dll.
std::string_view assembly_bytes();

/// Read on first use.
const cil::Module& core_library();

}  // namespace cilfuzz::corlib
