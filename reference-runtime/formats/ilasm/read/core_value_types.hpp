// Which of .NET's base types are value types, for text that does not say.
#pragma once

#include <string>

namespace cilfuzz::formats::ilasm {

/// `name` is as in "System.Environment/SpecialFolder".
bool is_core_value_type(const std::string& name);

}  // namespace cilfuzz::formats::ilasm
