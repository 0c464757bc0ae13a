// Marshalling and security blobs, in words wherever words can say the same, and otherwise in hexadecimal.
#pragma once

#include <string>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::formats::ilasm {

/// "marshal(lpstr) ", or nothing (ECMA-335 II.23.4).
std::string spell_marshal(const cil::Bytes& blob);

/// What follows the `=` of a `.permissionset` (II.22.11).
std::string spell_permission_set(const cil::Module& module, const cil::Bytes& blob);

}  // namespace cilfuzz::formats::ilasm
