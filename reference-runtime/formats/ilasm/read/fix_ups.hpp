// What Microsoft's ilasm adds or corrects without being asked. Programs written for it rely on all of this.
#pragma once

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::formats::ilasm {

/// The word in a `.class` header, if any, that implies a base class.
enum class ClassWord : uint8_t { None, Value, Enum };

void fix_up_method_header(cil::MethodDef& method, cil::Signature& signature, bool is_global);
void fix_up_field(cil::FieldDef& field, bool is_global);

/// Whether a method that is written with no instructions is given a `ret`.
bool needs_body(const cil::MethodDef& method, const cil::TypeDef& owner);

/// What needs the whole file: base classes, flags of types, and undeclared references. `words` is parallel
/// to the module's types, but may be shorter.
void fix_up_module(cil::Module& module, const std::vector<ClassWord>& words);

}  // namespace cilfuzz::formats::ilasm
