// What the page is made with.
#pragma once

#include <string>
#include <string_view>

namespace cilfuzz::report {

/// The content of style.css.
std::string_view style_sheet();

// These take HTML. The last two give nothing if they have no content.
std::string page(std::string_view headline, const std::string& body);
std::string section(std::string_view title, const std::string& content);
std::string table(std::initializer_list<std::string_view> headings, const std::string& rows);

}  // namespace cilfuzz::report
