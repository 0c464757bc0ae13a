// Marshalling and security blobs, in words wherever words can say the same, and otherwise in hexadecimal.
#pragma once

#include <string>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::formats::ilasm {

/// "marshal(lpstr) ", or nothing (ECMA-335 II.23.4).
std::string spell_marshal(const cil::Bytes& blob);

/// A whole `.permissionset` or `.permission` (II.22.11).
std::string spell_security(const cil::Module& module, const cil::SecurityDeclaration& declaration);

}  // namespace cilfuzz::formats::ilasm
