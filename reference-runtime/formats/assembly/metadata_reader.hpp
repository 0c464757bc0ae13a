// Checked access to the tables and heaps of a file's metadata (ECMA-335 II.24), in place.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "reference-runtime/formats/assembly/bytes.hpp"
#include "reference-runtime/formats/assembly/pe_reader.hpp"
#include "reference-runtime/formats/assembly/tables.hpp"

namespace cilfuzz::formats {

/// The rows from `first` up to, but not including, `end`.
struct RowRange {
  uint32_t first = 1;
  uint32_t end = 1;

  uint32_t size() const { return end - first; }
};

/// Every function throws BadInput for a row or an offset that does not exist.
class MetadataReader {
 public:
  explicit MetadataReader(const PeReader& file);

  uint32_t count(Table table) const { return sizes_.rows[cil::index_of(table)]; }
  /// Returns `row`, having checked that the table has it.
  uint32_t checked(Table table, uint32_t row) const {
    if (row - 1 >= count(table)) fail_missing(table, row);
    return row;
  }

  template <Table kTable>
  Row<kTable> row(uint32_t number) const {
    Row<kTable> values;
    read_row(kTable, number, values.data());
    return values;
  }

  /// The run of `members` that a row of `owner` has (II.22). The runs of one table never overlap.
  RowRange list(Table owner, uint32_t number, Table members) const;

  std::string_view string(uint32_t offset);
  std::string_view blob(uint32_t offset);
  /// Looks at the first byte of a blob, free of charge.
  bool begins_with(uint32_t blob_offset, uint8_t byte) const;
  std::u16string user_string(uint32_t offset);

  /// Many rows can name the same long string, blob or method body, so a small file could expand without
  /// bound. Whatever is read is charged here, which throws LimitExceeded far beyond what compilers write.
  void charge(size_t bytes);

 private:
  struct TableView {
    const char* rows = nullptr;
    RowLayout layout;
  };

  void read_streams(std::string_view metadata);
  void read_tables(std::string_view stream);
  void read_row(Table table, uint32_t number, uint32_t* values) const;
  std::string_view counted_entry(std::string_view heap, uint32_t offset, const char* what);
  [[noreturn]] void fail_missing(Table table, uint32_t row) const;

  TableSizes sizes_;
  std::array<TableView, kTableCount> tables_;
  std::string_view strings_;
  std::string_view user_strings_;
  std::string_view blobs_;
  size_t allowance_;
};

}  // namespace cilfuzz::formats
