// The schema of the metadata tables (ECMA-335 II.22 and II.24.2.6), stated once for reading and writing.
//
// Outside this layer a row is an array of numbers in the standard's column order, in which every coded index
// is a plain token. Only the schema knows how wide a column is, or how a token is packed into it.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "reference-runtime/cil/ids.hpp"

namespace cilfuzz::formats {

/// In the order of their numbers, which are the top byte of a token.
enum class Table : uint8_t {
  // clang-format off
  Module, TypeRef, TypeDef, FieldPtr, Field, MethodPtr, MethodDef, ParamPtr, Param, InterfaceImpl, MemberRef,
  Constant, CustomAttribute, FieldMarshal, DeclSecurity, ClassLayout, FieldLayout, StandAloneSig, EventMap,
  EventPtr, Event, PropertyMap, PropertyPtr, Property, MethodSemantics, MethodImpl, ModuleRef, TypeSpec,
  ImplMap, FieldRva, EncLog, EncMap, Assembly, AssemblyProcessor, AssemblyOs, AssemblyRef,
  AssemblyRefProcessor, AssemblyRefOs, File, ExportedType, ManifestResource, NestedClass, GenericParam,
  MethodSpec, GenericParamConstraint,
  // clang-format on
  UserString = 0x70,  ///< Not a table: the rest of such a token is an offset in the #US heap.
  None = 0xFF,
};
inline constexpr size_t kTableCount = cil::index_of(Table::GenericParamConstraint) + 1;

/// A table and a row in it. Rows count from 1; row 0 is the null reference.
using Token = uint32_t;
inline constexpr uint32_t kMaxRow = 0xFFFFFF;

constexpr Token make_token(Table table, uint32_t row) { return static_cast<uint32_t>(table) << 24 | row; }
constexpr Table table_of(Token token) { return static_cast<Table>(token >> 24); }
constexpr uint32_t row_of(Token token) { return token & kMaxRow; }
/// "0x06000001"
std::string token_name(Token token);

enum class CodedIndex : uint8_t {
  // clang-format off
  TypeDefOrRef, HasConstant, HasCustomAttribute, HasFieldMarshal, HasDeclSecurity, MemberRefParent,
  HasSemantics, MethodDefOrRef, MemberForwarded, Implementation, CustomAttributeType, ResolutionScope,
  TypeOrMethodDef,
  // clang-format on
};

uint32_t encode_index(CodedIndex kind, Token token);
/// Throws BadInput if the tag names no table.
Token decode_index(CodedIndex kind, uint32_t value);

struct Column {
  enum class Kind : uint8_t { U16, U32, String, Guid, Blob, Row, Coded };

  constexpr Column() = default;
  // Implicit, so that the schema below reads as the standard does.
  constexpr Column(Kind plain) : kind(plain) {}
  constexpr Column(Table target) : kind(Kind::Row), table(target) {}
  constexpr Column(CodedIndex target) : kind(Kind::Coded), coded(target) {}

  Kind kind = Kind::U16;
  Table table = Table::None;
  CodedIndex coded{};
};

inline constexpr size_t kMaxColumns = 9;
inline constexpr int kUnsorted = -1;

struct TableSchema {
  constexpr TableSchema(std::string_view table_name, std::initializer_list<Column> list, int key = kUnsorted)
      : name(table_name), sort_key(key) {
    for (const Column column : list) columns[column_count++] = column;
  }

  std::string_view name;
  std::array<Column, kMaxColumns> columns{};
  size_t column_count = 0;  ///< 0 for a table that only edit-and-continue uses.
  int sort_key;
};

inline constexpr std::array<TableSchema, kTableCount> kSchema = [] {
  using enum Column::Kind;
  using enum CodedIndex;
  return std::array<TableSchema, kTableCount>{{
      {"Module", {U16, String, Guid, Guid, Guid}},
      {"TypeRef", {ResolutionScope, String, String}},
      {"TypeDef", {U32, String, String, TypeDefOrRef, Table::Field, Table::MethodDef}},
      {"FieldPtr", {}},
      {"Field", {U16, String, Blob}},
      {"MethodPtr", {}},
      {"MethodDef", {U32, U16, U16, String, Blob, Table::Param}},
      {"ParamPtr", {}},
      {"Param", {U16, U16, String}},
      {"InterfaceImpl", {Table::TypeDef, TypeDefOrRef}, 0},
      {"MemberRef", {MemberRefParent, String, Blob}},
      {"Constant", {U16, HasConstant, Blob}, 1},
      {"CustomAttribute", {HasCustomAttribute, CustomAttributeType, Blob}, 0},
      {"FieldMarshal", {HasFieldMarshal, Blob}, 0},
      {"DeclSecurity", {U16, HasDeclSecurity, Blob}, 1},
      {"ClassLayout", {U16, U32, Table::TypeDef}, 2},
      {"FieldLayout", {U32, Table::Field}, 1},
      {"StandAloneSig", {Blob}},
      {"EventMap", {Table::TypeDef, Table::Event}},
      {"EventPtr", {}},
      {"Event", {U16, String, TypeDefOrRef}},
      {"PropertyMap", {Table::TypeDef, Table::Property}},
      {"PropertyPtr", {}},
      {"Property", {U16, String, Blob}},
      {"MethodSemantics", {U16, Table::MethodDef, HasSemantics}, 2},
      {"MethodImpl", {Table::TypeDef, MethodDefOrRef, MethodDefOrRef}, 0},
      {"ModuleRef", {String}},
      {"TypeSpec", {Blob}},
      {"ImplMap", {U16, MemberForwarded, String, Table::ModuleRef}, 1},
      {"FieldRVA", {U32, Table::Field}, 1},
      {"EncLog", {}},
      {"EncMap", {}},
      {"Assembly", {U32, U16, U16, U16, U16, U32, Blob, String, String}},
      {"AssemblyProcessor", {U32}},
      {"AssemblyOS", {U32, U32, U32}},
      {"AssemblyRef", {U16, U16, U16, U16, U32, Blob, String, String, Blob}},
      {"AssemblyRefProcessor", {U32, Table::AssemblyRef}},
      {"AssemblyRefOS", {U32, U32, U32, Table::AssemblyRef}},
      {"File", {U32, String, Blob}},
      {"ExportedType", {U32, U32, String, String, Implementation}},
      {"ManifestResource", {U32, U32, String, Implementation}},
      {"NestedClass", {Table::TypeDef, Table::TypeDef}, 0},
      {"GenericParam", {U16, U16, TypeOrMethodDef, String}, 2},
      {"MethodSpec", {MethodDefOrRef, Blob}},
      {"GenericParamConstraint", {Table::GenericParam, TypeDefOrRef}, 0},
  }};
}();

constexpr const TableSchema& schema(Table table) { return kSchema[cil::index_of(table)]; }

template <Table kTable>
using Row = std::array<uint32_t, schema(kTable).column_count>;

/// What decides the width of every column.
struct TableSizes {
  // In `wide_heaps`: the heap's offsets take four bytes.
  static constexpr uint8_t kWideStrings = 1, kWideGuids = 2, kWideBlobs = 4;

  std::array<uint32_t, kTableCount> rows{};
  uint8_t wide_heaps = 0;
};

struct RowLayout {
  RowLayout() = default;
  RowLayout(Table table, const TableSizes& sizes);

  std::array<uint8_t, kMaxColumns> widths{};
  size_t size = 0;
};

/// "BSJB", which begins the metadata root (II.24.2.1).
inline constexpr uint32_t kMetadataSignature = 0x424A5342;

}  // namespace cilfuzz::formats
