// What one definition says about overriding, under the augments to ECMA-335. Each engine works out the rest.
#pragma once

#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::vm {

/// The body that a class or an interface itself gives a static virtual method, or null. A program says so
/// with `.override`. The core library cannot, so there a method of the same name and signature counts. `type`
/// has its vtable, and `declaration` no type arguments of its own.
Method* static_override(MetadataCache& metadata, Class& type, Method& declaration);

/// Whether it has PreserveBaseOverridesAttribute, which compilers give to a covariant override.
bool preserves_base_overrides(const Method& method);

}  // namespace cilfuzz::vm
