#include "reference-runtime/formats/ilasm/read/fix_ups.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

#include "reference-runtime/formats/ilasm/read/type_names.hpp"

namespace cilfuzz::formats::ilasm {
namespace {

namespace method_flags = cil::method_flags;
namespace type_flags = cil::type_flags;

bool is_called(const cil::Module& module, cil::TypeNameId id, std::string_view name) {
  return !module[id].enclosing && module[id].name == name;
}

/// A core library written in ILAsm derives its types from its own System.Object.
cil::TypeId core_class(cil::Module& module, const char* name) {
  const std::optional<cil::TypeNameId> local = module.find({.name = name});
  if (local && module.find_type(*local) != nullptr) return module.class_type(*local);
  return module.class_type(module.intern(cil::TypeName{.assembly = core_assembly_of(module), .name = name}));
}

void add_base_classes(cil::Module& module, const std::vector<ClassWord>& words) {
  constexpr std::array kNames{"System.Object", "System.ValueType", "System.Enum"};
  std::array<std::optional<cil::TypeId>, kNames.size()> bases;
  for (size_t i = 1; i < module.types.size(); ++i) {
    cil::TypeDef& type = module.types[i];
    if (type.base || type.is_interface() || is_called(module, type.name, "System.Object")) continue;
    const size_t word = i < words.size() ? cil::index_of(words[i]) : 0;
    if (!bases[word]) bases[word] = core_class(module, kNames[word]);
    type.base = bases[word];
  }
}

bool is_value_type(const cil::Module& module, const cil::TypeDef& type) {
  if (!type.base || module[*type.base].kind != cil::TypeKind::Class) return false;
  const cil::TypeNameId base = module[*type.base].name;
  return is_called(module, base, "System.Enum") ||
         (is_called(module, base, "System.ValueType") && !is_called(module, type.name, "System.Enum"));
}

uint32_t fitting_visibility(uint32_t visibility, bool is_nested) {
  if (is_nested == (visibility > type_flags::kPublic)) return visibility;
  if (is_nested)
    return visibility == type_flags::kPublic ? type_flags::kNestedPublic : type_flags::kNestedPrivate;
  return visibility == type_flags::kNestedPublic ? type_flags::kPublic : type_flags::kNotPublic;
}

/// II.22.26 and II.22.37
template <class Definition>
bool has_security(const cil::Module& module, const Definition& definition) {
  const auto suppresses = [&](const cil::CustomAttribute& attribute) {
    const cil::Type& owner = module[module[attribute.constructor].owner];
    return is_called(module, owner.name, "System.Security.SuppressUnmanagedCodeSecurityAttribute");
  };
  return !definition.security.empty() ||
         std::any_of(definition.attributes.begin(), definition.attributes.end(), suppresses);
}

void fix_up_flags(const cil::Module& module, cil::TypeDef& type) {
  const uint32_t visibility = type.flags & type_flags::kVisibilityMask;
  type.flags ^= visibility ^ fitting_visibility(visibility, module[type.name].enclosing.has_value());
  if (type.is_interface()) type.flags |= type_flags::kAbstract;
  if (is_value_type(module, type)) type.flags |= type_flags::kSealed;
  if (has_security(module, type)) type.flags |= type_flags::kHasSecurity;
  for (cil::MethodDef& method : type.methods) {
    if (has_security(module, method)) method.flags |= method_flags::kHasSecurity;
  }
}

void declare_assemblies(cil::Module& module) {
  std::unordered_set<std::string> declared{""};
  for (const cil::AssemblyName& reference : module.assembly_references) declared.insert(reference.name);
  for (uint32_t i = 0; i < module.type_name_count(); ++i) {
    const std::string& name = module[cil::TypeNameId{i}].assembly;
    if (!declared.insert(name).second) continue;
    module.assembly_references.push_back(name == "mscorlib" ? cil::mscorlib_reference()
                                                            : cil::AssemblyName{.name = name});
  }
}

void declare_native_libraries(cil::Module& module) {
  std::unordered_set<std::string> declared(module.module_references.begin(), module.module_references.end());
  for (const cil::TypeDef& type : module.types) {
    for (const cil::MethodDef& method : type.methods) {
      if (method.pinvoke && declared.insert(method.pinvoke->library).second) {
        module.module_references.push_back(method.pinvoke->library);
      }
    }
  }
}

}  // namespace

void fix_up_method_header(cil::MethodDef& method, cil::Signature& signature, bool is_global) {
  if (is_global) method.flags = (method.flags | method_flags::kStatic) & ~method_flags::kAbstract;
  if (method.name == ".ctor" || method.name == ".cctor") {
    method.flags |= method_flags::kSpecialName | method_flags::kRuntimeSpecialName;
  }
  signature.has_this = !method.is_static();
  signature.explicit_this &= signature.has_this;
  if (method.pinvoke && method.pinvoke->entry_point.empty()) method.pinvoke->entry_point = method.name;
}

void fix_up_field(cil::FieldDef& field, bool is_global) {
  if (is_global) field.flags |= cil::field_flags::kStatic;
  if (field.name == "value__")
    field.flags |= cil::field_flags::kSpecialName | cil::field_flags::kRuntimeSpecialName;
}

bool needs_body(const cil::MethodDef& method, const cil::TypeDef& owner) {
  constexpr uint32_t kImplementedElsewhere = cil::impl_flags::kCodeTypeMask | cil::impl_flags::kUnmanaged |
                                             cil::impl_flags::kInternalCall | cil::impl_flags::kForwardRef;
  return (method.flags & (method_flags::kAbstract | method_flags::kPInvoke)) == 0 &&
         (method.implementation & kImplementedElsewhere) == 0 && (owner.flags & type_flags::kImport) == 0 &&
         (!owner.is_interface() || method.is_static());
}

void fix_up_module(cil::Module& module, const std::vector<ClassWord>& words) {
  add_base_classes(module, words);
  for (cil::TypeDef& type : module.types) fix_up_flags(module, type);
  declare_assemblies(module);
  declare_native_libraries(module);
}

}  // namespace cilfuzz::formats::ilasm
