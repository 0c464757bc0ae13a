#include "oracles/coverage/trace.hpp"

#include <algorithm>

#include <sys/mman.h>
#include <sys/stat.h>

#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::coverage {

Trace::Trace(const BlockMap& map) : size_(map.size()) {
  const size_t bytes = TraceView::size_for(size_);
  // With its blocks written now, a full disk cannot fault a store later.
  formats::write_file_atomically(path_, std::string(bytes, '\0'));
  const formats::Descriptor file(open(path_.c_str(), O_RDWR | O_CLOEXEC));
  void* const memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file.number(), 0);
  if (memory == MAP_FAILED) throw BadInput(path_ + ": cannot map the file: " + std::strerror(errno));

  view_ = {memory, size_};
  view_.header->block_count = static_cast<uint32_t>(size_);
  for (size_t index = 0; const Binary& binary : map.binaries()) {
    struct stat status {};
    stat(binary.path.c_str(), &status);
    view_.header->binaries.at(index++) = {status.st_dev, status.st_ino, binary.begin, binary.end};
  }
  std::copy(map.addresses().begin(), map.addresses().end(), view_.addresses);
  std::fill_n(view_.watched, size_, 1);
}

Trace::~Trace() { munmap(view_.header, TraceView::size_for(size_)); }

void Trace::watch(std::span<const uint8_t> flags) {
  ensure(flags.size() == size_, "there is a flag for each block");
  if (!std::equal(flags.begin(), flags.end(), view_.watched))
    std::copy(flags.begin(), flags.end(), view_.watched);
}

std::vector<Block> Trace::take_hits() {
  std::vector<Block> blocks;
  const std::string_view hits(reinterpret_cast<const char*>(view_.hits), size_);
  for (size_t at = 0; (at = hits.find('\1', at)) != std::string_view::npos; ++at) {
    blocks.push_back(static_cast<Block>(at));
    view_.hits[at] = 0;
  }
  return blocks;
}

}  // namespace cilfuzz::coverage
