#include "fuzzers/targets/checks/tally.hpp"

#include <atomic>
#include <cerrno>
#include <cstring>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <unistd.h>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::targets {

Tally::Tally(const char* path) {
  if (path == nullptr) return;
  const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  const bool is_ready = file >= 0 && (errno = posix_fallocate(file, 0, sizeof(Counts))) == 0;
  void* mapped =
      is_ready ? mmap(nullptr, sizeof(Counts), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0) : MAP_FAILED;
  const int error = errno;
  if (file >= 0) close(file);
  if (mapped == MAP_FAILED) throw BadInput(fmt::format("{}: cannot write: {}", path, std::strerror(error)));
  counts_ = static_cast<Counts*>(mapped);
}

Tally::~Tally() {
  if (counts_ != nullptr) munmap(counts_, sizeof(Counts));
}

void Tally::add(Fate fate) {
  if (counts_ != nullptr) ++std::atomic_ref((*counts_)[static_cast<size_t>(fate)]);
}

}  // namespace cilfuzz::targets
