// What `inspect --class` shows.
#pragma once

#include <string>

#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::vm {

/// The hierarchy, field offsets, the vtable with each slot's origin, interface offsets, properties, events,
/// nested types, the GC descriptor and the generic context entries; or why the class fails to load.
std::string class_report(MetadataCache& metadata, Class& type);

}  // namespace cilfuzz::vm
