// Reading a file in order to write it in the other format, where nothing may be lost without a word.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "reference-runtime/cil/module.hpp"
#include "reference-runtime/formats/omissions.hpp"

namespace cilfuzz::formats {

struct Conversion {
  cil::Module module;
  Omissions omissions;
};

/// As load_module(), but it also reads each resource that ILAsm text keeps in a file beside it, and throws
/// BadInput if it cannot.
Conversion load_for_conversion(const std::string& path);

// Its two halves.

/// Returns the content of the file with that name, or throws BadInput.
using ResourceReader = std::function<std::string(const std::string& name)>;

Conversion convert_ilasm(std::string_view content, std::string_view file_name,
                         const ResourceReader& resources);
Conversion convert_assembly(std::string_view content, std::string_view file_name);

}  // namespace cilfuzz::formats
