// Results that several commands print, as a person reads them.
#pragma once

#include <string>

#include "fuzzers/buckets/buckets.hpp"
#include "oracles/compare/compare.hpp"

namespace cilfuzz::cli {

std::string describe(const compare::FileResult& result);
/// Each after an empty line.
std::string describe(const std::vector<store::Bucket>& buckets);
/// "2 new findings (1 known)"
std::string count_findings(const std::vector<store::Bucket>& buckets, size_t unreadable = 0);
/// A line for each.
std::string describe_unused(const std::vector<std::string>& patterns);

/// Throws BadInput if every file was skipped.
int exit_code_for(compare::FileStatus weightiest);

}  // namespace cilfuzz::cli
