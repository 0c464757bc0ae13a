#include "fuzzers/generator/context/library.hpp"

#include <utility>

#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::generator {

void refer_to_assembly(cil::Module& module, const std::string& name) {
  const auto is_it = [&](const cil::AssemblyName& reference) { return reference.name == name; };
  if (find_first(module.assembly_references, is_it) != nullptr) return;
  // Mono finds the assemblies of .NET Framework by their version and key, and .NET minds neither.
  module.assembly_references.push_back(cil::mscorlib_reference());
  module.assembly_references.back().name = name;
}

Library::Library(cil::Module& module) : module_(module) {
  module.assembly_references.push_back(cil::mscorlib_reference());
}

cil::TypeNameId Library::name_of(std::string_view name) {
  return module_.intern(cil::TypeName{.assembly = "mscorlib", .name = "System." + std::string(name)});
}

cil::MethodRefId Library::method(cil::TypeId owner, std::string name, cil::Signature signature) {
  return module_.intern(cil::MethodRef{owner, std::move(name), module_.intern(std::move(signature))});
}

cil::MethodRefId Library::object_constructor() {
  return method(class_type("Object"), ".ctor",
                {.result = cil::builtin(cil::TypeKind::Void), .has_this = true});
}

}  // namespace cilfuzz::generator
