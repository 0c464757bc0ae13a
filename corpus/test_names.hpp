// GoogleTest allows only letters, digits and underscores in the name of a test.
#pragma once

#include <algorithm>
#include <cctype>
#include <string>

namespace cilfuzz::corpus {

/// Names each instance of a test after the `name` of its parameter.
struct ByName {
  std::string operator()(const auto& info) const {
    std::string name(info.param.name);
    std::replace_if(
        name.begin(), name.end(), [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
    return name;
  }
};

}  // namespace cilfuzz::corpus
