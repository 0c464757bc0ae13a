#include "reference-runtime/corlib/corlib.hpp"

#include "reference-runtime/corlib/static_members.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"

namespace cilfuzz::corlib {
namespace {

cil::Module load() {
  cil::Module module = formats::read_assembly(assembly_bytes(), "mscorlib.dll");
  declare_static_virtuals(module);
  drop_overload_suffixes(module);
  return module;
}

}  // namespace

const cil::Module& core_library() {
  // Never destroyed, since that would take a short run a tenth of its time.
  static const cil::Module* const module = new cil::Module(load());
  return *module;
}

}  // namespace cilfuzz::corlib
