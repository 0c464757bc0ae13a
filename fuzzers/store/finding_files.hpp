// The files in one finding's folder. Every error is BadInput, and names the path.
#pragma once

#include <filesystem>

#include "fuzzers/store/record.hpp"

namespace cilfuzz::store {

/// The repro, under comments that say what is wrong, and what a file test should expect.
std::string annotated_repro(const triage::Finding& finding);

/// Makes the folder, with all but finding.json. Returns where the repro is.
ReproFiles write_programs(const std::filesystem::path& folder, const triage::Finding& finding,
                          std::string_view bug_report);

/// Copies what `to` lacks. Of two different files with one name it keeps both, the second under another.
void copy_files(const std::filesystem::path& from, const std::filesystem::path& to);

/// Gives `folder`, which holds the files of `leader`, the repros of `other` and the files that a user added
/// to that. Returns all the repros that it then has.
std::vector<ReproFiles> absorb_files(const std::filesystem::path& folder, const Record& leader,
                                     const Record& other);

}  // namespace cilfuzz::store
