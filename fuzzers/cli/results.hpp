// Results that several commands print, as a person reads them.
#pragma once

#include <string>

#include "fuzzers/campaign/file_result.hpp"
#include "fuzzers/campaign/findings/ledger.hpp"

namespace cilfuzz::cli {

std::string describe(const campaign::FileResult& result);
/// Each after an empty line.
std::string describe(const std::vector<campaign::FindingGroup>& groups);
/// "2 new findings (1 known)"
std::string count_findings(const std::vector<campaign::FindingGroup>& groups);

/// Throws BadInput if every file was skipped.
int exit_code_for(campaign::FileStatus weightiest);

}  // namespace cilfuzz::cli
