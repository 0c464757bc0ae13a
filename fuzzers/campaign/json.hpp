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

struct ReductionReport {
  size_t instructions_before = 0;
  size_t instructions_after = 0;
  uint64_t candidates = 0;
  verdict::Seconds cpu_time{};  ///< Workers and commands included.
  bool interrupted = false;
  bool is_structural = false;  ///< The interpreter cannot run the program.
  std::string output;
};

std::string to_json(const Finding& finding, std::string_view replay_command,
                    std::string_view generate_command);
std::string to_json(const Summary& summary);
std::string to_json(std::span<const FileResult> results);
std::string to_json(const SelftestReport& report);
std::string to_json(const ReductionReport& report);

/// Of a finding.json. Throws BadInput as "FILE: cause".
std::string signature_in_json(std::string_view content, std::string_view file_name);

}  // namespace cilfuzz::campaign
