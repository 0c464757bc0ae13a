// Joins the folders of many campaigns into one.
#pragma once

#include <span>
#include <string>

namespace cilfuzz::store {

/// Adds to `out`, which may be one of the folders. Doing it again changes nothing. A damaged finding is
/// copied as it is. Throws BadInput, and does so before writing anything if a folder cannot be read.
void merge(std::span<const std::string> folders, const std::string& out, const std::string& cilfuzz);

}  // namespace cilfuzz::store
