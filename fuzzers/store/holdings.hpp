// What campaigns have left in a folder, at any depth.
#pragma once

#include <filesystem>
#include <vector>

#include "fuzzers/store/checkpoint.hpp"

namespace cilfuzz::store {

struct StoredCampaign : Checkpoint {
  std::filesystem::path out;  ///< The folder that has its findings.

  std::filesystem::path folder_of(const Bucket& bucket) const { return out / kFindingsFolder / bucket.id; }
};

struct Holdings {
  /// Throws BadInput if a checkpoint cannot be read, or no command has ever had the folder or one below it as
  /// its --out.
  explicit Holdings(const std::string& folder);

  /// As if one campaign had done it all. Its new buckets are the findings that are there now, the most
  /// frequent first.
  Summary total() const;

  std::vector<StoredCampaign> campaigns;
  /// A finding that a campaign has counted, and that is gone, is among the damaged.
  Survey findings;
  std::vector<std::string> pending;   ///< Programs with a failure that is in no bucket.
  std::vector<std::string> programs;  ///< Other programs that failed.
  std::vector<std::string> logs;
  std::set<std::filesystem::path> corpora;  ///< Their folders.
};

}  // namespace cilfuzz::store
