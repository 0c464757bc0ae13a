// What the page is made with.
#pragma once

#include <string_view>

namespace cilfuzz::report {

/// The content of style.css.
std::string_view style_sheet();

}  // namespace cilfuzz::report
