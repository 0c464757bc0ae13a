#include "fuzzers/store/out_folder.hpp"

#include <cstdio>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::store {
namespace {

namespace fs = std::filesystem;

constexpr off_t kDraftByte = 0;

[[noreturn]] void fail_to_write(const fs::path& path, int error) {
  throw BadInput(fmt::format("{}: cannot write: {}", path.string(), std::generic_category().message(error)));
}

void make_folders(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) throw BadInput(fmt::format("{}: cannot make the folder: {}", path.string(), error.message()));
}

/// A record lock, unlike flock(), is not shared with forked workers, so it ends the moment its owner does.
/// Returns false only if another process holds it: a file system without locks still serves one process.
bool lock_byte(int file, off_t byte, int command, int16_t type) {
  struct flock range {};
  range.l_type = type;
  range.l_start = byte;
  range.l_len = 1;
  while (fcntl(file, command, &range) != 0) {
    if (errno != EINTR) return errno != EAGAIN && errno != EACCES;
  }
  return true;
}

}  // namespace

OutFolder::OutFolder(fs::path path) : path_(std::move(path)) {
  make_folders(path_);
  make_folders(path_ / kFindingsFolder);
  if (access((path_ / kFindingsFolder).c_str(), W_OK) != 0) fail_to_write(path_ / kFindingsFolder, errno);
  lock_file_ = open((path_ / ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (lock_file_ < 0) fail_to_write(path_, errno);
  const Draft proof(*this);
}

OutFolder::~OutFolder() { close(lock_file_); }

void OutFolder::append_line(const fs::path& name, std::string_view line) const {
  const fs::path path = path_ / name;
  const std::string text = std::string(line) + "\n";
  const int file = open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
  if (file < 0) fail_to_write(path, errno);
  const ssize_t written = ::write(file, text.data(), text.size());
  int error = written < 0 ? errno : 0;
  // What a full disk cuts short is taken back.
  if (written >= 0 && static_cast<size_t>(written) < text.size())
    error = ftruncate(file, lseek(file, 0, SEEK_CUR) - written) == 0 ? ENOSPC : errno;
  close(file);
  if (error != 0) fail_to_write(path, error);
}

bool OutFolder::claim(std::string_view name) const {
  const auto byte = static_cast<off_t>(std::hash<std::string_view>()(name) % INT32_MAX);
  return lock_byte(lock_file_, kDraftByte + 1 + byte, F_SETLK, F_WRLCK);
}

OutFolder::Draft::Draft(const OutFolder& out) : out_(out), path_(out / ".draft") {
  lock_byte(out_.lock_file_, kDraftByte, F_SETLKW, F_WRLCK);
  std::error_code error;
  fs::remove_all(path_, error);
  fs::create_directories(path(), error);
  if (!error) return;
  lock_byte(out_.lock_file_, kDraftByte, F_SETLK, F_UNLCK);
  fail_to_write(out_.path_, error.value());
}

OutFolder::Draft::~Draft() {
  std::error_code error;
  fs::remove_all(path_, error);
  lock_byte(out_.lock_file_, kDraftByte, F_SETLK, F_UNLCK);
}

void OutFolder::Draft::write(const fs::path& target, std::string_view content) const {
  const fs::path temporary = path_ / "file";
  formats::write_file_atomically(temporary, content);
  make_folders(target.parent_path());
  if (std::rename(temporary.c_str(), target.c_str()) != 0) fail_to_write(target, errno);
}

bool OutFolder::Draft::become(const fs::path& target) const {
  make_folders(target.parent_path());
  if (std::rename(path().c_str(), target.c_str()) == 0) return true;
  if (errno != ENOTEMPTY && errno != EEXIST) fail_to_write(target, errno);
  if (renameat2(AT_FDCWD, path().c_str(), AT_FDCWD, target.c_str(), RENAME_EXCHANGE) == 0) return true;
  if (errno != EINVAL && errno != ENOSYS) fail_to_write(target, errno);
  return false;
}

}  // namespace cilfuzz::store
