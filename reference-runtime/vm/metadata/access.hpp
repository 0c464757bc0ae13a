// Who may use a member (ECMA-335 I.8.5.3.2). The visibility of types is left to the verifier.
#pragma once

#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::vm {

/// Whether code in `user`, or in a class that encloses it, may use a member of `owner` that has these flags.
bool can_access(MetadataCache& metadata, Class& user, const Class& owner, uint32_t flags);

/// Whether a method is less accessible than the one that it overrides by name, which II.10.3.3 forbids.
bool narrows_access(const Method& method, const Method& inherited);

}  // namespace cilfuzz::vm
