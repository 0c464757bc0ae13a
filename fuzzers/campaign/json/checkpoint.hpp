// The text of a campaign's checkpoint.
#pragma once

#include <string>
#include <string_view>

#include "fuzzers/campaign/checkpoint.hpp"

namespace cilfuzz::campaign {

std::string to_json(const Checkpoint& checkpoint);
/// Throws BadInput as "FILE: cause".
Checkpoint checkpoint_in(std::string_view content, std::string_view file_name);

}  // namespace cilfuzz::campaign
