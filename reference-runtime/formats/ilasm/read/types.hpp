// Types and signatures (ECMA-335 II.7, II.9, II.15.3), and references to members.
#pragma once

#include "reference-runtime/formats/ilasm/read/context.hpp"

namespace cilfuzz::formats::ilasm {

/// `[assembly]Name.Space.Outer/Inner`
cil::TypeNameId read_class_name(Context& context);

/// A type as it stands in a signature.
cil::TypeId read_type(Context& context);

/// A type where metadata holds a token, so that a bare class name will do. As a token does not record
/// `valuetype`, a named type always comes back as a Class.
cil::TypeId read_type_token(Context& context);

/// `instance`, `explicit` and the convention, in a signature that has nothing else yet.
cil::Signature read_calling_convention(Cursor& in);

/// `[in]`, `[out]` and `[opt]`
uint32_t read_parameter_flags(Cursor& in);

/// A list in parentheses. Names, flags and marshalling go to `definitions`, if it is given.
void read_parameters(Context& context, cil::Signature& signature,
                     std::vector<cil::ParameterDef>* definitions = nullptr);

/// The operand of `calli`.
cil::SignatureId read_call_site(Context& context);

/// `<...>`, if it is there. It replaces `names`.
std::vector<cil::GenericParameter> accept_generic_parameters(Context& context, GenericNames& names);

struct MethodRefDefaults {
  cil::TypeId owner = cil::Module::global_type();
  bool has_this = false;
};
cil::MethodRefId read_method_ref(Context& context, MethodRefDefaults defaults = {});
cil::FieldRefId read_field_ref(Context& context);

/// `method ...`, `field ...`, a type, or a `.typedef` for one of them.
Alias read_member_or_type(Context& context);

}  // namespace cilfuzz::formats::ilasm
