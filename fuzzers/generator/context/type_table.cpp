#include "fuzzers/generator/context/type_table.hpp"

namespace cilfuzz::generator {

TypeTable::TypeTable(cil::Module& module) : module_(module) {
  add({.category = Category::Object, .id = cil::builtin(TypeKind::Object)});
  for (size_t i = cil::index_of(TypeKind::Bool); i < numbers_.size(); ++i) {
    const auto number = static_cast<TypeKind>(i);
    numbers_[i] = &add({.id = cil::builtin(number), .kind = kind_of(number), .number = number});
  }
}

const Type& TypeTable::derived(Category category, const Type& element) {
  for (const Type* type : derived_) {
    if (type->element == &element && type->category == category) return *type;
  }
  const bool is_pointer = category == Category::Pointer;
  return *derived_.emplace_back(
      &add({.category = category,
            .id = is_pointer ? module_.byref_to(element.id) : module_.vector_of(element.id),
            .kind = is_pointer ? Kind::ByRef : Kind::Object,
            .element = &element,
            .is_open = element.is_open}));
}

const Type& TypeTable::opaque(cil::TypeId id) {
  for (const Type* type : derived_) {
    if (type->id == id && type->category == Category::Opaque) return *type;
  }
  return *derived_.emplace_back(&add({.category = Category::Opaque, .id = id, .kind = Kind::Unknown}));
}

}  // namespace cilfuzz::generator
