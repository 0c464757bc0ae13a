#include "reference-runtime/formats/metadata/container.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/cil/fingerprint.hpp"
#include "reference-runtime/formats/metadata/metadata.hpp"

namespace cilfuzz::formats {
namespace metadata {
namespace {

constexpr std::string_view kMagic = "cilfuzzM";

struct Place {
  size_t offset;
  size_t size;
};
constexpr Place kVersion{8, 4};
constexpr Place kFileSize{12, 4};
constexpr Place kChecksum{16, 8};
constexpr size_t kHeaderSize = 24;
// Within an entry of the directory, which follows the header.
constexpr Place kRows{0, 4};
constexpr Place kColumns{4, 2};
constexpr Place kWidth{6, 2};
constexpr size_t kEntrySize = 8;
constexpr size_t kTablesBegin = kHeaderSize + kTableCount * kEntrySize;

uint64_t get(std::string_view bytes, Place place) {
  uint64_t value = 0;
  for (size_t i = place.size; i-- > 0;) value = value << 8 | static_cast<uint8_t>(bytes[place.offset + i]);
  return value;
}

void append(std::string& bytes, size_t size, uint64_t value) {
  for (size_t i = 0; i < size; ++i) bytes += static_cast<char>(value >> 8 * i);
}

void set(std::string& bytes, Place place, uint64_t value) {
  std::string encoded;
  append(encoded, place.size, value);
  bytes.replace(place.offset, place.size, encoded);
}

size_t width_of(const Cells& table) {
  const uint32_t greatest = table.rows == 0 ? 0 : *std::max_element(table.values.begin(), table.values.end());
  return greatest <= UINT8_MAX ? 1 : greatest <= UINT16_MAX ? 2 : 4;
}

void check_header(std::string_view content) {
  if (content.empty()) throw BadInput("the file is empty");
  if (!kMagic.starts_with(content.substr(0, kMagic.size())))
    throw BadInput("this is not a metadata file of cilfuzz");
  if (content.size() < kHeaderSize) throw BadInput("the file is truncated: it ends inside its header");
  const uint64_t version = get(content, kVersion);
  if (version > kMetadataVersion) {
    throw Unsupported(
        fmt::format("the file has format version {}, and this cilfuzz reads up to {}; use a newer one",
                    version, kMetadataVersion));
  }
  if (version == 0) corrupt("its format version is 0");
  const uint64_t size = get(content, kFileSize);
  if (content.size() < size)
    throw BadInput(fmt::format("the file is truncated: it has {} of its {} bytes", content.size(), size));
  if (content.size() > size)
    corrupt(fmt::format("it has {} bytes, and should have {}", content.size(), size));
  if (get(content, kChecksum) != fingerprint(content.substr(kHeaderSize))) corrupt("its checksum is wrong");
}

}  // namespace

void corrupt(std::string_view cause) { throw BadInput(fmt::format("the file is corrupt: {}", cause)); }

std::string pack(const std::array<Cells, kTableCount>& tables, std::string_view pool) {
  std::string content(kMagic);
  append(content, kVersion.size, kMetadataVersion);
  content.resize(kHeaderSize);
  for (const Cells& table : tables) {
    append(content, kRows.size, table.rows);
    append(content, kColumns.size, table.rows == 0 ? 0 : table.values.size() / table.rows);
    append(content, kWidth.size, width_of(table));
  }
  for (const Cells& table : tables) {
    const size_t width = width_of(table);
    for (const uint32_t value : table.values) append(content, width, value);
  }
  content += pool;
  if (content.size() > UINT32_MAX) throw LimitExceeded("the metadata would be larger than 4 GiB");
  return resealed(std::move(content));
}

std::string resealed(std::string content) {
  if (content.size() < kHeaderSize) return content;
  set(content, kFileSize, content.size());
  set(content, kChecksum, fingerprint(std::string_view(content).substr(kHeaderSize)));
  return content;
}

uint32_t TableView::operator[](size_t cell) const {
  return static_cast<uint32_t>(get(bytes, {cell * width, width}));
}

Container::Container(std::string_view content) {
  check_header(content);
  if (content.size() < kTablesBegin) corrupt("it ends inside its directory");
  pool = content.substr(kTablesBegin);
  for (size_t number = 0; number < kTableCount; ++number) {
    const std::string_view entry = content.substr(kHeaderSize + number * kEntrySize);
    const auto field = [&](Place place) { return static_cast<uint32_t>(get(entry, place)); };
    TableView& table = tables.at(number) = {field(kRows), field(kColumns), field(kWidth)};
    if (table.width != 1 && table.width != 2 && table.width != 4)
      corrupt(fmt::format("table {} has cells of {} bytes", number, table.width));
    const size_t size = table.size() * table.width;
    if (size > pool.size()) corrupt(fmt::format("table {} runs past the end", number));
    table.bytes = pool.substr(0, size);
    pool.remove_prefix(size);
  }
}

}  // namespace metadata

bool looks_like_metadata(std::string_view content) { return content.starts_with(metadata::kMagic); }

uint64_t checksum_of_metadata(std::string_view content) {
  return metadata::get(content, metadata::kChecksum);
}

}  // namespace cilfuzz::formats
