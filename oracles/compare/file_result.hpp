// What came of comparing one file.
#pragma once

#include <optional>
#include <string>

#include "oracles/compare/isolation.hpp"

namespace cilfuzz::compare {

/// In rising order of weight: the weightiest of several files decides the exit code.
enum class FileStatus : uint8_t { Skipped, Agrees, Inconclusive, BadInput, Differs };

/// "bad-input"
std::string_view name_of(FileStatus status);

struct FileResult {
  std::string path;
  FileStatus status = FileStatus::Agrees;
  std::string reason;  ///< For a file that was skipped, bad or inconclusive.
  std::optional<Comparison> comparison;
  std::string content;  ///< Of a file that does not agree, since it may be a pipe.
};

FileResult result_of(const std::string& path, Comparison comparison);

/// A file with no entry point is skipped if it may be a library, and is otherwise bad input.
FileResult compare_file(FileJudge& judge, const std::string& path, const std::vector<EngineSpec>& engines,
                        bool may_be_library = false);

}  // namespace cilfuzz::compare
