#include "reference-runtime/formats/files.hpp"

#include <array>
#include <cerrno>
#include <charconv>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/conversion.hpp"
#include "reference-runtime/formats/descriptor.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/formats/ilasm/read/encoding.hpp"

namespace cilfuzz::formats {
namespace {

constexpr size_t kMaxFileSize = size_t{1} << 30;
constexpr int kMaxLinks = 40;

[[noreturn]] void fail(const std::string& path, const char* action, int error = errno) {
  throw BadInput(fmt::format("{}: cannot {}: {}", path, action, std::strerror(error)));
}

[[noreturn]] void fail_too_large(const std::string& path) {
  throw LimitExceeded(fmt::format("{}: the file is larger than {} GiB", path, kMaxFileSize >> 30));
}

bool write_all(int descriptor, std::string_view content) {
  while (!content.empty()) {
    const ssize_t written = ::write(descriptor, content.data(), content.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) content.remove_prefix(static_cast<size_t>(written));
  }
  return true;
}

/// With its final slash; empty for a bare name.
std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

/// The descriptor that a link such as /dev/fd/1 stands for.
std::optional<int> own_descriptor(const std::string& link) {
  const std::string folder = folder_of(link);
  std::array<char, PATH_MAX> resolved{};
  std::array<char, PATH_MAX> descriptors{};
  if (::realpath((folder + ".").c_str(), resolved.data()) == nullptr ||
      ::realpath("/proc/self/fd", descriptors.data()) == nullptr ||
      std::strcmp(resolved.data(), descriptors.data()) != 0) {
    return std::nullopt;
  }
  int number = -1;
  std::from_chars(link.data() + folder.size(), link.data() + link.size(), number);
  return number;
}

struct Destination {
  std::string path;               ///< Not a link, and perhaps not there yet.
  std::optional<int> descriptor;  ///< In its place, a file that this process already has open.
};

Destination follow_links(const std::string& path) {
  std::string current = path;
  for (int links = 0; links < kMaxLinks; ++links) {
    std::array<char, PATH_MAX> target;
    const ssize_t size = ::readlink(current.c_str(), target.data(), target.size());
    if (size <= 0) return {.path = current};
    if (const std::optional<int> descriptor = own_descriptor(current)) return {.descriptor = descriptor};
    current = (target[0] == '/' ? "" : folder_of(current)).append(target.data(), static_cast<size_t>(size));
  }
  fail(path, "write", ELOOP);
}

void write_in_place(const std::string& path, std::string_view content) {
  Descriptor file(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
  if (!file.is_open() || !write_all(file.number(), content) || !file.close()) fail(path, "write");
}

/// Writes a new file beside `target` and renames it. `path` is the name for messages.
void replace(const std::string& path, const std::string& target, std::optional<mode_t> mode,
             std::string_view content) {
  for (int attempt = 0;; ++attempt) {
    const std::string temporary = fmt::format("{}.cilfuzz-{}-{}.tmp", folder_of(target), ::getpid(), attempt);
    Descriptor file(::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file.is_open() && errno == EEXIST) continue;
    if (!file.is_open()) fail(path, "write");
    if (mode) ::fchmod(file.number(), *mode);  // Not every file system has modes, so this may fail.
    if (write_all(file.number(), content) && file.close() &&
        ::rename(temporary.c_str(), target.c_str()) == 0) {
      return;
    }
    const int error = errno;
    ::unlink(temporary.c_str());
    fail(path, "write", error);
  }
}

enum class Format : uint8_t { Assembly, Ilasm };

Format format_of(std::string_view content, std::string_view file_name) {
  constexpr size_t kSample = 512;
  if (content.empty()) throw BadInput(fmt::format("{}: the file is empty", file_name));
  if (looks_like_assembly(content)) return Format::Assembly;
  if (ilasm::has_utf16_mark(content) || content.substr(0, kSample).find('\0') == std::string_view::npos)
    return Format::Ilasm;
  throw BadInput(fmt::format(
      "{}: the file is neither a .NET assembly nor ILAsm text in UTF-8 or in UTF-16 with a byte-order mark",
      file_name));
}

bool has_extension(const std::string& path, std::string_view extension) {
  return path.size() >= extension.size() &&
         ::strncasecmp(&path[path.size() - extension.size()], extension.data(), extension.size()) == 0;
}

}  // namespace

std::string read_file(const std::string& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status {};
  if (!file.is_open() || ::fstat(file.number(), &status) != 0) fail(path, "read");
  if (static_cast<size_t>(status.st_size) > kMaxFileSize) fail_too_large(path);
  std::string content;
  content.reserve(static_cast<size_t>(status.st_size));
  std::array<char, 0x10000> buffer;
  while (true) {
    const ssize_t size = ::read(file.number(), buffer.data(), buffer.size());
    if (size == 0) return content;
    if (size < 0 && errno == EINTR) continue;
    if (size < 0) fail(path, "read");
    if (content.size() + static_cast<size_t>(size) > kMaxFileSize) fail_too_large(path);
    content.append(buffer.data(), static_cast<size_t>(size));
  }
}

void write_file_atomically(const std::string& path, std::string_view content) {
  const Destination destination = follow_links(path);
  // Opening /dev/stdout afresh would lose its position, so that output sent to a log overwrote the log.
  if (destination.descriptor) {
    if (!write_all(*destination.descriptor, content)) fail(path, "write");
    return;
  }
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) return replace(path, destination.path, std::nullopt, content);
  if (!S_ISREG(status.st_mode)) return write_in_place(path, content);
  if (::access(path.c_str(), W_OK) != 0) fail(path, "write");
  replace(path, destination.path, status.st_mode & 0777, content);
}

cil::Module read_module(std::string_view content, std::string_view file_name) {
  return format_of(content, file_name) == Format::Assembly ? read_assembly(content, file_name)
                                                           : read_ilasm(content, file_name);
}

cil::Module load_module(const std::string& path) { return read_module(read_file(path), path); }

Conversion load_for_conversion(const std::string& path) {
  const std::string content = read_file(path);
  if (format_of(content, path) == Format::Assembly) return convert_assembly(content, path);
  return convert_ilasm(content, path, [&](const std::string& name) {
    // The name comes from the program, which has no say in what folder is searched.
    if (name.find('/') != std::string::npos) throw BadInput(name + ": it must lie beside the text");
    return read_file(folder_of(path) + name);
  });
}

void save_module(const std::string& path, const cil::Module& module) {
  const bool is_assembly = has_extension(path, ".exe") || has_extension(path, ".dll");
  write_file_atomically(path, is_assembly ? write_assembly(module) : print_ilasm(module));
}

}  // namespace cilfuzz::formats
