#include "reference-runtime/corlib/corlib.hpp"

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/corlib/static_members.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"

namespace cilfuzz::corlib {
namespace {

/// mcs refuses `T*` for a type parameter, so the library declares such a parameter as `[Pointer] ref T`.
void declare_generic_pointers(cil::Module& module) {
  const auto is_marked = [&](const cil::ParameterDef& parameter) {
    return !parameter.attributes.empty() &&
           cil::describe(module, module[parameter.attributes.front().constructor].owner) ==
               "System.Runtime.Intrinsics.PointerAttribute";
  };
  for (cil::TypeDef& type : module.types) {
    for (cil::MethodDef& method : type.methods) {
      for (size_t index = 0; index < method.parameters.size(); ++index) {
        if (!is_marked(method.parameters[index])) continue;
        cil::Signature signature = module[method.signature];
        signature.parameters[index] = module.pointer_to(module[signature.parameters[index]].element);
        method.signature = module.intern(std::move(signature));
      }
    }
  }
}

cil::Module load() {
  cil::Module module = formats::read_assembly(assembly_bytes(), "mscorlib.dll");
  declare_static_virtuals(module);
  drop_overload_suffixes(module);
  declare_generic_pointers(module);
  return module;
}

}  // namespace

const cil::Module& core_library() {
  // Never destroyed, since that would take a short run a tenth of its time.
  static const cil::Module* const module = new cil::Module(load());
  return *module;
}

}  // namespace cilfuzz::corlib
