// From the symbolic member references of a Module to methods and fields (ECMA-335 II.22.25).
#pragma once

#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::vm {

// A member that the program lacks is a MissingMethod or MissingField ManagedError, and one that the core
// library lacks is Unsupported.

/// A constructor of a string or an array gives the static method that stands for it.
Method& resolve_method(MetadataCache& metadata, Image& image, cil::MethodRefId reference,
                       GenericContext context);
Field& resolve_field(MetadataCache& metadata, Image& image, cil::FieldRefId reference,
                     GenericContext context);

}  // namespace cilfuzz::vm
