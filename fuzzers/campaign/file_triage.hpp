// Triage for programs in files, such as those that libFuzzer and AFL++ leave.
#pragma once

#include <string>
#include <vector>

#include "fuzzers/campaign/file_result.hpp"
#include "fuzzers/campaign/findings/ledger.hpp"

namespace cilfuzz::campaign {

struct TriageOptions {
  std::vector<std::string> files;
  std::vector<verdict::EngineSpec> engines;
  std::string reference{verdict::kOracleName};
  std::string out;
  std::vector<std::string> known;
  std::string cilfuzz;

  /// Called when a file is done, with the groups that it belongs to.
  std::function<void(const FileResult&, std::span<const FindingGroup* const>)> done;
  std::function<bool()> wants_to_stop;
};

struct TriagedFile {
  FileResult result;             ///< Without its comparison.
  std::vector<std::string> ids;  ///< Of its groups.
};

struct TriageSummary {
  std::vector<TriagedFile> files;
  std::vector<FindingGroup> groups;
  bool interrupted = false;
};

/// Throws BadInput if the folders cannot be read or written.
TriageSummary triage_files(const TriageOptions& options);

}  // namespace cilfuzz::campaign
