#include "reference-runtime/vm/metadata/overrides.hpp"

#include <algorithm>

#include "reference-runtime/cil/attributes.hpp"
#include "reference-runtime/cil/names.hpp"

namespace cilfuzz::vm {
namespace {

Method* namesake(MetadataCache& metadata, Class& type, Method& declaration) {
  const auto is_declarer = [&](const InterfaceOffset& entry) { return entry.interface == declaration.owner; };
  if (std::ranges::none_of(type.interface_offsets, is_declarer)) return nullptr;
  for (const uint32_t index : type.image->methods_named(*type.definition, declaration.name)) {
    Method& method = type.methods[index];
    if (!method.is_abstract() && method.generic_arity() == declaration.generic_arity() &&
        metadata.signature(method).matches(metadata.signature(declaration))) {
      return &method;
    }
  }
  return nullptr;
}

}  // namespace

Method* static_override(MetadataCache& metadata, Class& type, Method& declaration) {
  if (type.definition != nullptr && type.image->is_core) return namesake(metadata, type, declaration);
  const auto found = std::ranges::find(type.overrides, &declaration, &Override::declaration);
  return found != type.overrides.end() ? found->body : nullptr;
}

bool preserves_base_overrides(const Method& method) {
  return find_attribute(method.owner->image->module, method.definition->attributes,
                        "System.Runtime.CompilerServices.PreserveBaseOverridesAttribute") != nullptr;
}

}  // namespace cilfuzz::vm
