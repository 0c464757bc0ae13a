// Gives a module an entry point of our own making.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::verdict {

/// The program, changed to run a static method without parameters and print its result. `name` is
/// "Type::Name". Throws BadInput if there is no such method.
cil::Module entering_at(cil::Module program, std::string_view name);

/// `holder` is a type of the module. The code needs no `ret`.
void add_entry_point(cil::Module& module, cil::TypeDef& holder, const std::string& name,
                     std::vector<cil::Instruction> code);

/// Does nothing if the module refers to an assembly of that name already.
void refer_to(cil::Module& module, const cil::AssemblyName& assembly);
cil::TypeId mscorlib_class(cil::Module& module, std::string name);
/// Console.WriteLine
cil::MethodRefId write_line(cil::Module& module, cil::TypeKind parameter);

}  // namespace cilfuzz::verdict
