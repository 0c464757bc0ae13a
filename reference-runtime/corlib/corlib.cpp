#include "reference-runtime/corlib/corlib.hpp"

#include "reference-runtime/formats/assembly/assembly.hpp"

namespace cilfuzz::corlib {

const cil::Module& core_library() {
  static const cil::Module module = formats::read_assembly(assembly_bytes(), "mscorlib.dll");
  return module;
}

}  // namespace cilfuzz::corlib
