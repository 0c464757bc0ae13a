// Marshalling descriptors (ECMA-335 II.7.4), read into the blobs of II.23.4.
#pragma once

#include "reference-runtime/cil/definitions.hpp"
#include "reference-runtime/formats/ilasm/read/cursor.hpp"

namespace cilfuzz::formats::ilasm {

/// `marshal(...)`, or an empty blob if it is not there.
cil::Bytes accept_marshal(Cursor& in);

}  // namespace cilfuzz::formats::ilasm
