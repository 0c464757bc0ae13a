#include "reference-runtime/vm/methods/generic_context.hpp"

#include "reference-runtime/cil/code_shape.hpp"
#include "reference-runtime/vm/classes/dispatch.hpp"
#include "reference-runtime/vm/methods/operands.hpp"

namespace cilfuzz::vm {
namespace {

Class& constrained_type(MetadataCache& metadata, Method& method, uint32_t call) {
  const cil::MethodBody& il = method.definition->body.value();
  const auto prefix = cil::find_prefix(il, call, cil::Operation::Constrained) - il.code.data();
  return load_member_operand(metadata, method, static_cast<uint32_t>(prefix)).type();
}

}  // namespace

ContextValue inflate(MetadataCache& metadata, Method& method, ContextEntry entry) {
  const Operand operand = load_member_operand(metadata, method, entry.at);
  switch (entry.kind) {
    case ContextEntry::Kind::Class: return &operand.type();
    case ContextEntry::Kind::Vector: return &metadata.vector_of(operand.type());
    case ContextEntry::Kind::FieldOwner: return operand.field().owner;
    case ContextEntry::Kind::Field: return &operand.field();
    case ContextEntry::Kind::Method: return &operand.method();
    case ContextEntry::Kind::ConstrainedMethod:
      return &find_implementation(metadata, constrained_type(metadata, method, entry.at), operand.method());
  }
  fail_invariant("every kind of context entry can be inflated");
}

}  // namespace cilfuzz::vm
