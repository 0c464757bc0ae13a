// Finding files in folders.
#pragma once

#include <string>
#include <vector>

namespace cilfuzz {

bool is_folder(const std::string& path);
/// Not a device or a pipe.
bool is_file_or_absent(const std::string& path);
/// Or the same folder.
bool is_same_file(const std::string& first, const std::string& second);

/// The regular files at any depth, sorted. It leaves out hidden files and folders, and follows links.
/// Throws BadInput if a folder cannot be read, or a link leads nowhere.
std::vector<std::string> files_below(const std::string& folder);

}  // namespace cilfuzz
