// Types, signatures and references to members, as text.
#pragma once

#include <string>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::formats::ilasm {

/// "[mscorlib]System.Environment/SpecialFolder"
std::string spell_class_name(const cil::Module& module, cil::TypeNameId id);
/// A type as it stands in a signature.
std::string spell_type(const cil::Module& module, cil::TypeId id);
/// A type where metadata holds a token, and so a named type needs no `class` or `valuetype`.
std::string spell_type_token(const cil::Module& module, cil::TypeId id);

/// "instance vararg ", or nothing.
std::string spell_calling_convention(const cil::Signature& signature);
/// "(int32, string)", with what `definitions` says of each parameter.
std::string spell_parameters(const cil::Module& module, const cil::Signature& signature,
                             const std::vector<cil::ParameterDef>& definitions = {});
/// "<class (IFoo) T>", or nothing.
std::string spell_generic_parameters(const cil::Module& module,
                                     const std::vector<cil::GenericParameter>& parameters);

std::string spell_method_name(std::string_view name);
std::string spell_call_site(const cil::Module& module, cil::SignatureId id);
std::string spell_method(const cil::Module& module, cil::MethodRefId id);
std::string spell_field(const cil::Module& module, cil::FieldRefId id);

/// The spellings of `items`, with commas between them.
template <class Items, class Spell>
std::string spell_list(const Items& items, Spell spell) {
  std::string text;
  const char* separator = "";
  for (const auto& item : items) {
    text += separator;
    text += spell(item);
    separator = ", ";
  }
  return text;
}

}  // namespace cilfuzz::formats::ilasm
