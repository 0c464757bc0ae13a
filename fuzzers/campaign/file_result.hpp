// What came of comparing one file.
#pragma once

#include <optional>
#include <string>

#include "oracles/verdict/isolation.hpp"

namespace cilfuzz::campaign {

/// In rising order of weight: the weightiest of several files decides the exit code.
enum class FileStatus : uint8_t { Skipped, Agrees, Inconclusive, BadInput, Differs };

/// "bad-input"
std::string_view name_of(FileStatus status);

struct FileResult {
  std::string path;
  FileStatus status = FileStatus::Agrees;
  std::string reason;  ///< For a file that was skipped, bad or inconclusive.
  std::optional<verdict::Comparison> comparison;
};

/// Agreement on open behaviour is inconclusive here, since another runtime would be free to differ. A file
/// with no entry point is skipped if it may be a library, and is otherwise bad input.
FileResult compare_file(verdict::FileJudge& judge, const std::string& path,
                        const std::vector<verdict::EngineSpec>& engines, bool may_be_library);

}  // namespace cilfuzz::campaign
