#include "fuzzers/campaign/folders.hpp"

#include <algorithm>
#include <filesystem>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::campaign {
namespace {

namespace fs = std::filesystem;

void collect_files(const std::string& folder, std::vector<std::string>& files) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    std::error_code vanished;
    if (entry->path().filename().native().starts_with('.')) continue;
    if (entry->is_regular_file(vanished)) files.push_back(entry->path());
    if (entry->is_directory(vanished) && !entry->is_symlink(vanished)) collect_files(entry->path(), files);
  }
  if (error) throw BadInput(folder + ": cannot read the folder: " + error.message());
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
  return fs::is_regular_file(first, error) && fs::equivalent(first, second, error);
}

std::vector<std::string> files_below(const std::string& folder) {
  std::vector<std::string> files;
  collect_files(folder, files);
  std::sort(files.begin(), files.end());
  return files;
}

}  // namespace cilfuzz::campaign
