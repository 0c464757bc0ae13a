// ILAsm text (ECMA-335 Partition II), read and printed.
#pragma once

#include <string>
#include <string_view>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::formats {

/// `content` is a file's bytes, in UTF-8 or UTF-16. Throws BadInput as "FILE:LINE:COLUMN: cause".
cil::Module read_ilasm(std::string_view content, std::string_view file_name);

/// Text that read_ilasm() and Mono's `ilasm` both accept.
std::string print_ilasm(const cil::Module& module);

}  // namespace cilfuzz::formats
