#include "reference-runtime/vm/memory/guest_memory.hpp"

#include <array>
#include <utility>

#include <fmt/core.h>
#include <sys/mman.h>

#include "reference-runtime/vm/errors.hpp"

namespace cilfuzz::vm {
namespace {

constexpr uint64_t kKilobyte = 1024;

/// Most programs stay inside these, in order of address. Zeroing them is cheaper than having the kernel drop
/// their pages and fault them in again.
constexpr std::array kBusyWindows{
    Extent{regions::kStatics.begin, 8 * kKilobyte},
    Extent{regions::kStack.begin, 16 * kKilobyte},
    Extent{regions::kStack.end() - 16 * kKilobyte, 16 * kKilobyte},
    Extent{regions::kHeap.begin, 96 * kKilobyte},
};

std::byte* map_pages(std::byte* place, int flags) {
  void* mapping = mmap(place, regions::kReadable.size, PROT_READ | PROT_WRITE,
                       flags | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (mapping == MAP_FAILED) {
    throw LimitExceeded(fmt::format("cannot reserve {} MB of address space for the guest",
                                    regions::kReadable.size / regions::kMegabyte));
  }
  // A huge page would make each first touch zero two megabytes.
  madvise(mapping, regions::kReadable.size, MADV_NOHUGEPAGE);
  return static_cast<std::byte*>(mapping);
}

}  // namespace

GuestMemory::GuestMemory(uint32_t pointer_size)
    : host_(map_pages(nullptr, MAP_PRIVATE)), has_narrow_words_(pointer_size == sizeof(uint32_t)) {}

GuestMemory::~GuestMemory() { munmap(host_, regions::kReadable.size); }

void GuestMemory::copy(GuestAddress to, GuestAddress from, uint64_t size) {
  if (size == 0) return;
  const std::byte* source = readable(from, size).data();
  std::memmove(writable(to, size).data(), source, size);
}

void GuestMemory::fill(GuestAddress to, uint8_t value, uint64_t size) {
  if (size != 0) std::memset(writable(to, size).data(), value, size);
}

void GuestMemory::clear_writable() {
  for (size_t i = 0; i < kBusyWindows.size(); ++i) {
    const Extent window = kBusyWindows.at(i);
    const GuestAddress next =
        i + 1 < kBusyWindows.size() ? kBusyWindows.at(i + 1).begin : regions::kWritable.end();
    std::memset(host(window.begin), 0, window.size);
    ensure(madvise(host(window.end()), next - window.end(), shareable_ ? MADV_REMOVE : MADV_DONTNEED) == 0,
           "guest memory can be dropped");
  }
}

void GuestMemory::make_shareable() {
  map_pages(host_, MAP_SHARED | MAP_FIXED);
  shareable_ = true;
}

void GuestMemory::place_at_guest_addresses() {
  std::byte* const placed = map_pages(reinterpret_cast<std::byte*>(raw(regions::kReadable.begin)),
                                      MAP_PRIVATE | MAP_FIXED_NOREPLACE);
  munmap(std::exchange(host_, placed), regions::kReadable.size);
}

void GuestMemory::refuse(const char* access, GuestAddress address, uint64_t size) {
  if (regions::kNullPage.contains(address)) throw ManagedError(ExceptionKind::NullReference);
  const char* place = regions::kReadable.contains(address, size) ? "read-only" : "unmapped";
  throw GuestFault(
      fmt::format("{} of {} bytes at {:#x}, which is {} memory", access, size, raw(address), place));
}

}  // namespace cilfuzz::vm
