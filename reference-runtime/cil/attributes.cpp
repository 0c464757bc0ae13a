#include "reference-runtime/cil/attributes.hpp"

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::cil {

const CustomAttribute* find_attribute(const Module& module, const CustomAttributes& attributes,
                                      std::string_view class_name) {
  return find_first(attributes, [&](const CustomAttribute& it) {
    return describe(module, module[it.constructor].owner) == class_name;
  });
}

Abi abi_of(const Module& module, const MethodDef& method) {
  const CustomAttribute* attribute = find_attribute(module, method.attributes, kUnmanagedCallersOnly);
  if (attribute == nullptr) return Abi::Managed;
  // The value holds a type as its name (II.23.3).
  const std::string value(attribute->value.begin(), attribute->value.end());
  return value.find(kSwiftConvention) == std::string::npos ? Abi::C : Abi::Swift;
}

Abi abi_of(const Module& module, const Signature& call_site) {
  if (call_site.convention == CallingConvention::Default || call_site.convention == CallingConvention::VarArg)
    return Abi::Managed;
  for (const Type* type = &module[call_site.result]; type->kind == TypeKind::OptionalModifier;
       type = &module[type->element]) {
    if (describe(module, type->modifier) == kSwiftConvention) return Abi::Swift;
  }
  return Abi::C;
}

}  // namespace cilfuzz::cil
