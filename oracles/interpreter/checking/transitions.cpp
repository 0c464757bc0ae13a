#include "oracles/interpreter/checking/transitions.hpp"

#include <algorithm>

#include "oracles/interpreter/instructions/families.hpp"
#include "reference-runtime/cil/attributes.hpp"

namespace cilfuzz::interpreter {
namespace {

using cil::Abi;
using cil::TypeKind;

Abi abi_of(const vm::Method& method) {
  return method.definition != nullptr ? abi_of(method.owner->image->module, *method.definition)
                                      : Abi::Managed;
}

/// Unmanaged code holds it as managed code does. The structs of the library each have rules of their own.
bool is_blittable(const vm::Class& type) {
  if (type.is_enum) return is_blittable(*type.underlying);
  if (type.storage != Storage::Struct) {
    return !type.is_reference() && type.storage != Storage::ByRef && type.kind != TypeKind::Bool &&
           type.kind != TypeKind::Char;
  }
  const auto fits = [](const vm::Field& field) { return field.is_static() || is_blittable(*field.type); };
  return !type.image->is_core && type.type_arguments.empty() &&
         (type.flags() & cil::type_flags::kLayoutMask) != cil::type_flags::kAutoLayout &&
         std::ranges::all_of(type.fields, fits);
}

bool suits_unmanaged_callers(const vm::Method& method, const vm::Signature& signature) {
  return method.is_static() && method.type_arguments.empty() && method.owner->type_arguments.empty() &&
         (method.definition->implementation & cil::impl_flags::kSynchronized) == 0 &&
         is_blittable(*signature.result) &&
         std::ranges::all_of(signature.parameters, [](const vm::Class* it) { return is_blittable(*it); });
}

Step* refuse(Machine& machine, Step& step) {
  machine.checker().violate(Rule::UnmanagedCall, step, step.message);
}

/// The step's size is the Abi of the call site. Its signature has been found to match the target's.
Step* check_target(Machine& machine, Step& step) {
  vm::Method& callee = machine.vm().records().method_at(machine.get<GuestAddress>(step.a));
  const auto site = static_cast<Abi>(step.size);
  if (site != abi_of(callee))
    machine.checker().violate(Rule::UnmanagedCall, step,
                              describe(callee) + " has another calling convention");
  if (site != Abi::Managed &&
      !(suits_unmanaged_callers(callee, machine.vm().metadata().sized_signature(callee)) &&
        suits_unmanaged_callers(callee, step.operand->signature())))
    machine.checker().violate(Rule::UnmanagedCall, step,
                              describe(callee) + " does not suit unmanaged callers");
  return step.next();
}

Abi abi_of_site(Decoder& decoder) {
  if (!decoder.code().is_program) return Abi::Managed;
  const cil::Module& module = decoder.code().method->owner->image->module;
  return abi_of(module, module[decoder.instruction().signature()]);
}

}  // namespace

bool has_unmanaged_callers(const vm::Method& method) { return abi_of(method) != Abi::Managed; }

void emit_transition_check(Decoder& decoder) {
  if (decoder.operation() == Operation::Calli) {
    Step& step = decoder.emit(check_target, decoder.peek().slot);
    step.size = static_cast<uint32_t>(abi_of_site(decoder));
    step.operand = &decoder.operand();
  } else if (has_unmanaged_callers(decoder.operand().method())) {
    decoder.emit(refuse).message = "managed code called a method that is for unmanaged callers";
  } else if (decoder.operation() == Operation::Jmp && has_unmanaged_callers(*decoder.code().method)) {
    decoder.emit(refuse).message = "jmp left a method that is for unmanaged callers";
  }
}

}  // namespace cilfuzz::interpreter
