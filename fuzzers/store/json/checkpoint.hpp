// The text of a campaign's checkpoint.
#pragma once

#include <string>
#include <string_view>

#include "fuzzers/store/checkpoint.hpp"

namespace cilfuzz::store::json {

std::string print(const Checkpoint& checkpoint);
/// Throws BadInput as "FILE: cause".
Checkpoint checkpoint_in(std::string_view content, std::string_view file_name);

}  // namespace cilfuzz::store::json
