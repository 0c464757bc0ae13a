#include "reference-runtime/formats/assembly/tables.hpp"

#include <bit>

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::formats {
namespace {

/// The tables that a coded index can name, in the order of their tags.
struct CodedTargets {
  constexpr CodedTargets(std::initializer_list<Table> list) {
    for (const Table table : list) tables[count++] = table;
    tag_bits = static_cast<uint32_t>(std::bit_width(count - 1));
  }

  std::array<Table, 22> tables{};
  uint32_t count = 0;
  uint32_t tag_bits = 0;
};

constexpr auto kCodedTargets = [] {
  using enum Table;
  // clang-format off
  return std::to_array<CodedTargets>({
      /* TypeDefOrRef */        {TypeDef, TypeRef, TypeSpec},
      /* HasConstant */         {Field, Param, Property},
      /* HasCustomAttribute */  {MethodDef, Field, TypeRef, TypeDef, Param, InterfaceImpl, MemberRef, Module,
                                 DeclSecurity, Property, Event, StandAloneSig, ModuleRef, TypeSpec, Assembly,
                                 AssemblyRef, File, ExportedType, ManifestResource, GenericParam,
                                 GenericParamConstraint, MethodSpec},
      /* HasFieldMarshal */     {Field, Param},
      /* HasDeclSecurity */     {TypeDef, MethodDef, Assembly},
      /* MemberRefParent */     {TypeDef, TypeRef, ModuleRef, MethodDef, TypeSpec},
      /* HasSemantics */        {Event, Property},
      /* MethodDefOrRef */      {MethodDef, MemberRef},
      /* MemberForwarded */     {Field, MethodDef},
      /* Implementation */      {File, AssemblyRef, ExportedType},
      /* CustomAttributeType */ {None, None, MethodDef, MemberRef, None},
      /* ResolutionScope */     {Module, ModuleRef, AssemblyRef, TypeRef},
      /* TypeOrMethodDef */     {TypeDef, MethodDef},
  });
  // clang-format on
}();

bool has_more_rows(const TableSizes& sizes, Table table, uint32_t bits) {
  return table != Table::None && sizes.rows[cil::index_of(table)] >> bits != 0;
}

bool is_wide(const Column& column, const TableSizes& sizes) {
  switch (column.kind) {
    case Column::Kind::U16: return false;
    case Column::Kind::U32: return true;
    case Column::Kind::String: return (sizes.wide_heaps & TableSizes::kWideStrings) != 0;
    case Column::Kind::Guid: return (sizes.wide_heaps & TableSizes::kWideGuids) != 0;
    case Column::Kind::Blob: return (sizes.wide_heaps & TableSizes::kWideBlobs) != 0;
    case Column::Kind::Row: return has_more_rows(sizes, column.table, 16);
    case Column::Kind::Coded: break;
  }
  const CodedTargets& targets = kCodedTargets[cil::index_of(column.coded)];
  for (uint32_t tag = 0; tag < targets.count; ++tag) {
    if (has_more_rows(sizes, targets.tables[tag], 16 - targets.tag_bits)) return true;
  }
  return false;
}

}  // namespace

std::string token_name(Token token) { return fmt::format("{:#010x}", token); }

uint32_t encode_index(CodedIndex kind, Token token) {
  if (row_of(token) == 0) return 0;
  const CodedTargets& targets = kCodedTargets[cil::index_of(kind)];
  for (uint32_t tag = 0; tag < targets.count; ++tag) {
    if (targets.tables[tag] == table_of(token)) return row_of(token) << targets.tag_bits | tag;
  }
  fail_invariant("a token suits the column that it is written to");
}

Token decode_index(CodedIndex kind, uint32_t value) {
  const CodedTargets& targets = kCodedTargets[cil::index_of(kind)];
  const uint32_t tag = value & ((1U << targets.tag_bits) - 1);
  const uint32_t row = value >> targets.tag_bits;
  if (tag >= targets.count || targets.tables[tag] == Table::None || row > kMaxRow) {
    throw BadInput(fmt::format("the metadata holds the invalid coded index {:#x}", value));
  }
  return make_token(targets.tables[tag], row);
}

RowLayout::RowLayout(Table table, const TableSizes& sizes) {
  for (size_t i = 0; i < schema(table).column_count; ++i) {
    widths[i] = is_wide(schema(table).columns[i], sizes) ? 4 : 2;
    size += widths[i];
  }
}

}  // namespace cilfuzz::formats
