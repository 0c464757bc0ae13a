// A method's locals, instructions and exception clauses, as text.
#pragma once

#include "reference-runtime/formats/ilasm/print/lines.hpp"
#include "reference-runtime/formats/ilasm/print/references.hpp"

namespace cilfuzz::formats::ilasm {

/// `body` is that of `method`, whose parameters lend their names to its instructions.
void print_code(References& references, const cil::MethodDef& method, const cil::MethodBody& body,
                Lines& out);

}  // namespace cilfuzz::formats::ilasm
