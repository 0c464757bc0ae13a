#include "reference-runtime/formats/assembly/metadata_reader.hpp"

#include <optional>

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::formats {
namespace {

constexpr size_t kMaxExpansion = 16;
constexpr size_t kBaseAllowance = size_t{4} << 20;

/// Among the heap size bits: four more bytes follow the row counts.
constexpr uint8_t kExtraData = 0x40;

}  // namespace

MetadataReader::MetadataReader(const PeReader& file)
    : allowance_(kBaseAllowance + kMaxExpansion * file.file_size()) {
  read_streams(file.metadata());
}

// II.24.2.1 and II.24.2.2
void MetadataReader::read_streams(std::string_view metadata) {
  ByteReader in(metadata, "the metadata root");
  if (in.u32() != kMetadataSignature) throw BadInput("the metadata does not begin with 'BSJB'");
  in.skip(8);         // The format's version, and a reserved word.
  in.skip(in.u32());  // The runtime's version.
  in.skip(2);         // Flags.
  std::optional<std::string_view> tables;
  for (uint32_t left = in.u16(); left > 0; --left) {
    ByteReader content(metadata, "a metadata stream");
    content.skip(in.u32());
    const std::string_view stream = content.take(in.u32());
    const std::string_view name = in.zero_terminated();
    in.skip(3 - name.size() % 4);
    if (name == "#~" || name == "#-") tables = stream;
    if (name == "#Strings") strings_ = stream;
    if (name == "#US") user_strings_ = stream;
    if (name == "#Blob") blobs_ = stream;
  }
  if (!tables) throw BadInput("the metadata has no table stream");
  read_tables(*tables);
}

// II.24.2.6
void MetadataReader::read_tables(std::string_view stream) {
  ByteReader in(stream, "the metadata table stream");
  in.skip(6);  // A reserved word and the schema's version.
  sizes_.wide_heaps = in.u8();
  in.skip(1);
  const uint64_t present = in.u64();
  in.skip(8);  // Which tables are sorted: nothing here relies on order.
  if (present >> kTableCount != 0) {
    throw BadInput(fmt::format("the metadata has the unknown table {:#x}", std::bit_width(present) - 1));
  }
  for (size_t i = 0; i < kTableCount; ++i) {
    if ((present >> i & 1) != 0) sizes_.rows[i] = in.u32();
    if (sizes_.rows[i] > kMaxRow) {
      throw BadInput(fmt::format("the {} table claims {} rows", kSchema[i].name, sizes_.rows[i]));
    }
    if (sizes_.rows[i] != 0 && kSchema[i].column_count == 0) {
      throw Unsupported(fmt::format("edit-and-continue metadata (the {} table)", kSchema[i].name));
    }
  }
  if ((sizes_.wide_heaps & kExtraData) != 0) in.skip(4);
  for (size_t i = 0; i < kTableCount; ++i) {
    tables_[i].layout = RowLayout(static_cast<Table>(i), sizes_);
    tables_[i].rows = in.take(tables_[i].layout.size * sizes_.rows[i]).data();
  }
}

void MetadataReader::read_row(Table table, uint32_t number, uint32_t* values) const {
  const TableView& view = tables_[cil::index_of(table)];
  const TableSchema& columns = schema(table);
  ByteReader in({view.rows + view.layout.size * (checked(table, number) - 1), view.layout.size}, "a row");
  for (size_t i = 0; i < columns.column_count; ++i) {
    const Column& column = columns.columns[i];
    const uint32_t value = view.layout.widths[i] == 2 ? in.u16() : in.u32();
    values[i] = column.kind == Column::Kind::Coded ? decode_index(column.coded, value) : value;
  }
}

RowRange MetadataReader::list(Table owner, uint32_t number, Table members) const {
  size_t column = schema(owner).column_count - 1;
  while (schema(owner).columns[column].table != members) --column;
  const uint32_t table_end = count(members) + 1;
  const auto start_of = [&](uint32_t row) {
    std::array<uint32_t, kMaxColumns> values{};
    read_row(owner, row, values.data());
    return values[column] != 0 ? values[column] : table_end;
  };
  const RowRange range{start_of(number), number < count(owner) ? start_of(number + 1) : table_end};
  if (range.first > range.end || range.end > table_end) {
    throw BadInput(fmt::format("row {} of the {} table has an invalid {} list", number, schema(owner).name,
                               schema(members).name));
  }
  return range;
}

std::string_view MetadataReader::string(uint32_t offset) {
  if (offset == 0) return {};
  ByteReader in(strings_, "the #Strings heap");
  in.skip(offset);
  const std::string_view text = in.zero_terminated();
  charge(text.size());
  return text;
}

std::string_view MetadataReader::blob(uint32_t offset) {
  return offset == 0 ? std::string_view() : counted_entry(blobs_, offset, "the #Blob heap");
}

bool MetadataReader::begins_with(uint32_t blob_offset, uint8_t byte) const {
  ByteReader in(blobs_, "the #Blob heap");
  in.skip(blob_offset);
  return in.count() > 0 && in.accept(byte);
}

// II.24.2.4. The odd byte at the end only says whether the text is plain ASCII.
std::u16string MetadataReader::user_string(uint32_t offset) {
  const std::string_view bytes = counted_entry(user_strings_, offset, "the #US heap");
  std::u16string text(bytes.size() / 2, u'\0');
  std::memcpy(text.data(), bytes.data(), 2 * text.size());
  return text;
}

std::string_view MetadataReader::counted_entry(std::string_view heap, uint32_t offset, const char* what) {
  ByteReader in(heap, what);
  in.skip(offset);
  const std::string_view entry = in.take(in.compressed());
  charge(entry.size());
  return entry;
}

void MetadataReader::charge(size_t bytes) {
  if (bytes > allowance_) {
    throw LimitExceeded(fmt::format("the assembly expands to more than {} times its size", kMaxExpansion));
  }
  allowance_ -= bytes;
}

void MetadataReader::fail_missing(Table table, uint32_t row) const {
  throw BadInput(fmt::format("the metadata refers to row {} of the {} table, which has {}", row,
                             schema(table).name, count(table)));
}

}  // namespace cilfuzz::formats
