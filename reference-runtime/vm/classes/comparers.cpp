#include "reference-runtime/vm/classes/comparers.hpp"

#include <array>

#include "reference-runtime/vm/classes/casts.hpp"

namespace cilfuzz::vm {

Class* comparer_for(MetadataCache& metadata, Class& type, bool ordering) {
  const auto instance_of = [&](const std::string& generic_type, Class& argument) -> Class& {
    return metadata.instantiate(metadata.core_class(generic_type), std::array{&argument});
  };
  const auto comparer = [&](const std::string& prefix, Class& argument) {
    return &instance_of("System.Collections.Generic." + prefix + (ordering ? "" : "Equality") + "Comparer`1",
                        argument);
  };
  if (Class* const value = metadata.nullable_value(type)) return comparer("Nullable", *value);
  Class& constraint = instance_of(ordering ? "System.IComparable`1" : "System.IEquatable`1", type);
  return is_assignable(metadata, type, constraint) ? comparer("Generic", type) : nullptr;
}

}  // namespace cilfuzz::vm
