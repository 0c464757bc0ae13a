// Types, signatures and references to members, as text.
#pragma once

#include <string>
#include <unordered_set>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::formats::ilasm {

/// A token needs no `class` or `valuetype`. But Mono's ilasm takes a type of another assembly for a class
/// everywhere if it first meets it bare, so a token says `valuetype` once any signature has.
class References {
 public:
  explicit References(const cil::Module& module) : module_(module) {}

  const cil::Module& module() const { return module_; }

  /// A type as it stands in a signature.
  std::string spell_type(cil::TypeId id);
  /// A type where metadata holds a token.
  std::string spell_token(cil::TypeId id);
  /// "(int32, string)", with what `definitions` says of each parameter.
  std::string spell_parameters(const cil::Signature& signature,
                               const std::vector<cil::ParameterDef>& definitions = {});
  /// "<class (IFoo) T>", or nothing.
  std::string spell_generic_parameters(const std::vector<cil::GenericParameter>& parameters);
  std::string spell_call_site(cil::SignatureId id);
  std::string spell_method(cil::MethodRefId id);
  std::string spell_field(cil::FieldRefId id);

  /// Whether a token came before the signature that showed it to be a value type. If so, spell it all again.
  bool left_a_value_type_bare() const;

 private:
  std::string spell_class_name(cil::TypeNameId id) const;
  std::string spell_bare(cil::TypeId id);
  std::string spell_arguments(const std::vector<cil::TypeId>& arguments);
  std::string spell_owner(cil::TypeId owner);
  std::string spell_generic_parameter(const cil::GenericParameter& parameter);

  const cil::Module& module_;
  std::unordered_set<cil::TypeNameId> value_types_;
  std::unordered_set<cil::TypeNameId> bare_tokens_;
};

/// "instance vararg ", or nothing.
std::string spell_calling_convention(const cil::Signature& signature);
std::string spell_method_name(std::string_view name);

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
