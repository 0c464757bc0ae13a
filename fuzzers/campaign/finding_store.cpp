#include "fuzzers/campaign/finding_store.hpp"

#include <filesystem>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "fuzzers/campaign/folders.hpp"
#include "fuzzers/campaign/json.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::campaign {
namespace {

namespace fs = std::filesystem;

void make_folders(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) throw BadInput(fmt::format("{}: cannot make the folder: {}", path.string(), error.message()));
}

bool is_there(const fs::path& path) {
  std::error_code error;
  return fs::exists(path, error);
}

[[noreturn]] void fail_to_write(const fs::path& path, int error) {
  throw BadInput(fmt::format("{}: cannot write: {}", path.string(), std::generic_category().message(error)));
}

/// In one write, so that the lines of two campaigns never mix. What a full disk cuts short is taken back.
void append(const fs::path& path, std::string_view line) {
  const int file = open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
  if (file < 0) fail_to_write(path, errno);
  const ssize_t written = write(file, line.data(), line.size());
  int error = written < 0 ? errno : 0;
  if (written >= 0 && static_cast<size_t>(written) < line.size()) {
    error = ftruncate(file, lseek(file, 0, SEEK_CUR) - written) == 0 ? ENOSPC : errno;
  }
  close(file);
  if (error != 0) fail_to_write(path, error);
}

/// A folder that is filled out of sight, and removed unless it has been renamed.
class Draft {
 public:
  explicit Draft(const fs::path& parent) : path_((parent / ".draft-XXXXXX").string()) {
    if (mkdtemp(path_.data()) == nullptr) fail_to_write(parent, errno);
    make_folders(contents());
  }
  ~Draft() {
    std::error_code error;
    fs::remove_all(path_, error);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  /// One level down, since mkdtemp() makes a folder that only its owner can read.
  fs::path contents() const { return fs::path(path_) / "contents"; }

 private:
  std::string path_;
};

}  // namespace

FindingStore::FindingStore(std::string folder, std::string cilfuzz)
    : folder_(std::move(folder)), cilfuzz_(std::move(cilfuzz)) {
  const fs::path findings = fs::path(folder_) / "findings";
  make_folders(folder_);
  make_folders(findings);
  const Draft proof(folder_);
  if (access(findings.c_str(), W_OK) != 0) throw BadInput(findings.string() + ": cannot write to the folder");
}

FindingStore::Saved FindingStore::save(const Finding& finding) const {
  const fs::path folder = fs::path(folder_) / "findings" / finding.id();
  Saved saved{folder, finding.replay_command(cilfuzz_, folder / "repro.il")};
  if (is_there(folder / kFindingFileName) || !create_folder(finding, saved)) {
    saved.replay = finding.replay_command(cilfuzz_, save_further_program(finding, folder / "original.il"));
  }
  log(finding, saved.replay);
  return saved;
}

void FindingStore::note(const Finding& finding) const { log(finding, finding.replay_command(cilfuzz_)); }

std::string FindingStore::save_further_program(const Finding& finding,
                                               const std::string& first_program) const {
  if (is_there(first_program) && formats::read_file(first_program) == finding.il) return first_program;
  const fs::path more = fs::path(folder_) / "more" / finding.id();
  make_folders(more);
  // One seed gives other programs under other options.
  fs::path program = more / fmt::format("{}.il", finding.origin.seed);
  for (int copy = 2; is_there(program) && formats::read_file(program) != finding.il; ++copy) {
    program = more / fmt::format("{}-{}.il", finding.origin.seed, copy);
  }
  formats::write_file_atomically(program, finding.il);
  return program;
}

void FindingStore::log(const Finding& finding, const std::string& replay) const {
  append(fs::path(folder_) / "failures.log",
         fmt::format("{}  # seed {}, {}\n", replay, finding.origin.seed, finding.id()));
}

bool FindingStore::create_folder(const Finding& finding, const Saved& saved) const {
  const Draft draft(folder_);
  formats::write_file_atomically(draft.contents() / "original.il", finding.il);
  formats::write_file_atomically(draft.contents() / "repro.il", finding.il);
  formats::write_file_atomically(draft.contents() / kFindingFileName,
                                 to_json(finding, saved.replay, finding.generate_command(cilfuzz_)));
  make_folders(fs::path(saved.folder).parent_path());
  std::error_code error;
  fs::rename(draft.contents(), saved.folder, error);
  if (error == std::errc::directory_not_empty || error == std::errc::file_exists) return false;
  if (error) fail_to_write(saved.folder, error.value());
  return true;
}

std::set<std::string> signatures_below(std::span<const std::string> folders) {
  std::set<std::string> signatures;
  for (const std::string& folder : folders) {
    for (const std::string& path : files_below(folder)) {
      if (fs::path(path).filename() != kFindingFileName) continue;
      signatures.insert(signature_in_json(formats::read_file(path), path));
    }
  }
  return signatures;
}

}  // namespace cilfuzz::campaign
