#include "reference-runtime/vm/image.hpp"

namespace cilfuzz::vm {

Image::Image(const cil::Module& loaded, bool core)
    : module(loaded),
      is_core(core),
      classes(loaded.types.size()),
      types(loaded.type_count()),
      methods(loaded.method_ref_count()),
      fields(loaded.field_ref_count()),
      definitions_(loaded.type_name_count()) {
  for (uint32_t i = 0; i < loaded.types.size(); ++i)
    definitions_[cil::index_of(loaded.types[i].name)] = i + 1;
}

std::optional<size_t> Image::definition_of(cil::TypeNameId name) const {
  const uint32_t entry = definitions_[cil::index_of(name)];
  return entry == 0 ? std::nullopt : std::optional<size_t>(entry - 1);
}

}  // namespace cilfuzz::vm
