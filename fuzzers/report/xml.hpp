// Any bytes as text in XML or HTML, in an element or in a quoted attribute.
#pragma once

#include <string>
#include <string_view>

namespace cilfuzz::report {

std::string escaped(std::string_view bytes);

}  // namespace cilfuzz::report
