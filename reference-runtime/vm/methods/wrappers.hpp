// The IL of methods that have none of their own: wrappers, the methods of delegates, and the core library's
// intrinsics. Writing it here once spares every engine a special case for each.
#pragma once

#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::vm {

class WrapperBuilder;

/// Whether an `InternalCall` method of the core library gets IL from here, and is not in the host's table.
bool is_intrinsic(const Method& method);

/// Sets the code, locals and operands. Throws for a method that cannot run: one that is abstract, say.
void write_wrapper(MetadataCache& metadata, Method& method, ResolvedBody& body);

/// The constructor, Get, Set or Address of an array class (II.14.2).
void write_array_method(MetadataCache& metadata, Method& method, WrapperBuilder& code);

}  // namespace cilfuzz::vm
