// A method's locals, instructions and exception clauses, as text.
#pragma once

#include "reference-runtime/cil/module.hpp"
#include "reference-runtime/formats/ilasm/print/lines.hpp"

namespace cilfuzz::formats::ilasm {

/// `body` is that of `method`, whose parameters lend their names to its instructions.
void print_code(const cil::Module& module, const cil::MethodDef& method, const cil::MethodBody& body,
                Lines& out);

}  // namespace cilfuzz::formats::ilasm
