#include "reference-runtime/formats/assembly/metadata_writer.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::formats {
namespace {

constexpr std::string_view kRuntimeVersion{"v4.0.30319\0\0", 12};

struct Stream {
  std::string_view name;
  std::string_view bytes;
};

/// Unlike std::hash, the same with every compiler.
uint64_t hash_bytes(uint64_t state, std::string_view bytes) {
  const auto mix = [&](uint64_t word) {
    state = (state ^ word) * 0x9E3779B97F4A7C15U;
    state ^= state >> 29;
  };
  ByteReader in(bytes, "hashed data");
  while (in.remaining() >= sizeof(uint64_t)) mix(in.u64());
  uint64_t rest = in.remaining();
  while (in.remaining() > 0) rest = rest << 8 | in.u8();
  mix(rest);
  return state;
}

/// II.24.2.4: whether a string cannot be compared as plain ASCII.
bool needs_special_handling(std::u16string_view text) {
  return std::any_of(text.begin(), text.end(), [](char16_t c) {
    return c >= 0x7F || (c >= 0x01 && c <= 0x08) || (c >= 0x0E && c <= 0x1F) || c == u'\'' || c == u'-';
  });
}

// II.24.2.1 and II.24.2.2
std::string metadata_root(std::span<const Stream> streams) {
  ByteWriter out;
  out.u32(kMetadataSignature);
  out.u16(1);  // The format's version, major and minor.
  out.u16(1);
  out.u32(0);
  out.u32(kRuntimeVersion.size());
  out.append(kRuntimeVersion);
  out.u16(0);  // Flags.
  out.u16(static_cast<uint32_t>(streams.size()));
  size_t offset = out.size();
  for (const Stream& stream : streams) offset += 8 + align_up(stream.name.size() + 1, 4);
  for (const Stream& stream : streams) {
    const size_t size = align_up(stream.bytes.size(), 4);
    out.integer(offset, 4);
    out.integer(size, 4);
    out.append(stream.name);
    out.u8(0);
    out.align(4);
    offset += size;
  }
  out.reserve(offset);
  for (const Stream& stream : streams) {
    out.append(stream.bytes);
    out.align(4);
  }
  return out.release();
}

}  // namespace

HeapWriter::Entry& HeapWriter::slot_of(Entry entry) {
  const auto content = [&](Entry of) { return bytes_.view().substr(of.offset, of.size); };
  const size_t mask = slots_.size() - 1;
  size_t at = hash_bytes(0, content(entry)) & mask;
  while (slots_[at].offset != 0 && content(slots_[at]) != content(entry)) at = (at + 1) & mask;
  return slots_[at];
}

uint32_t HeapWriter::keep_if_new(uint32_t start) {
  if (2 * entry_count_ >= slots_.size()) {
    for (const Entry entry : std::exchange(slots_, std::vector<Entry>(4 * slots_.size()))) {
      if (entry.offset != 0) slot_of(entry) = entry;
    }
  }
  const Entry entry{start, bytes_.size() - start};
  Entry& slot = slot_of(entry);
  if (slot.offset == 0) {
    slot = entry;
    ++entry_count_;
  } else {
    bytes_.resize(start);
  }
  return slot.offset;
}

uint32_t MetadataWriter::string(std::string_view text) {
  if (text.empty()) return 0;
  if (const size_t zero = text.find('\0'); zero != std::string_view::npos) {
    throw BadInput(fmt::format("the name that begins '{}' holds a zero byte", text.substr(0, zero)));
  }
  return strings_.intern([&](ByteWriter& out) {
    out.append(text);
    out.u8(0);
  });
}

uint32_t MetadataWriter::blob(std::string_view bytes) {
  if (bytes.empty()) return 0;
  return blobs_.intern([&](ByteWriter& out) {
    out.compressed(bytes.size());
    out.append(bytes);
  });
}

