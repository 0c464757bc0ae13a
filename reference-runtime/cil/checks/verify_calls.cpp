// Verification of calls, returns, constructors, method pointers and delegates.
#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/cil/checks/method_typing.hpp"
#include "reference-runtime/cil/checks/verifiability.hpp"
#include "reference-runtime/cil/names.hpp"

namespace cilfuzz::cil {
namespace {

constexpr Rule kConstructorCall{"constructor-call", "III.1.8.1.4"};
constexpr Rule kDirectCall{"non-virtual-call", "III.3.19"};
constexpr Rule kValueCallvirt{"callvirt-value-type", "III.4.2"};
constexpr Rule kTailByRef{"tail-byref", "III.2.4"};
constexpr Rule kReturnedByRef{"returned-byref", "III.1.8.1.2.1"};
constexpr Rule kAbstractObject{"new-abstract", "III.4.21"};
constexpr Rule kDelegateSequence{"delegate-sequence", "III.1.8.1.5"};
constexpr Rule kDelegateConstructor{"delegate-constructor", "II.14.6"};
constexpr Rule kDelegateSignature{"delegate-signature", "II.14.6.1"};
constexpr Rule kIndirectCall{"indirect-call", "III.3.20"};

bool can_be_overridden(const Lookup<MethodDef>& found) {
  return found.member != nullptr && found.member->is_virtual() && !found.member->is_static() &&
         (found.member->flags & method_flags::kFinal) == 0 &&
         (found.declarer->definition.type->flags & type_flags::kSealed) == 0;
}

TypePtr pointer_to_method(TypeSystem& types, const ResolvedSignature& signature) {
  std::vector<TypePtr> parts{signature.result};
  parts.insert(parts.end(), signature.parameters.begin(), signature.parameters.end());
  return types.compose(TypeKind::FunctionPointer, std::move(parts),
                       static_cast<uint32_t>(signature.convention));
}

}  // namespace

void MethodVerifier::verify_call_family(const Instruction& instruction) {
  const Instruction* constrained = find_prefix(body_, at_, Operation::Constrained);
  if (constrained != nullptr && instruction.operation() != Operation::Callvirt) {
    const TypePtr type = types_.resolve(constrained->type());
    const TypePtr interface = members_.resolve(instruction.method()).owner;
    if (!relations_.is_subtype(type, interface)) report_mismatch(slots_.value_of(type), describe(interface));
  }
  switch (instruction.operation()) {
    case Operation::Calli: return verify_indirect_call(instruction);
    case Operation::Newobj: return verify_new_object(instruction.method());
    case Operation::Jmp: return report(kNeverVerifiable, "this instruction is never verifiable");
    case Operation::Ret: return verify_return();
    case Operation::Ldftn:
    case Operation::Ldvirtftn: return verify_method_pointer(instruction);
    case Operation::Arglist: return push(special_type(types_, SpecialStruct::ArgumentHandle));
    default: return verify_call(instruction);
  }
}

void MethodVerifier::verify_call(const Instruction& instruction) {
  const ResolvedSignature& signature = members_.resolve(instruction.method()).signature;
  pop_arguments(signature.without_this());
  check_method(instruction.method(), signature.has_this ? pop_this(instruction) : Slot{});
  push_result(signature.result);
}

void MethodVerifier::pop_arguments(std::span<const TypePtr> parameters) {
  for (size_t i = parameters.size(); i-- > 0;) {
    pop_into(parameters[i]);
    if (is_byref_like(parameters[i]) && has_prefix(Operation::Tail)) {
      report(kTailByRef, "a tail call is passed a managed pointer");
    }
  }
}

void MethodVerifier::push_result(TypePtr result) {
  // The callee's own verification shows that a pointer which it returns is permanent.
  if (result->kind == TypeKind::ByRef)
    return push_address(result->element(), true, has_prefix(Operation::Readonly));
  if (result->kind != TypeKind::Void) push(result);
}

/// Returns the object as the callee receives it.
Slot MethodVerifier::pop_this(const Instruction& instruction) {
  const ResolvedMethod& method = members_.resolve(instruction.method());
  const bool is_virtual_call = instruction.operation() == Operation::Callvirt;
  if (state_.stack.back().is(TypeKind::ByRef) && has_prefix(Operation::Tail)) {
    report(kTailByRef, "a tail call is passed a managed pointer");
  }
  if (const Instruction* constrained = find_prefix(body_, at_, Operation::Constrained)) {
    const TypePtr type = types_.resolve(constrained->type());
    check_copy(pop_pointer(false), type);
    const Slot boxed = type->is_value_type() ? Slot{Slot::Form::Boxed, type} : slots_.object_of(type);
    if (!relations_.is_subtype(type, method.owner)) report_mismatch(boxed, describe(method.owner));
    return boxed;
  }
  Slot instance = pop_unchecked();
  if (types_.module()[instruction.method()].name == ".ctor" && !method.owner->is_value_type()) {
    if (is_virtual_call) report(kConstructorCall, "a constructor is called with callvirt");
    check_constructor_call(instance, method.owner);
    return instance;
  }
  check_ready(instance);
  if (!is_virtual_call) {
    check_direct_call(instruction.method(), instance);
  } else if (method.owner->is_value_type()) {
    report(kValueCallvirt, "a value type's method is called with callvirt, and without constrained.");
  }
  instance.is_readonly = false;
  check_assignable(instance, method.signature.parameters.front());
  return instance;
}

void MethodVerifier::check_constructor_call(const Slot& instance, TypePtr owner) {
  // A missing type may be a struct, whose constructor initialises any location.
  if (instance.is_unknown() || (owner->is_missing() && instance.is(TypeKind::ByRef))) return;
  if (!instance.is_this || state_.this_state != ThisState::Unready) {
    report(kConstructorCall, "a constructor is called on an object that may be constructed already");
  } else if (owner != own_type_ && owner != types_.base_of(own_type_)) {
    report(kConstructorCall, fmt::format("{} is neither this class nor its direct base", describe(owner)));
  }
  if (instance.is_this) state_.this_state = ThisState::Ready;
}

/// Only a subclass may bypass an override, and only on its own `this`.
void MethodVerifier::check_direct_call(MethodRefId method, const Slot& instance) {
  const Lookup<MethodDef>& found = members_.find(method);
  if (found.member != nullptr && found.member->is_abstract())
    return report(kDirectCall, "the method is abstract");
  if (instance.form != Slot::Form::Plain || !instance.is_object() || !can_be_overridden(found)) return;
  if (!instance.is_this || !this_is_constant_) {
    report(kDirectCall, "a virtual method is bound directly on an object other than `this`");
  }
}

void MethodVerifier::check_method(MethodRefId method, const Slot& instance) {
  const ResolvedMethod& resolved = members_.resolve(method);
  check_type(resolved.owner);
  for (const TypePtr argument : resolved.type_arguments) check_type(argument);
  const Lookup<MethodDef>& found = members_.find(method);
  if (found.member == nullptr) return;
  const Definition& declarer = found.declarer->definition;
  if (!access_.can_use(declarer, found.member->flags, instance.is_object() ? instance.type : nullptr)) {
    report(kAccess, fmt::format("the method {} is not accessible", describe(types_.module(), method)));
  }
  const GenericArguments arguments{arguments_of(found.declarer).of_type, resolved.type_arguments};
  if (const TypePtr unfit = relations_.find_unfit_argument(*declarer.module, found.member->generic_parameters,
                                                           resolved.type_arguments, arguments)) {
    report(kConstraint, fmt::format("in {}, the argument {} breaks a constraint",
                                    describe(types_.module(), method), describe(unfit)));
  }
}

void MethodVerifier::verify_indirect_call(const Instruction& instruction) {
  ResolvedSignature site = members_.resolve(types_.module(), instruction.signature(), nullptr);
  const Slot pointer = pop();
  // The call site does not say what `this` is, but the pointer's type does.
  if (site.has_this && pointer.is(TypeKind::FunctionPointer) && pointer.type->parts.size() > 1) {
    site.parameters.front() = pointer.type->parts[1];
  }
  const TypePtr wanted = pointer_to_method(types_, site);
  if (!slots_.is_assignable(pointer, wanted)) {
    report(kIndirectCall, fmt::format("found {} in place of {}", describe(pointer), describe(wanted)));
  }
  pop_arguments(site.parameters);
  push_result(site.result);
}

void MethodVerifier::verify_method_pointer(const Instruction& instruction) {
  const ResolvedMethod& method = members_.resolve(instruction.method());
  const bool is_virtual = instruction.operation() == Operation::Ldvirtftn;
  if (types_.module()[instruction.method()].name == ".ctor") {
    report(kConstructorCall, "the address of a constructor is taken");
  }
  const Slot instance = is_virtual ? pop() : Slot{};
  if (instance.is_object() ? instance.type != nullptr && !relations_.is_subtype(instance.type, method.owner)
                           : !instance.is_unknown()) {
    report_mismatch(instance, describe(method.owner));
  }
  check_method(instruction.method(), instance);
  // Which `this` an override takes is not known, so such a pointer is good for a delegate but not for
  // `calli`.
  if (can_be_overridden(members_.find(instruction.method()))) return push(TypeKind::I);
  push(pointer_to_method(types_, method.signature));
}

void MethodVerifier::verify_new_object(MethodRefId constructor) {
  const ResolvedMethod& method = members_.resolve(constructor);
  const TypePtr type = method.owner;
  const TypePtr base = types_.base_of(type);
  if (types_.module()[constructor].name != ".ctor")
    report(kConstructorCall, "the method is not a constructor");
  if (type->definition && (type->definition.type->flags & type_flags::kAbstract) != 0) {
    report(kAbstractObject, fmt::format("{} is abstract", describe(type)));
  }
  if (base != nullptr && types_.is_core_type(base, "System.MulticastDelegate") &&
      method.signature.without_this().size() == 2) {
    const auto parameters = method.signature.without_this();
    if (parameters[0] != types_.builtin(TypeKind::Object) ||
        (parameters[1] != types_.builtin(TypeKind::I) && parameters[1] != types_.builtin(TypeKind::U)))
      report(kDelegateConstructor, "a delegate's constructor must take an object and a native int");
    verify_new_delegate(type);
  } else {
    pop_arguments(method.signature.without_this());
  }
  check_method(constructor, slots_.value_of(type));
  push(type);
}

/// Steps `at` back to the previous instruction. Null if there is none, or control can arrive in between.
const Instruction* MethodVerifier::preceding(uint32_t& at) const {
  while (at > 0 && !is_join_[at]) {
    if (!body_.code[--at].is_label()) return &body_.code[at];
  }
  return nullptr;
}

void MethodVerifier::verify_new_delegate(TypePtr delegate) {
  pop();
  const Slot target = pop_object();
  uint32_t at = at_;
  const Instruction* load = preceding(at);
  const Instruction* copy = preceding(at);
  const bool is_direct = load != nullptr && load->opcode() == Opcode::Ldftn;
  const bool is_virtual = load != nullptr && load->opcode() == Opcode::Ldvirtftn && copy != nullptr &&
                          copy->opcode() == Opcode::Dup;
  if (!is_direct && !is_virtual) {
    return report(kDelegateSequence,
                  "a delegate must be made straight after `ldftn`, or after `dup; ldvirtftn`");
  }
  if (const std::optional<ResolvedSignature> invoke = members_.invoke_signature(delegate)) {
    check_delegate_target(load->method(), target, *invoke);
  }
  if (is_direct && members_.resolve(load->method()).signature.has_this) {
    check_direct_call(load->method(), target);
    check_method(load->method(), target);
  }
}

void MethodVerifier::check_delegate_target(MethodRefId method, const Slot& target,
                                           const ResolvedSignature& invoke) {
  const ResolvedMethod& bound = members_.resolve(method);
  std::span<const TypePtr> parameters = bound.signature.parameters;
  const std::span<const TypePtr> supplied = invoke.without_this();
  // The target fills the first parameter: `this`, or the first of a static method, as for an extension
  // method.
  if (parameters.size() == supplied.size() + 1) {
    const TypePtr first = bound.signature.has_this ? bound.owner : parameters.front();
    const bool fits = bound.signature.has_this
                          ? target.type == nullptr || relations_.is_subtype(target.type, first)
                          : slots_.is_assignable(target, first);
    if (!fits) report_mismatch(target, describe(first));
    parameters = parameters.subspan(1);
  } else if (target.type != nullptr) {
    report_mismatch(target, "null");
  }
  const auto converts = [this](TypePtr from, TypePtr to) {
    return relations_.is_compatible(from, to) ||
           (relations_.is_reference(from) && relations_.is_subtype(from, to));
  };
  if (!std::equal(supplied.begin(), supplied.end(), parameters.begin(), parameters.end(), converts) ||
      !converts(bound.signature.result, invoke.result) || bound.signature.convention != invoke.convention) {
    report(kDelegateSignature,
           fmt::format("{} does not fit the delegate's signature", describe(types_.module(), method)));
  }
}

void MethodVerifier::verify_return() {
  if (state_.this_state != ThisState::Ready) {
    report(kUninitializedThis, "the constructor returns before that of the base class has run");
  }
  if (!signature_.has_result()) return;
  const Slot result = pop_into(signature_.result);
  if (is_byref_like(signature_.result) && !result.is_unknown() && !result.is_permanent) {
    report(kReturnedByRef, "the result may point into a stack frame");
  }
}

}  // namespace cilfuzz::cil
