#include "fuzzers/generator/context/library.hpp"

#include <utility>

namespace cilfuzz::generator {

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
