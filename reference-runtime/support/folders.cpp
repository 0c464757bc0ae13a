#include "reference-runtime/support/folders.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz {
namespace {

namespace fs = std::filesystem;

/// `seen` has the folders that were read, so that links may run in a circle.
void collect_files(const fs::path& folder, std::set<fs::path>& seen, std::vector<std::string>& files) {
  std::error_code error;
  if (!seen.insert(fs::canonical(folder, error)).second) return;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    std::error_code vanished;
    if (entry->path().filename().native().starts_with('.')) continue;
    if (entry->is_symlink(vanished) && !entry->exists(vanished))
      throw BadInput(entry->path().string() + ": the link leads nowhere");
    if (entry->is_regular_file(vanished)) files.push_back(entry->path());
    if (entry->is_directory(vanished)) collect_files(entry->path(), seen, files);
  }
  if (error) throw BadInput(folder.string() + ": cannot read the folder: " + error.message());
}

}  // namespace

bool is_folder(const std::string& path) {
  std::error_code error;
  return fs::is_directory(path, error);
}

bool is_file_or_absent(const std::string& path) {
  std::error_code error;
  return !path.starts_with("/dev/") && (fs::is_regular_file(path, error) || !fs::exists(path, error));
}

bool is_same_file(const std::string& first, const std::string& second) {
  std::error_code error;
  return (fs::is_regular_file(first, error) || is_folder(first)) && fs::equivalent(first, second, error);
}

std::vector<std::string> files_below(const std::string& folder) {
  std::vector<std::string> files;
  std::set<fs::path> seen;
  collect_files(folder, seen, files);
  std::sort(files.begin(), files.end());
  return files;
}

}  // namespace cilfuzz
