// Type tests by table, for compiled code and the core library. The interpreter has its own.
#pragma once

#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::vm {

/// Whether an object of class `from` is an instance of `to` (I.8.7). Nullable<T> as a target stands for T.
bool is_assignable(MetadataCache& metadata, Class& from, Class& to);

/// Whether an array of `from` is also an array of `to` (I.8.7.1).
bool is_array_element_compatible(MetadataCache& metadata, Class& from, Class& to);

/// Whether the two are one type, or instances of one generic type that its variance relates.
bool is_variant_of(MetadataCache& metadata, Class& from, Class& to);

}  // namespace cilfuzz::vm
