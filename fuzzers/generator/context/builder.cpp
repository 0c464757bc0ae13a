#include "fuzzers/generator/context/builder.hpp"

#include <utility>

namespace cilfuzz::generator {

Builder::Builder(Program& program, TypeTable& types, Library& library)
    : program_(program), types_(types), library_(library) {
  module_.name = "generated.exe";
  module_.assembly = cil::AssemblyDef{.identity = {.name = "generated"}};
}

Type& Builder::declare_type(Category category, const std::string& name, uint32_t flags,
                            std::optional<cil::TypeId> base) {
  const cil::TypeNameId type_name = module_.intern(cil::TypeName{.name = name});
  module_.types.push_back({.name = type_name, .flags = flags | cil::type_flags::kPublic, .base = base});
  const bool is_struct = category == Category::Struct;
  return types_.add({.category = category,
                     .id = is_struct ? module_.value_type(type_name) : module_.class_type(type_name),
                     .kind = is_struct ? Kind::Value : Kind::Object,
                     .definition = static_cast<uint32_t>(module_.types.size() - 1),
                     .is_abstract = (flags & cil::type_flags::kAbstract) != 0});
}

const Type& Builder::declare_holder(const std::string& name, uint32_t flags) {
  return declare_type(Category::Class, name, flags | cil::type_flags::kAbstract | cil::type_flags::kSealed,
                      library_.class_type("Object"));
}

Field Builder::declare_field(const Type& owner, const std::string& name, const Type& type, uint32_t flags) {
  const cil::FieldDef& field = definition_of(owner).fields.emplace_back(
      cil::FieldDef{.name = name, .type = type.id, .flags = flags | cil::access::kPublic});
  return {.owner = field.is_static() ? nullptr : &owner,
          .type = &type,
          .id = module_.intern(cil::FieldRef{owner.id, name, type.id})};
}

cil::MethodRefId Builder::method_ref(const Type& owner, std::string name, cil::Signature signature) {
  return module_.intern(cil::MethodRef{owner.id, std::move(name), module_.intern(std::move(signature))});
}

cil::MethodRefId Builder::define_method(const Type& owner, std::string name, cil::Signature signature,
                                        uint32_t flags, uint32_t implementation, Emitter* code) {
  flags |= cil::access::kPublic | cil::method_flags::kHideBySig;
  if (!signature.has_this) flags |= cil::method_flags::kStatic;
  if (name.starts_with('.'))
    flags |= cil::method_flags::kSpecialName | cil::method_flags::kRuntimeSpecialName;
  const cil::MethodRefId id = method_ref(owner, name, std::move(signature));

  std::vector<cil::MethodDef>& methods = definition_of(owner).methods;
  cil::MethodDef& method = methods.emplace_back();
  method.name = std::move(name);
  method.signature = module_[id].signature;
  method.flags = flags;
  method.implementation = implementation;
  if (code == nullptr) return id;

  EmittedBody emitted = code->finish();
  method.body = std::move(emitted.body);
  program_.subject_instructions += emitted.subject_instructions;
  for (const CodeRange& range : emitted.subject) {
    program_.subject.push_back(
        {owner.definition, static_cast<uint32_t>(methods.size() - 1), range.begin, range.end});
  }
  return id;
}

}  // namespace cilfuzz::generator
