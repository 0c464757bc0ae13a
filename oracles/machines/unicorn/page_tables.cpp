#include "oracles/machines/unicorn/page_tables.hpp"

#include <algorithm>

namespace cilfuzz::machines {
namespace {

// Intel's manual, volume 3A, sections 4.4 and 4.5.
constexpr uint64_t kEntriesPerTable = 512;
constexpr uint64_t kLargePageSize = kPageSize * kEntriesPerTable;
constexpr uint64_t kTopLevelSpan = kLargePageSize * kEntriesPerTable * kEntriesPerTable;
constexpr uint64_t kPresent = 1 << 0;
constexpr uint64_t kWritable = 1 << 1;
constexpr uint64_t kUser = 1 << 2;
constexpr uint64_t kAccessed = 1 << 5;
constexpr uint64_t kDirty = 1 << 6;
constexpr uint64_t kLarge = 1 << 7;

/// With the accessed and dirty bits already set, the processor never writes to a table.
constexpr uint64_t kUsable = kPresent | kUser | kAccessed | kDirty;

uint64_t page_bits(Rights rights) { return kUsable | (rights == Rights::ReadWrite ? kWritable : 0); }

class Builder {
 public:
  explicit Builder(vm::GuestAddress base) : base_(base) {}

  /// Appends the table whose entries each cover `span` bytes from `begin`, and returns its address.
  vm::GuestAddress add_table(vm::GuestAddress begin, uint64_t span) {
    const size_t first = entries_.size();
    entries_.resize(first + kEntriesPerTable);
    for (size_t i = 0; i < kEntriesPerTable; ++i) {
      const uint64_t value = entry({begin + i * span, span});
      entries_[first + i] = value;
    }
    return base_ + first * sizeof(uint64_t);
  }

  std::vector<uint64_t> take() { return std::move(entries_); }

 private:
  uint64_t entry(vm::Extent covered) {
    const auto* mapping = std::find_if(kMappings.begin(), kMappings.end(), [&](const Mapping& candidate) {
      return candidate.extent.begin < covered.end() && covered.begin < candidate.extent.end();
    });
    if (mapping == kMappings.end()) return 0;
    if (covered.size <= kLargePageSize && mapping->extent.contains(covered.begin, covered.size)) {
      return raw(covered.begin) | page_bits(mapping->rights) | (covered.size == kLargePageSize ? kLarge : 0);
    }
    return raw(add_table(covered.begin, covered.size / kEntriesPerTable)) | kUsable | kWritable;
  }

  vm::GuestAddress base_;
  std::vector<uint64_t> entries_;
};

}  // namespace

std::vector<uint64_t> build_page_tables(vm::GuestAddress base, const vm::Target& target) {
  Builder builder(base);
  builder.add_table(vm::kNull, target.is_32_bit() ? kTopLevelSpan / kEntriesPerTable : kTopLevelSpan);
  std::vector<uint64_t> entries = builder.take();
  // The entries of that top level carry no rights.
  for (size_t i = 0; target.is_32_bit() && i < kEntriesPerTable; ++i)
    entries[i] &= ~(kPageSize - 1) | kPresent;
  return entries;
}

}  // namespace cilfuzz::machines
