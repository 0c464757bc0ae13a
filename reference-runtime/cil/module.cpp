#include "reference-runtime/cil/module.hpp"

#include <utility>

namespace cilfuzz::cil {

AssemblyName mscorlib_reference() {
  return {.name = "mscorlib",
          .version = {4, 0, 0, 0},
          .public_key = {0xB7, 0x7A, 0x5C, 0x56, 0x19, 0x34, 0xE0, 0x89}};
}

Module::Module() {
  for (size_t kind = 0; kind <= index_of(TypeKind::TypedRef); ++kind)
    intern(Type{.kind = static_cast<TypeKind>(kind)});
  const TypeNameId global_name = intern(TypeName{.name = std::string(kGlobalTypeName)});
  class_type(global_name);
  types.emplace_back().name = global_name;
}

TypeId Module::array_of(TypeId element, ArrayShape shape) {
  return intern(Type{.kind = TypeKind::Array, .element = element, .shape = std::move(shape)});
}

TypeId Module::instance_of(TypeId generic_type, std::vector<TypeId> arguments) {
  return intern(
      Type{.kind = TypeKind::GenericInstance, .element = generic_type, .arguments = std::move(arguments)});
}

TypeId Module::modified(TypeId element, TypeKind required_or_optional, TypeId modifier) {
  return intern(Type{.kind = required_or_optional, .element = element, .modifier = modifier});
}

TypeId Module::unmodified(TypeId type) const {
  while (true) {
    const Type& outer = (*this)[type];
    if (outer.kind != TypeKind::RequiredModifier && outer.kind != TypeKind::OptionalModifier &&
        outer.kind != TypeKind::Pinned) {
      return type;
    }
    type = outer.element;
  }
}

const TypeDef* Module::find_type(TypeNameId type_name) const {
  for (const TypeDef& type : types) {
    if (type.name == type_name) return &type;
  }
  return nullptr;
}

TypeDef* Module::find_type(TypeNameId type_name) {
  return const_cast<TypeDef*>(std::as_const(*this).find_type(type_name));
}

}  // namespace cilfuzz::cil
