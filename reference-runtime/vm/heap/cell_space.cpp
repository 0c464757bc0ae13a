#include "reference-runtime/vm/heap/cell_space.hpp"

#include <algorithm>
#include <bit>

#include "reference-runtime/vm/target.hpp"

namespace cilfuzz::vm {
namespace {

constexpr uint64_t kBlockCount = regions::kHeap.size / CellSpace::kBlockSize;

GuestAddress address_of(uint32_t block, uint32_t offset = 0) {
  return regions::kHeap.begin + uint64_t{block} * CellSpace::kBlockSize + offset;
}
uint32_t block_of(GuestAddress address) {
  return static_cast<uint32_t>((address - regions::kHeap.begin) / CellSpace::kBlockSize);
}
uint32_t offset_in_block(GuestAddress address) { return raw(address) % CellSpace::kBlockSize; }

}  // namespace

bool CellSpace::Bitmap::has(uint32_t offset) const {
  return (words.at(offset / kGranule / 64) >> (offset / kGranule % 64) & 1) != 0;
}

void CellSpace::Bitmap::add(uint32_t offset) {
  words.at(offset / kGranule / 64) |= uint64_t{1} << (offset / kGranule % 64);
}

uint32_t CellSpace::Bitmap::count() const {
  uint32_t total = 0;
  for (const uint64_t word : words) total += std::popcount(word);
  return total;
}

void CellSpace::reset(uint32_t skipped_blocks) {
  skipped_blocks_ = skipped_blocks;
  blocks_.assign(skipped_blocks, {});
  bytes_in_use_ = 0;
  list_free_memory();
}

GuestAddress CellSpace::allocate(uint64_t size) {
  if (size > kLargestSmallCell) return allocate_large(size);
  // Above 256 bytes, size classes are further apart, so that few blocks are left partly used.
  return allocate_small(align_up(static_cast<uint32_t>(size), size <= 256 ? kGranule : 8 * kGranule));
}

GuestAddress CellSpace::allocate_small(uint32_t cell_size) {
  SizeClass& source = size_classes_.at(cell_size / kGranule);
  while (true) {
    while (source.block != kNone && source.offset + cell_size <= kBlockSize) {
      const uint32_t offset = source.offset;
      source.offset += cell_size;
      Bitmap& allocated = blocks_[source.block].allocated;
      if (allocated.has(offset)) continue;
      allocated.add(offset);
      bytes_in_use_ += cell_size;
      return address_of(source.block, offset);
    }
    source.offset = 0;
    if (source.partly_free.empty()) {
      source.block = take_blocks(1, cell_size);
      if (source.block == kNone) return kNull;
    } else {
      source.block = source.partly_free.back();
      source.partly_free.pop_back();
    }
  }
}

CellSpace::Row CellSpace::allocate_after(GuestAddress latest, uint64_t most) {
  Block& block = blocks_[block_of(latest)];
  Row row{{latest + block.cell_size, 0}, block.cell_size};
  if (row.cell_size > kLargestSmallCell) return row;
  uint32_t& offset = size_classes_.at(row.cell_size / kGranule).offset;
  for (; most > 0 && offset + row.cell_size <= kBlockSize && !block.allocated.has(offset); --most) {
    block.allocated.add(offset);
    offset += row.cell_size;
    row.cells.size += row.cell_size;
  }
  bytes_in_use_ += row.cells.size;
  return row;
}

GuestAddress CellSpace::allocate_large(uint64_t size) {
  if (size > regions::kHeap.size) return kNull;
  const auto cell_size = static_cast<uint32_t>(align_up(size, kBlockSize));
  const uint32_t first = take_blocks(cell_size / kBlockSize, cell_size);
  if (first == kNone) return kNull;
  blocks_[first].allocated.add(0);
  bytes_in_use_ += cell_size;
  return address_of(first);
}

uint32_t CellSpace::take_blocks(uint32_t count, uint32_t cell_size) {
  auto first = static_cast<uint32_t>(blocks_.size());
  const auto run =
      std::find_if(free_runs_.rbegin(), free_runs_.rend(), [&](Run one) { return one.count >= count; });
  if (run != free_runs_.rend()) {
    first = run->first;
    *run = {run->first + count, run->count - count};
    if (run->count == 0) free_runs_.erase(std::next(run).base());
  } else if (uint64_t{first} + count <= kBlockCount) {
    blocks_.resize(first + count);
  } else {
    return kNone;
  }
  std::fill_n(blocks_.begin() + first, count, Block{.cell_size = cell_size, .first = first});
  return first;
}

std::optional<Extent> CellSpace::cell_containing(GuestAddress address) const {
  if (!regions::kHeap.contains(address) || block_of(address) >= blocks_.size()) return std::nullopt;
  const Block& block = blocks_[block_of(address)];
  if (block.cell_size == 0) return std::nullopt;
  const uint32_t offset = offset_in_block(address) / block.cell_size * block.cell_size;
  if (!blocks_[block.first].allocated.has(offset)) return std::nullopt;
  return Extent{address_of(block.first, offset), block.cell_size};
}

template <class Visit>
void CellSpace::for_each_in(uint32_t index, const Bitmap& cells, const Visit& visit) const {
  for (uint32_t word = 0; word < cells.words.size(); ++word) {
    for (uint64_t bits = cells.words.at(word); bits != 0; bits &= bits - 1) {
      visit(Extent{address_of(index, (word * 64 + std::countr_zero(bits)) * kGranule),
                   blocks_[index].cell_size});
    }
  }
}

void CellSpace::for_each_cell(const std::function<void(Extent)>& visit) const {
  for (uint32_t index = 0; index < blocks_.size(); ++index)
    for_each_in(index, blocks_[index].allocated, visit);
}

GuestAddress CellSpace::mark(GuestAddress address) {
  if (!regions::kHeap.contains(address) || block_of(address) >= blocks_.size()) return kNull;
  // Nearly every address is that of a cell, which then takes no division to find.
  GuestAddress cell{raw(address) / kGranule * kGranule};
  if (!blocks_[block_of(cell)].allocated.has(offset_in_block(cell))) {
    cell = cell_containing(address).value_or(Extent()).begin;
    if (cell == kNull) return kNull;
  }
  if (is_marked(cell)) return kNull;
  blocks_[block_of(cell)].marked.add(offset_in_block(cell));
  return cell;
}

bool CellSpace::is_marked(GuestAddress cell) const {
  return blocks_[block_of(cell)].marked.has(offset_in_block(cell));
}

void CellSpace::sweep(bool reuse, const std::function<void(Extent)>& freed) {
  bytes_in_use_ = 0;
  for (uint32_t index = 0; index < blocks_.size(); ++index) {
    Block& block = blocks_[index];
    if (freed && block.allocated.words != block.marked.words) {
      for_each_in(index, block.allocated, [&](Extent cell) {
        if (!is_marked(cell.begin)) freed(cell);
      });
    }
    block.allocated = block.marked;
    block.marked = {};
    bytes_in_use_ += uint64_t{block.allocated.count()} * block.cell_size;
  }
  if (reuse) list_free_memory();
}

void CellSpace::list_free_memory() {
  for (SizeClass& size_class : size_classes_) {
    size_class.block = kNone;
    size_class.partly_free.clear();
  }
  free_runs_.clear();
  // From the top down: each list is used from its back, and the blocks of a large cell go before its first.
  for (auto index = static_cast<uint32_t>(blocks_.size()); index-- > skipped_blocks_;) {
    Block& block = blocks_[index];
    const uint32_t live = block.cell_size == 0 ? 0 : blocks_[block.first].allocated.count();
    if (live == 0) {
      block.cell_size = 0;
      if (free_runs_.empty() || free_runs_.back().first != index + 1) free_runs_.emplace_back();
      free_runs_.back() = {index, free_runs_.back().count + 1};
    } else if (live < kBlockSize / block.cell_size) {
      size_classes_.at(block.cell_size / kGranule).partly_free.push_back(index);
    }
  }
}

}  // namespace cilfuzz::vm
