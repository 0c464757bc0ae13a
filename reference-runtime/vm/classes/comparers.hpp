// The default comparer of a type, where C# cannot name it because it cannot prove the constraint.
#pragma once

#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::vm {

/// An instance of the core library's Generic or Nullable comparer, or null if neither suits the type.
Class* comparer_for(MetadataCache& metadata, Class& type, bool ordering);

}  // namespace cilfuzz::vm
