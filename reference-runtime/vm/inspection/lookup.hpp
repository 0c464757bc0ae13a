// Finds classes and methods by the names that a user types.
#pragma once

#include <string_view>
#include <vector>

#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::vm {

/// Takes what describe() gives, such as "Outer/Inner", "Pool`1<string>" or "int32[]". A namespace or an arity
/// may be left out where that leaves one class. Looks in the program, then in the core library. Throws
/// BadInput.
Class& class_named(MetadataCache& metadata, Image& program, std::string_view name);

/// Every overload of "Type::Name" or "Type::Name<int32>"; a bare name is a global method. Throws BadInput if
/// there is none.
std::vector<Method*> methods_named(MetadataCache& metadata, Image& program, std::string_view name);

}  // namespace cilfuzz::vm
