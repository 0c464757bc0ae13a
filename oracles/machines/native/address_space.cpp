#include "oracles/machines/native/address_space.hpp"

#include <algorithm>
#include <cerrno>

#include <fmt/core.h>
#include <sys/mman.h>

#include "jit/machine.hpp"
#include "oracles/machines/native/context_switch.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::machines::native {
namespace {

/// With a gap after the heap, like those between the regions.
constexpr vm::Extent kReserved{kGateTable,
                               vm::regions::kReadable.end() + vm::regions::kMegabyte - kGateTable};

void* real(vm::GuestAddress address) { return reinterpret_cast<void*>(raw(address)); }

void* map_inaccessible(vm::Extent extent, int placement) {
  return mmap(real(extent.begin), extent.size, PROT_NONE,
              placement | MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
}

void require(bool done, const char* action, vm::Extent extent) {
  if (done) return;
  throw Unsupported(fmt::format("native execution cannot {} the addresses {:#x} to {:#x}: {}", action,
                                raw(extent.begin), raw(extent.end()), std::strerror(errno)));
}

void protect(vm::Extent extent, Rights rights) {
  const int protection = PROT_READ | (rights == Rights::ReadWrite ? PROT_WRITE : 0) |
                         (rights == Rights::ReadExecute ? PROT_EXEC : 0);
  require(mprotect(real(extent.begin), extent.size, protection) == 0, "protect", extent);
}

}  // namespace

void reserve_guest_addresses() {
  [[maybe_unused]] static const bool reserved = [] {
    require(map_inaccessible(kReserved, MAP_FIXED_NOREPLACE) == real(kReserved.begin), "reserve", kReserved);
    protect({kGateTable, kPageSize}, Rights::ReadWrite);
    std::fill_n(static_cast<void (**)()>(real(kGateTable)), jit::Gate::kServiceCount, &cilfuzz_gate);
    protect({kGateTable, kPageSize}, Rights::Read);
    return true;
  }();
}

void show(vm::GuestMemory& memory) {
  for (const auto& [extent, rights] : kMappings) {
    // An old size of zero asks for a second mapping of the same pages.
    void* view = mremap(memory.privileged(extent.begin, extent.size).data(), 0, extent.size,
                        MREMAP_MAYMOVE | MREMAP_FIXED, real(extent.begin));
    require(view != MAP_FAILED, "map", extent);
    if (rights != Rights::ReadWrite) protect(extent, rights);
  }
}

void show_nothing() noexcept { map_inaccessible(vm::regions::kReadable, MAP_FIXED); }

}  // namespace cilfuzz::machines::native
