#include "reference-runtime/formats/assembly/manifest_reader.hpp"

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::formats {
namespace {

/// The eight columns that Assembly and AssemblyRef rows have in common.
cil::AssemblyName read_assembly_name(MetadataReader& metadata, const uint32_t* columns) {
  cil::AssemblyName name;
  for (uint16_t& part : name.version) part = static_cast<uint16_t>(*columns++);
  name.flags = *columns++;
  name.public_key = to_bytes(metadata.blob(*columns++));
  name.name = metadata.string(*columns++);
  name.culture = metadata.string(*columns);
  return name;
}

cil::AssemblyDef read_identity(MetadataReader& metadata) {
  const Row<Table::Assembly> row = metadata.row<Table::Assembly>(1);
  return {.identity = read_assembly_name(metadata, &row[1]), .hash_algorithm = row[0]};
}

cil::AssemblyName read_assembly_reference(MetadataReader& metadata, uint32_t number) {
  const Row<Table::AssemblyRef> row = metadata.row<Table::AssemblyRef>(number);
  cil::AssemblyName name = read_assembly_name(metadata, row.data());
  if (name.name.empty()) throw BadInput("a reference to an assembly has no name");
  name.hash = to_bytes(metadata.blob(row.back()));
  return name;
}

// II.22.24
cil::Resource read_resource(const PeReader& file, MetadataReader& metadata, uint32_t row) {
  const auto [offset, flags, name, implementation] = metadata.row<Table::ManifestResource>(row);
  cil::Resource resource{.name = std::string(metadata.string(name)), .flags = flags};
  if (row_of(implementation) != 0) throw Unsupported("the resource " + resource.name + ", in another file");
  ByteReader in(file.resources(), "a resource");
  in.skip(offset);
  const std::string_view content = in.take(in.u32());
  metadata.charge(content.size());
  resource.content = to_bytes(content);
  return resource;
}

}  // namespace

void read_manifest(const PeReader& file, MetadataReader& metadata, ReferenceReader& references,
                   cil::Module& module) {
  const auto [generation, name, mvid, edit_id, edit_base_id] = metadata.row<Table::Module>(1);
  module.name = metadata.string(name);
  if (metadata.count(Table::Assembly) > 1) throw BadInput("the module declares more than one assembly");
  if (metadata.count(Table::Assembly) == 1) module.assembly = read_identity(metadata);
  if (metadata.count(Table::File) > 0) throw Unsupported("an assembly of several files");
  for (uint32_t row = 1; row <= metadata.count(Table::AssemblyRef); ++row) {
    module.assembly_references.push_back(read_assembly_reference(metadata, row));
  }
  for (uint32_t row = 1; row <= metadata.count(Table::ModuleRef); ++row) {
    module.module_references.emplace_back(metadata.string(metadata.row<Table::ModuleRef>(row)[0]));
  }
  for (uint32_t row = 1; row <= metadata.count(Table::ExportedType); ++row) {
    module.exported_types.push_back({.name = references.type_name(make_token(Table::ExportedType, row)),
                                     .flags = metadata.row<Table::ExportedType>(row)[0]});
  }
  for (uint32_t row = 1; row <= metadata.count(Table::ManifestResource); ++row) {
    module.resources.push_back(read_resource(file, metadata, row));
  }
}

}  // namespace cilfuzz::formats
