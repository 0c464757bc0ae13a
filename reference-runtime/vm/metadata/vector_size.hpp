// System.Numerics.Vector<T>, the one class whose size is a setting of the run. Its generic definition, which
// has no layout, keeps in Class::size the size that its instances get.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::vm {

inline constexpr std::string_view kVariableVector = "System.Numerics.Vector`1";

/// The definition, or an instance.
bool is_variable_vector(const Class& type);

/// For the program that is loaded next. Throws BadInput unless the size is 16, 32 or 64.
void set_vector_size(MetadataCache& metadata, uint32_t size);

/// Undoes all that was worked out from another size, so that it is worked out again when it is needed.
void forget_vector_size(std::span<const std::unique_ptr<Class>> classes,
                        std::span<const std::unique_ptr<Method>> methods);

}  // namespace cilfuzz::vm
