// Every JSON document that cilfuzz reads or writes. Scripts depend on the keys, so they are all in one file,
// which is also the only one that pays for compiling the JSON library.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "fuzzers/campaign/file_result.hpp"
#include "fuzzers/campaign/finding.hpp"
#include "fuzzers/campaign/selftest.hpp"
#include "fuzzers/campaign/summary.hpp"

namespace cilfuzz::campaign {

std::string to_json(const Finding& finding, std::string_view replay_command,
                    std::string_view generate_command);
std::string to_json(const Summary& summary);
std::string to_json(std::span<const FileResult> results);
std::string to_json(const SelftestReport& report);

/// Of a finding.json. Throws BadInput as "FILE: cause".
std::string signature_in_json(std::string_view content, std::string_view file_name);

}  // namespace cilfuzz::campaign
