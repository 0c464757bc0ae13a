// Builds the ResolvedBody of a method. MetadataCache::body() keeps the result.
#pragma once

#include <memory>

#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::vm {

std::shared_ptr<const ResolvedBody> resolve_body(MetadataCache& metadata, Method& method);

}  // namespace cilfuzz::vm
