// Reads what a module says of itself and of the files around it (ECMA-335 II.6).
#pragma once

#include "reference-runtime/formats/assembly/reference_reader.hpp"

namespace cilfuzz::formats {

/// Everything in cil/manifest.hpp but data, attributes and security. It must come before any type is read,
/// since the names of types hold the names of assemblies.
void read_manifest(const PeReader& file, MetadataReader& metadata, ReferenceReader& references,
                   cil::Module& module);

}  // namespace cilfuzz::formats
