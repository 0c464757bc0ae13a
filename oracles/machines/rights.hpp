// What the guest may do where. Every address that is not listed is unmapped.
#pragma once

#include <array>

#include "reference-runtime/vm/memory/guest_memory.hpp"

namespace cilfuzz::machines {

inline constexpr uint64_t kPageSize = 4096;

enum class Rights : uint8_t { None, Read, ReadWrite, ReadExecute };

struct Mapping {
  vm::Extent extent;
  Rights rights = Rights::None;
};

inline constexpr std::array kMappings{
    Mapping{vm::regions::kCode, Rights::ReadExecute},  Mapping{vm::regions::kRecords, Rights::Read},
    Mapping{vm::regions::kStatics, Rights::ReadWrite}, Mapping{vm::regions::kStack, Rights::ReadWrite},
    Mapping{vm::regions::kHeap, Rights::ReadWrite},
};

constexpr Rights rights_at(vm::GuestAddress address) {
  for (const Mapping& mapping : kMappings) {
    if (mapping.extent.contains(address)) return mapping.rights;
  }
  return Rights::None;
}

}  // namespace cilfuzz::machines
