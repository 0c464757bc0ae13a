// References to the types and methods that the runtime provides.
#pragma once

#include <string>
#include <string_view>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::generator {

/// Does nothing if it does already.
void refer_to_assembly(cil::Module& module, const std::string& name);

class Library {
 public:
  /// Has the module refer to the core library.
  explicit Library(cil::Module& module);

  // These take a name in the namespace System.
  cil::TypeId class_type(std::string_view name) { return module_.class_type(name_of(name)); }
  cil::TypeId value_type(std::string_view name) { return module_.value_type(name_of(name)); }

  cil::MethodRefId method(cil::TypeId owner, std::string name, cil::Signature signature);
  cil::MethodRefId object_constructor();

 private:
  cil::TypeNameId name_of(std::string_view name);

  cil::Module& module_;
};

}  // namespace cilfuzz::generator
