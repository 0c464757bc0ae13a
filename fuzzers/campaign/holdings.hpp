// What campaigns have left in a folder, at any depth.
#pragma once

#include <filesystem>
#include <vector>

#include "fuzzers/campaign/checkpoint.hpp"

namespace cilfuzz::campaign {

struct StoredCampaign : Checkpoint {
  std::filesystem::path out;  ///< The folder that has its findings.
};

struct Holdings {
  /// Throws BadInput if a file cannot be read, or no command has ever had the folder or one below it as its
  /// --out.
  explicit Holdings(const std::string& folder);

  /// As if one campaign had done it all. Its new groups are the findings that are there now, the most
  /// frequent first.
  Summary total() const;

  std::vector<StoredCampaign> campaigns;
  std::vector<Record> findings;
  std::vector<std::string> pending;  ///< Programs that fail, and were never reduced.
  std::vector<std::string> logs;
};

}  // namespace cilfuzz::campaign
