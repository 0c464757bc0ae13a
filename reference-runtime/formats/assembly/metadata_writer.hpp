// Collects rows and heap entries, and lays them out as metadata (ECMA-335 II.24).
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "reference-runtime/formats/assembly/bytes.hpp"
#include "reference-runtime/formats/assembly/tables.hpp"

namespace cilfuzz::formats {

/// A heap in which equal entries share an offset, so that comparing entries is comparing offsets.
class HeapWriter {
 public:
  /// Offset 0 is the empty entry, a single zero byte in every heap.
  HeapWriter() { bytes_.u8(0); }

  /// `write` appends one entry to the ByteWriter that it is given. Returns the entry's offset.
  template <class Write>
  uint32_t intern(Write write) {
    const uint32_t start = bytes_.size();
    write(bytes_);
    return keep_if_new(start);
  }
  std::string_view bytes() const { return bytes_.view(); }

 private:
  struct Entry {
    uint32_t offset = 0;  ///< 0 in a free slot.
    uint32_t size = 0;
  };

  uint32_t keep_if_new(uint32_t start);
  Entry& slot_of(Entry entry);

  ByteWriter bytes_;
  std::vector<Entry> slots_ = std::vector<Entry>(256);
  size_t entry_count_ = 0;
};

class MetadataWriter {
 public:
  /// The one entry of the #GUID heap, which identifies the module.
  static constexpr uint32_t kModuleGuid = 1;

  uint32_t string(std::string_view text);
  uint32_t blob(std::string_view bytes);
  uint32_t blob(const std::vector<uint8_t>& bytes) { return blob(to_view(bytes)); }
  Token user_string(std::u16string_view text);

  /// A table that must be sorted is sorted at the end. So to use the token of such a row, add rows in order.
  template <Table kTable>
  Token add(const Row<kTable>& values) {
    return add_row(kTable, values.data());
  }
  uint32_t next_row(Table table) const { return sizes_.rows[cil::index_of(table)] + 1; }

  /// The module's GUID is a hash of the metadata and of `code`, so that the result is reproducible.
  std::string finish(std::string_view code);

 private:
  Token add_row(Table table, const uint32_t* values);
  std::string table_stream();
  void write_table(Table table, ByteWriter& out) const;

  TableSizes sizes_;
  std::array<std::vector<uint32_t>, kTableCount> cells_;  // Row after row, with coded indices packed.
  HeapWriter strings_;
  HeapWriter user_strings_;
  HeapWriter blobs_;
};

}  // namespace cilfuzz::formats
