#include "fuzzers/campaign/file_result.hpp"

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::campaign {
namespace {

FileResult result_of(const std::string& path, verdict::Comparison comparison) {
  FileResult result{path};
  const std::vector<std::string>& open = comparison.reference.open_behaviour;
  if (comparison.conclusion() == verdict::Conclusion::Differs) {
    result.status = FileStatus::Differs;
  } else if (comparison.conclusion() == verdict::Conclusion::Inconclusive) {
    result.status = FileStatus::Inconclusive;
    result.reason = comparison.first_doubt();
  } else if (!open.empty()) {
    result.status = FileStatus::Inconclusive;
    result.reason = "open behaviour: " + open.front();
  }
  result.comparison = std::move(comparison);
  return result;
}

/// The result names the file already.
std::string without_path(std::string_view message, const std::string& path) {
  return std::string(message.starts_with(path + ": ") ? message.substr(path.size() + 2) : message);
}

}  // namespace

std::string_view name_of(FileStatus status) {
  switch (status) {
    case FileStatus::Skipped: return "skipped";
    case FileStatus::Agrees: return "agrees";
    case FileStatus::Inconclusive: return "inconclusive";
    case FileStatus::BadInput: return "bad-input";
    case FileStatus::Differs: break;
  }
  return "differs";
}

FileResult compare_file(verdict::FileJudge& judge, const std::string& path,
                        const std::vector<verdict::EngineSpec>& engines, bool may_be_library) {
  try {
    if (auto comparison = judge.compare({path, formats::read_file(path), engines}))
      return result_of(path, std::move(*comparison));
    if (may_be_library) return {path, FileStatus::Skipped, "it has no entry point"};
    return {path, FileStatus::BadInput, path + ": the program has no entry point"};
  } catch (const BadInput& error) {
    const std::string message = error.what();
    return {path, FileStatus::BadInput, message.starts_with(path + ":") ? message : path + ": " + message};
  } catch (const InternalError& error) {
    return {path, FileStatus::Inconclusive, "internal error: " + without_path(error.what(), path)};
  } catch (const std::runtime_error& error) {  // Unsupported, or LimitExceeded.
    return {path, FileStatus::Inconclusive, without_path(error.what(), path)};
  }
}

}  // namespace cilfuzz::campaign
