#include "fuzzers/generator/reflection.hpp"

namespace cilfuzz::generator {
namespace {

void type_from_handle(Method& m) {
  World& world = m.world;
  const cil::TypeId type = world.core_type("Type");
  world.call(m.code,
             world.method_ref(type, "GetTypeFromHandle", {type, {world.core_struct("RuntimeTypeHandle")}}));
}

}  // namespace

void type_object(Method& m, const Type& type) {
  m.code.emit({Opcode::Ldtoken, type.id});
  type_from_handle(m);
}

void type_of_instance(Method& m) {
  World& world = m.world;
  world.call(m.code,
             world.method_ref(world.core_type("Object"), "GetType", {world.core_type("Type"), {}, true}),
             Opcode::Callvirt);
}

void type_of_referent(Method& m, VariableId reference) {
  m.load(reference);
  m.code.emit(Opcode::Refanytype);
  type_from_handle(m);
}

const Type& typed_reference(World& world) { return world.opaque(cil::builtin(TypeKind::TypedRef)); }

}  // namespace cilfuzz::generator
