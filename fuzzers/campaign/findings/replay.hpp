// Whether a finding still fails.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fuzzers/campaign/file_result.hpp"
#include "fuzzers/campaign/findings/finding.hpp"

namespace cilfuzz::campaign {

struct ReplayResult {
  Record finding;
  std::string engine;  ///< That ran the program of `run`.
  /// Of the repro; or of the original, if the repro passes and that does not.
  FileResult run;
  bool is_of_original = false;

  /// "fails", "original-fails", "fixed", "inconclusive" or "bad-input".
  std::string_view status() const;
};

/// `path` is a finding's folder, one of its files, or a folder with findings below it. Throws BadInput if it
/// holds none.
std::vector<Record> findings_at(const std::string& path);

/// On the finding's own engine; or on another, with the options that a campaign had added to that.
ReplayResult replay(const Record& finding, const std::optional<verdict::EngineSpec>& engine,
                    const verdict::Limits& limits);

}  // namespace cilfuzz::campaign
