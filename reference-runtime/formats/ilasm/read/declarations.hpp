// The declarations of a file (ECMA-335 II.5.10). Each `read` function starts just after its directive.
#pragma once

#include "reference-runtime/formats/ilasm/read/context.hpp"

namespace cilfuzz::formats::ilasm {

/// A whole file, into the context's module.
void read_declarations(Context& context);

/// `.method` (II.15.4), added to the context's type.
void read_method(Context& context);

/// `.override` at the level of a class (II.10.3.2).
void read_class_override(Context& context);

/// Takes a declaration about the assembly, the module or the image (II.6), if one is next.
bool accept_manifest_declaration(Context& context);

/// Takes a declaration that can stand in a file, a class or a method alike, if one is next.
bool accept_common_declaration(Context& context);

}  // namespace cilfuzz::formats::ilasm