Token MetadataWriter::user_string(std::u16string_view text) {
  const uint32_t offset = user_strings_.intern([&](ByteWriter& out) {
    out.compressed(2 * text.size() + 1);
    for (const char16_t unit : text) out.u16(unit);
    out.u8(needs_special_handling(text) ? 1 : 0);
  });
  if (offset > kMaxRow)
    throw LimitExceeded("string literals take more than the 16 MiB that tokens can reach");
  return make_token(Table::UserString, offset);
}

Token MetadataWriter::add_row(Table table, const uint32_t* values) {
  const TableSchema& columns = schema(table);
  for (size_t i = 0; i < columns.column_count; ++i) {
    const Column& column = columns.columns[i];
    cells_[cil::index_of(table)].push_back(
        column.kind == Column::Kind::Coded ? encode_index(column.coded, values[i]) : values[i]);
  }
  const uint32_t row = ++sizes_.rows[cil::index_of(table)];
  if (row > kMaxRow)
    throw LimitExceeded(fmt::format("the {} table has more than {} rows", columns.name, kMaxRow));
  return make_token(table, row);
}

void MetadataWriter::write_table(Table table, ByteWriter& out) const {
  const TableSchema& columns = schema(table);
  const std::vector<uint32_t>& cells = cells_[cil::index_of(table)];
  const auto cell = [&](uint32_t row, size_t column) { return cells[row * columns.column_count + column]; };
  std::vector<uint32_t> order(sizes_.rows[cil::index_of(table)]);
  std::iota(order.begin(), order.end(), 0);
  if (columns.sort_key != kUnsorted) {
    const auto key = static_cast<size_t>(columns.sort_key);
    std::stable_sort(order.begin(), order.end(),
                     [&](uint32_t a, uint32_t b) { return cell(a, key) < cell(b, key); });
  }
  const RowLayout layout(table, sizes_);
  for (const uint32_t row : order) {
    for (size_t i = 0; i < columns.column_count; ++i) {
      if (layout.widths[i] == 2 && cell(row, i) > UINT16_MAX) {
        throw LimitExceeded(
            fmt::format("{} does not fit in column {} of the {} table", cell(row, i), i + 1, columns.name));
      }
      out.integer(cell(row, i), layout.widths[i]);
    }
  }
}

// II.24.2.6
std::string MetadataWriter::table_stream() {
  const auto is_wide = [](const HeapWriter& heap) { return align_up(heap.bytes().size(), 4) > UINT16_MAX; };
  if (is_wide(strings_)) sizes_.wide_heaps |= TableSizes::kWideStrings;
  if (is_wide(blobs_)) sizes_.wide_heaps |= TableSizes::kWideBlobs;
  uint64_t present = 0;
  uint64_t sorted = 0;
  for (size_t i = 0; i < kTableCount; ++i) {
    if (sizes_.rows[i] != 0) present |= uint64_t{1} << i;
    if (kSchema[i].sort_key != kUnsorted) sorted |= uint64_t{1} << i;
  }
  ByteWriter out;
  out.u32(0);
  out.u8(2);  // The schema's version, major and minor.
  out.u8(0);
  out.u8(sizes_.wide_heaps);
  out.u8(1);
  out.u64(present);
  out.u64(sorted);
  for (const uint32_t rows : sizes_.rows) {
    if (rows != 0) out.u32(rows);
  }
  for (size_t i = 0; i < kTableCount; ++i) {
    if (sizes_.rows[i] != 0) write_table(static_cast<Table>(i), out);
  }
  return out.release();
}

std::string MetadataWriter::finish(std::string_view code) {
  const std::string tables = table_stream();
  ByteWriter guid;
  uint64_t hash = hash_bytes(hash_bytes(1, code), tables);
  guid.u64(hash);
  for (const HeapWriter* heap : {&strings_, &user_strings_, &blobs_}) hash = hash_bytes(hash, heap->bytes());
  guid.u64(hash);
  const std::array<Stream, 5> streams{{{"#~", tables},
                                       {"#Strings", strings_.bytes()},
                                       {"#US", user_strings_.bytes()},
                                       {"#GUID", guid.view()},
                                       {"#Blob", blobs_.bytes()}}};
  return metadata_root(streams);
}

}  // namespace cilfuzz::formats
