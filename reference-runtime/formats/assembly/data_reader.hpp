// Recovers the `.data` blocks at which static fields are mapped (ECMA-335 II.16.3).
#pragma once

#include <vector>

#include "reference-runtime/cil/module.hpp"
#include "reference-runtime/formats/assembly/metadata_reader.hpp"

namespace cilfuzz::formats {

struct MappedField {
  uint32_t rva = 0;
  cil::FieldDef* field = nullptr;
};

/// Fills `module.data`, and points each field at its block. The module's types must be complete.
void read_data(const PeReader& file, MetadataReader& metadata, std::vector<MappedField> fields,
               cil::Module& module);

}  // namespace cilfuzz::formats
