// Static virtual methods of interfaces (the augments to ECMA-335 II.12.2). They take no slots: a call names
// its type with `constrained.`, and is bound once that type is exact. The interpreter has its own rules.
#pragma once

#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::vm {

/// What `constrained. type call declared` runs. Throws ManagedError if there is nothing.
Method& find_static_implementation(MetadataCache& metadata, Class& type, Method& declared);

/// Keeps a class from loading if it can have instances, and leaves a static abstract method open.
void check_static_virtuals(MetadataCache& metadata, Class& type);

}  // namespace cilfuzz::vm
