// ECMA-335 assemblies (II.22 to II.25), read and written.
#pragma once

#include <string>
#include <string_view>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::formats {

/// Whether `content` begins as every PE file does, and as no ILAsm text can.
bool looks_like_assembly(std::string_view content);

/// `content` is a PE32 or PE32+ file. Throws BadInput, Unsupported or LimitExceeded as "FILE: cause".
cil::Module read_assembly(std::string_view content, std::string_view file_name);

/// A PE32 file that Mono and .NET both load: a program if there is an entry point, otherwise a library.
/// Equal modules give equal bytes. Throws BadInput if a reference into the module has no definition.
std::string write_assembly(const cil::Module& module);

}  // namespace cilfuzz::formats
