// Finds a row by its content, so that a reference is written once however the module spells it.
#pragma once

#include <algorithm>
#include <array>
#include <unordered_map>

#include "reference-runtime/formats/assembly/metadata_writer.hpp"

namespace cilfuzz::formats {

class RowIndex {
 public:
  /// The token that stands for a row with this content, or 0. The caller may set it.
  template <Table kTable>
  Token& slot(const Row<kTable>& row) {
    static_assert(schema(kTable).column_count < Key().size());
    Key key{static_cast<uint32_t>(kTable)};
    std::copy(row.begin(), row.end(), key.begin() + 1);
    return tokens_[key];
  }

  template <Table kTable>
  Token find_or_add(MetadataWriter& metadata, const Row<kTable>& row) {
    Token& token = slot<kTable>(row);
    if (token == 0) token = metadata.add<kTable>(row);
    return token;
  }

 private:
  using Key = std::array<uint32_t, 4>;
  struct KeyHash {
    size_t operator()(const Key& key) const noexcept {
      size_t hash = 0;
      for (const uint32_t part : key) hash = (hash + part) * 0x9E3779B97F4A7C15U;
      return hash;
    }
  };

  std::unordered_map<Key, Token, KeyHash> tokens_;
};

}  // namespace cilfuzz::formats
