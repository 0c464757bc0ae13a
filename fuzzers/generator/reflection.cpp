#include "fuzzers/generator/reflection.hpp"

namespace cilfuzz::generator {
namespace {

void type_from_handle(Method& m) {
  const cil::TypeId type = m.library.class_type("Type");
  m.call(m.library.method(type, "GetTypeFromHandle", {type, {m.library.value_type("RuntimeTypeHandle")}}));
}

}  // namespace

void type_object(Method& m, const Type& type) {
  m.code.emit({Opcode::Ldtoken, type.id});
  type_from_handle(m);
}

void type_of_instance(Method& m) {
  m.call(
      m.library.method(m.library.class_type("Object"), "GetType", {m.library.class_type("Type"), {}, true}),
      Opcode::Callvirt);
}

void type_of_referent(Method& m, VariableId reference) {
  m.load(reference);
  m.code.emit(Opcode::Refanytype);
  type_from_handle(m);
}

const Type& typed_reference(TypeTable& types) { return types.opaque(cil::builtin(TypeKind::TypedRef)); }

}  // namespace cilfuzz::generator
