// The allocator beneath the heap. It divides the heap region into blocks; a block holds equal cells of one
// size class, or is part of one large cell. It knows nothing of what cells hold, and never touches them.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "reference-runtime/vm/memory/guest_memory.hpp"

namespace cilfuzz::vm {

class CellSpace {
 public:
  static constexpr uint32_t kBlockSize = 4096;

  struct Row {
    Extent cells;
    uint32_t cell_size = 0;
  };

  /// Frees everything. The first `skipped_blocks` are never used.
  void reset(uint32_t skipped_blocks);

  /// A cell of at least `size` bytes, or null if there is no room.
  GuestAddress allocate(uint64_t size);
  /// Allocates the free cells that directly follow the latest one, up to `most` of them.
  Row allocate_after(GuestAddress latest, uint64_t most);
  /// The allocated cell that holds an address.
  std::optional<Extent> cell_containing(GuestAddress address) const;
  void for_each_cell(const std::function<void(Extent)>& visit) const;

  /// Marks the allocated cell that holds an address, and returns it. Null if there is none, or it was marked.
  GuestAddress mark(GuestAddress address);
  bool is_marked(GuestAddress cell) const;
  /// Frees each unmarked cell, after passing it to `freed` if that is set, and clears the marks. Unless
  /// `reuse` is true, what is freed is not allocated again until a later sweep allows it.
  void sweep(bool reuse, const std::function<void(Extent)>& freed);

  uint64_t bytes_in_use() const { return bytes_in_use_; }

 private:
  static constexpr uint32_t kGranule = 16;
  static constexpr uint32_t kLargestSmallCell = kBlockSize / 2;
  static constexpr uint32_t kNone = UINT32_MAX;

  /// One bit for each granule of a block. A cell has the bit of its first granule.
  struct Bitmap {
    std::array<uint64_t, kBlockSize / kGranule / 64> words{};

    bool has(uint32_t offset) const;
    void add(uint32_t offset);
    uint32_t count() const;
  };

  struct Block {
    uint32_t cell_size = 0;  // 0 while the block is free.
    uint32_t first = 0;      // The block in which its cells begin: itself, unless it continues a large one.
    Bitmap allocated{};
    Bitmap marked{};
  };

  /// Where the cells of one size come from: the rest of the current block, then the listed ones.
  struct SizeClass {
    uint32_t block = kNone;
    uint32_t offset = 0;
    std::vector<uint32_t> partly_free;
  };

  struct Run {
    uint32_t first = 0;
    uint32_t count = 0;
  };

  GuestAddress allocate_small(uint32_t cell_size);
  GuestAddress allocate_large(uint64_t size);
  uint32_t take_blocks(uint32_t count, uint32_t cell_size);
  template <class Visit>
  void for_each_in(uint32_t index, const Bitmap& cells, const Visit& visit) const;
  void list_free_memory();

  std::vector<Block> blocks_;
  uint32_t skipped_blocks_ = 0;
  std::array<SizeClass, kLargestSmallCell / kGranule + 1> size_classes_;
  std::vector<Run> free_runs_;  // Highest first.
  uint64_t bytes_in_use_ = 0;
};

}  // namespace cilfuzz::vm
