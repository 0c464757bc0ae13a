// Custom attributes (ECMA-335 II.21) and declarative security (II.20), as blobs or spelled out.
#pragma once

#include "reference-runtime/formats/ilasm/read/context.hpp"

namespace cilfuzz::formats::ilasm {

/// Adds a `.custom`, or a `.typedef` for one, to `target` if one is next.
bool accept_attribute(Context& context, cil::CustomAttributes& target);
/// Takes one that a Module has no place for, if one is next.
bool skip_attribute(Context& context);
/// Adds as many as there are.
void read_attributes(Context& context, cil::CustomAttributes& target);

/// Adds a `.permission` or `.permissionset` to `target` if one is next.
bool accept_security(Context& context, std::vector<cil::SecurityDeclaration>& target);

/// Takes a `.param type` or `.param constraint`, with the attributes that follow it, if one is next.
bool accept_generic_attributes(Context& context, std::vector<cil::GenericParameter>& parameters,
                               const GenericNames& names);

}  // namespace cilfuzz::formats::ilasm
