// What --json prints. Scripts depend on the keys.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "fuzzers/campaign/file_result.hpp"
#include "fuzzers/campaign/file_triage.hpp"
#include "fuzzers/campaign/findings/replay.hpp"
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

std::string to_json(const Summary& summary);
std::string to_json(std::span<const FileResult> results);
std::string to_json(const SelftestReport& report);
std::string to_json(const ReductionReport& report);
std::string to_json(std::span<const ReplayResult> results);
std::string to_json(const TriageSummary& summary);

}  // namespace cilfuzz::campaign
