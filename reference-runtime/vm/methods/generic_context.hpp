// Inflating the entries of a runtime generic context: from what shared code asks for, to what that is in one
// instantiation.
#pragma once

#include <variant>

#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::vm {

using ContextValue = std::variant<Class*, Method*, Field*>;

/// `entry` is one of the canonical form of `method`. Only this entry is loaded, so a type that expands
/// without end gets no further than the program takes it.
ContextValue inflate(MetadataCache& metadata, Method& method, ContextEntry entry);

}  // namespace cilfuzz::vm
