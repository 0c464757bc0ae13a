// The file that cilfuzz and a traced process both map. After the header come three arrays, each with one
// element for each block: its address in its binary, whether it is watched, and whether it has been hit.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace cilfuzz::coverage {

/// Holds the path of the file.
inline constexpr const char* kTraceVariable = "CILFUZZ_TRACE";
inline constexpr size_t kMostBinaries = 8;

struct TraceHeader {
  /// Its blocks are [begin, end), in order of address.
  struct Binary {
    uint64_t device = 0;
    uint64_t inode = 0;
    uint32_t begin = 0;
    uint32_t end = 0;
  };

  uint32_t block_count = 0;
  std::array<Binary, kMostBinaries> binaries;
};

struct TraceView {
  TraceView() = default;
  TraceView(void* memory, size_t block_count)
      : header(static_cast<TraceHeader*>(memory)),
        addresses(reinterpret_cast<uint32_t*>(header + 1)),
        watched(reinterpret_cast<uint8_t*>(addresses + block_count)),
        hits(watched + block_count) {}

  static constexpr size_t size_for(size_t block_count) {
    return sizeof(TraceHeader) + block_count * (sizeof(uint32_t) + 2);
  }

  TraceHeader* header = nullptr;
  uint32_t* addresses = nullptr;
  uint8_t* watched = nullptr;
  uint8_t* hits = nullptr;
};

}  // namespace cilfuzz::coverage
