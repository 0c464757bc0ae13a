// Joins the folders of many campaigns into one.
#pragma once

#include <span>
#include <string>

#include "fuzzers/campaign/holdings.hpp"

namespace cilfuzz::campaign {

/// Adds to `out`, which may be one of the folders. Doing it again changes nothing. Throws BadInput, and does
/// so before writing anything if a folder cannot be read.
void merge(std::span<const std::string> folders, const std::string& out, const std::string& cilfuzz);

}  // namespace cilfuzz::campaign
