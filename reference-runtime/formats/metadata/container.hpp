// The outside of a global-metadata.dat: a header, tables of numbers, and a pool of bytes.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cilfuzz::formats::metadata {

/// In the order of the file.
enum class Table : uint8_t {
  // clang-format off
  Strings, Numbers, Root, Modules, Assemblies, TypeNames, Types, Signatures, MethodRefs, FieldRefs,
  TypeDefs, Interfaces, GenericParameters, Fields, Methods, Bodies, Usages, Imports, Overrides, Properties,
  Events, Accessors, Constants, Attributes, Data, ExportedTypes, Symbols, Literals, Functions, Contexts, Failures,
  // clang-format on
};
inline constexpr size_t kTableCount = static_cast<size_t>(Table::Failures) + 1;

struct Cells {
  std::vector<uint32_t> values;  ///< Row by row.
  uint32_t rows = 0;
};

std::string pack(const std::array<Cells, kTableCount>& tables, std::string_view pool);

/// One table, where it lies in the file.
struct TableView {
  uint32_t rows = 0;
  uint32_t columns = 0;
  uint32_t width = 0;  ///< Of a cell, in bytes.
  std::string_view bytes;

  size_t size() const { return size_t{rows} * columns; }
  uint32_t operator[](size_t cell) const;
};

struct Container {
  /// Throws BadInput for a file that is cut short or damaged, and Unsupported for a newer one.
  explicit Container(std::string_view content);

  const TableView& operator[](Table table) const { return tables.at(static_cast<size_t>(table)); }

  std::array<TableView, kTableCount> tables;
  std::string_view pool;
};

/// Corrects the size and the checksum in the header, so that a test or a fuzzer can get past them.
std::string resealed(std::string content);

[[noreturn]] void corrupt(std::string_view cause);

}  // namespace cilfuzz::formats::metadata
