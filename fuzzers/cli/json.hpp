// What --json prints. Scripts depend on the keys.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "fuzzers/campaign/campaign.hpp"
#include "fuzzers/cli/probed_file.hpp"

namespace cilfuzz::cli {

struct ReductionReport {
  size_t instructions_before = 0;
  size_t instructions_after = 0;
  uint64_t candidates = 0;
  Seconds cpu_time{};  ///< Workers and commands included.
  bool interrupted = false;
  bool is_structural = false;  ///< The interpreter cannot run the program.
  std::string output;
};

struct ProbeReport {
  std::string engine;
  probe::Conformance conformance;
  std::string page;  ///< The path of the table in HTML.
  std::optional<std::vector<Change>> changes;
  std::vector<store::Bucket> findings;
  std::vector<std::string> pending;  ///< The files of the wrong programs that are in no finding.
};

std::string to_json(const ProbeReport& report);
std::string to_json(const store::Summary& summary);
std::string to_json(std::span<const compare::FileResult> results);
std::string to_json(const campaign::SelftestReport& report);
std::string to_json(const ReductionReport& report);
std::string to_json(std::span<const buckets::ReplayResult> results);
std::string to_json(const buckets::TriageSummary& summary);

}  // namespace cilfuzz::cli
