#include "reference-runtime/formats/ilasm/print/references.hpp"

#include <fmt/core.h>

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/formats/ilasm/print/blobs.hpp"
#include "reference-runtime/formats/ilasm/print/spelling.hpp"

namespace cilfuzz::formats::ilasm {
namespace {

using cil::TypeKind;

std::string spell_dimension(const cil::ArrayShape& shape, size_t dimension) {
  const bool has_low = dimension < shape.lower_bounds.size();
  const bool has_size = dimension < shape.sizes.size();
  if (!has_low && !has_size) return shape.rank == 1 ? "..." : "";
  const int64_t low = has_low ? shape.lower_bounds[dimension] : 0;
  const int64_t size = has_size ? shape.sizes[dimension] : 0;
  if (size == 0) return fmt::format("{}...", low);
  return low == 0 ? std::to_string(size) : fmt::format("{}...{}", low, low + size - 1);
}

std::string spell_shape(const cil::ArrayShape& shape) {
  std::string text = "[";
  for (size_t i = 0; i < shape.rank; ++i) text += (i == 0 ? "" : ",") + spell_dimension(shape, i);
  return text + "]";
}

}  // namespace

std::string References::spell_arguments(const std::vector<cil::TypeId>& arguments) {
  return "<" + spell_list(arguments, [&](cil::TypeId type) { return spell_type(type); }) + ">";
}

std::string References::spell_owner(cil::TypeId owner) {
  return owner == cil::Module::global_type() ? "" : spell_token(owner) + "::";
}

std::string References::spell_generic_parameter(const cil::GenericParameter& parameter) {
  std::string text = spell_flags(kGenericFlags, parameter.flags);
  if (!parameter.constraints.empty()) {
    text +=
        "(" + spell_list(parameter.constraints, [&](cil::TypeId type) { return spell_token(type); }) + ") ";
  }
  return text + spell_identifier(parameter.name);
}

std::string References::spell_class_name(cil::TypeNameId id) const {
  const cil::TypeName& name = module_[id];
  if (name.enclosing) return spell_class_name(*name.enclosing) + "/" + spell_name(name.name);
  return name.assembly.empty() ? spell_name(name.name)
                               : "[" + spell_name(name.assembly) + "]" + spell_name(name.name);
}

std::string References::spell_type(cil::TypeId id) {
  const cil::Type& type = module_[id];
  const auto element = [&] { return spell_type(type.element); };
  switch (type.kind) {
    case TypeKind::Class: return "class " + spell_class_name(type.name);
    case TypeKind::ValueType:
      value_types_.insert(type.name);
      return "valuetype " + spell_class_name(type.name);
    case TypeKind::Pointer: return element() + "*";
    case TypeKind::ByRef: return element() + "&";
    case TypeKind::Vector: return element() + "[]";
    case TypeKind::Array: return element() + spell_shape(type.shape);
    case TypeKind::GenericInstance: return element() + spell_arguments(type.arguments);
    case TypeKind::TypeParameter: return "!" + std::to_string(type.number);
    case TypeKind::MethodParameter: return "!!" + std::to_string(type.number);
    case TypeKind::FunctionPointer: {
      const cil::Signature& signature = module_[type.signature];
      return fmt::format("method {}{} *{}", spell_calling_convention(signature), spell_type(signature.result),
                         spell_parameters(signature));
    }
    case TypeKind::RequiredModifier: return element() + " modreq(" + spell_bare(type.modifier) + ")";
    case TypeKind::OptionalModifier: return element() + " modopt(" + spell_bare(type.modifier) + ")";
    case TypeKind::Pinned: return element() + " pinned";
    default: return std::string(cil::builtin_keyword(type.kind));
  }
}

std::string References::spell_token(cil::TypeId id) {
  const cil::Type& type = module_[id];
  std::string text = spell_bare(id);
  const bool is_external_name = text.starts_with('[');
  if (!is_external_name) return text;
  if (value_types_.contains(type.name)) return "valuetype " + text;
  bare_tokens_.insert(type.name);
  return text;
}

bool References::left_a_value_type_bare() const {
  const auto is_value_type = [&](cil::TypeNameId name) { return value_types_.contains(name); };
  return std::any_of(bare_tokens_.begin(), bare_tokens_.end(), is_value_type);
}

std::string References::spell_bare(cil::TypeId id) {
  const cil::Type& type = module_[id];
  const bool is_named = type.kind == TypeKind::Class || type.kind == TypeKind::ValueType;
  return is_named ? spell_class_name(type.name) : spell_type(id);
}

std::string spell_calling_convention(const cil::Signature& signature) {
  std::string text = signature.has_this ? "instance " : "";
  if (signature.explicit_this) text += "explicit ";
  if (signature.convention == cil::CallingConvention::Default) return text;
  return text.append(phrase_for(kCallingConventions, static_cast<uint32_t>(signature.convention))) + " ";
}

std::string References::spell_parameters(const cil::Signature& signature,
                                         const std::vector<cil::ParameterDef>& definitions) {
  std::string text = "(";
  for (size_t i = 0; i < signature.parameters.size(); ++i) {
    if (i != 0) text += ", ";
    if (signature.sentinel == i) text += "..., ";
    if (i >= definitions.size()) {
      text += spell_type(signature.parameters[i]);
      continue;
    }
    const cil::ParameterDef& parameter = definitions[i];
    text += spell_flags(kParameterFlags, parameter.flags) + spell_type(signature.parameters[i]) + " ";
    text += spell_marshal(parameter.marshal);
    if (parameter.name.empty()) {
      text.pop_back();
    } else {
      text += spell_identifier(parameter.name);
    }
  }
  return text + ")";
}

std::string References::spell_generic_parameters(const std::vector<cil::GenericParameter>& parameters) {
  if (parameters.empty()) return "";
  return "<" +
         spell_list(parameters, [&](const auto& parameter) { return spell_generic_parameter(parameter); }) +
         ">";
}

std::string spell_method_name(std::string_view name) {
  return name == ".ctor" || name == ".cctor" ? std::string(name) : spell_name(name);
}

std::string References::spell_call_site(cil::SignatureId id) {
  const cil::Signature& signature = module_[id];
  return spell_calling_convention(signature) + spell_type(signature.result) + spell_parameters(signature);
}

std::string References::spell_method(cil::MethodRefId id) {
  const cil::MethodRef& method = module_[id];
  const cil::Signature& signature = module_[method.signature];
  std::string text = spell_calling_convention(signature) + spell_type(signature.result) + " " +
                     spell_owner(method.owner) + spell_method_name(method.name);
  if (!method.type_arguments.empty()) {
    text += spell_arguments(method.type_arguments);
  } else if (signature.generic_arity != 0) {
    text += fmt::format("<[{}]>", signature.generic_arity);
  }
  return text + spell_parameters(signature);
}

std::string References::spell_field(cil::FieldRefId id) {
  const cil::FieldRef& field = module_[id];
  return spell_type(field.type) + " " + spell_owner(field.owner) + spell_identifier(field.name);
}

}  // namespace cilfuzz::formats::ilasm
