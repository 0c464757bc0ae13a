#include "oracles/compare/file_result.hpp"

#include "oracles/compare/program_file.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::compare {
namespace {

/// The result names the file already.
std::string without_path(std::string_view message, const std::string& path) {
  return std::string(message.starts_with(path + ": ") ? message.substr(path.size() + 2) : message);
}

FileResult read_and_compare(FileJudge& judge, FileCase& file, bool may_be_library) {
  const std::string& path = file.path;
  try {
    file.content = read_program(path);
    if (auto comparison = judge.compare(file)) return result_of(path, std::move(*comparison));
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

FileResult result_of(const std::string& path, Comparison comparison) {
  switch (comparison.conclusion()) {
    case Conclusion::Agrees: return {path, FileStatus::Agrees, "", std::move(comparison)};
    case Conclusion::Differs: return {path, FileStatus::Differs, "", std::move(comparison)};
    case Conclusion::Inconclusive: break;
  }
  return {path, FileStatus::Inconclusive, comparison.first_doubt(), std::move(comparison)};
}

FileResult compare_file(FileJudge& judge, const std::string& path, const std::vector<EngineSpec>& engines,
                        bool may_be_library) {
  FileCase file{.path = path, .engines = engines};
  FileResult result = read_and_compare(judge, file, may_be_library);
  if (result.status != FileStatus::Agrees) result.content = std::move(file.content);
  return result;
}

}  // namespace cilfuzz::compare
