#include "fuzzers/generator/calls.hpp"

#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {
namespace {

void push_arguments(Method& m, const Signature& signature) {
  const Scoped shallow(m.depth, std::min(m.depth, signature.parameters.size() > 4 ? 0 : 1));
  for (const Type* parameter : signature.parameters) value_for(m, *parameter, Transfer::Argument);
}

/// Returns the method as this call site names it (ECMA-335 II.15.4.5).
cil::MethodRefId push_extra_arguments(Method& m, const Callable& callee) {
  const int count = m.random.between(0, 5);
  if (count == 0) return callee.id;
  cil::Signature signature = to_cil(callee.signature);
  signature.sentinel = signature.parameters.size();
  const Scoped simple(m.depth, 0);
  for (int i = 0; i < count; ++i) {
    const Kind kind = any_number_kind(m);
    value(m, kind);
    signature.parameters.push_back(cil::builtin(type_of(kind)));
  }
  return m.module.intern(
      cil::MethodRef{callee.owner->id, m.module[callee.id].name, m.module.intern(std::move(signature))});
}

void emit_call(Method& m, const Callable& callee, Opcode opcode, std::optional<Instruction> prefix) {
  charge(m, callee);
  push_arguments(m, callee.signature);
  const cil::MethodRefId id = callee.signature.is_vararg ? push_extra_arguments(m, callee) : callee.id;
  if (prefix) m.code.emit(*prefix);
  m.call(id, opcode);
}

/// `constrained.` lets a virtual call take a pointer: to a struct, with no box, or to a reference.
bool call_constrained(Method& m, const Callable& callee) {
  const Type& receiver = *callee.signature.receiver;
  const auto* implementer = m.random.find(m.scope.structs, [&](const Type* s) { return s->is_a(receiver); });
  if (implementer != nullptr) {
    address_of(m, **implementer);
  } else if (m.random.percent(25)) {
    const VariableId holder = m.add_temporary(receiver);
    reference_to_use(m, receiver);
    m.store(holder);
    m.load_address(holder);
  } else {
    return false;
  }
  finish_call(m, callee, Opcode::Callvirt, implementer != nullptr ? *implementer : &receiver);
  return true;
}

/// What `ldftn` gives for a virtual method of a struct or an interface differs between runtimes.
bool has_plain_address(const Method& m, const Callable& callee) {
  const cil::MethodRef& method = m.module[callee.id];
  const bool is_generic =
      !method.type_arguments.empty() || m.module[method.owner].kind == TypeKind::GenericInstance;
  const bool is_of_struct =
      callee.signature.receiver != nullptr && !callee.signature.receiver->is_reference();
  return !callee.signature.is_vararg && (!is_generic || m.has(Feature::GenericCalli)) &&
         (!is_of_struct || m.has(Feature::StructCalli)) &&
         (!callee.is_virtual || callee.dispatches || callee.owner->category == Category::Class);
}

/// Between two methods of one signature, so that a compiler cannot always turn `calli` into `call`.
void push_either_address(Method& m, const Callable& callee) {
  const Callable* twin = nullptr;
  if (m.has(Feature::Branches)) {
    twin = find_callee(m, [&](const Callable& c) {
      return c.id != callee.id && !c.dispatches && has_plain_address(m, c) && c.signature == callee.signature;
    });
  }
  if (twin == nullptr) return m.code.emit({Opcode::Ldftn, callee.id});
  charge(m, *twin);
  const Scoped simple(m.depth, 0);
  choose(
      m, [&](Label other) { branch_one_in(m, 2, other); },
      [&] {
        m.code.emit({Opcode::Ldftn, callee.id});
      },
      [&] {
        m.code.emit({Opcode::Ldftn, twin->id});
      });
}

/// With the receiver, if there is one, on the stack.
void call_indirectly(Method& m, const Callable& callee, bool tail) {
  const Signature& signature = callee.signature;
  charge(m, callee);
  if (callee.dispatches) {
    const VariableId address = m.add_temporary(m.types.number(TypeKind::I));
    m.code.emit(Opcode::Dup);
    m.code.emit({Opcode::Ldvirtftn, callee.id});
    m.store(address);
    push_arguments(m, signature);
    m.load(address);
  } else {
    push_arguments(m, signature);
    push_either_address(m, callee);
  }
  if (tail) m.code.emit(Opcode::Tail);
  m.code.emit({Opcode::Calli, m.module.intern(to_cil(signature))},
              static_cast<int>(signature.parameters.size()) + (signature.receiver != nullptr ? 2 : 1),
              signature.result != nullptr ? 1 : 0);
}

/// The frame is gone when the callee runs, so nothing may point into it.
bool can_hand_over(const Method& m, const Signature& callee) {
  return callee.result == m.signature.result && !callee.may_return_null() &&
         !callee.has_pointer_parameter() && !callee.is_vararg && !m.signature.is_vararg;
}

bool jump_out(Method& m) {
  const Callable* callee = find_callee(m, [&](const Callable& c) {
    return !c.dispatches && !c.signature.is_inflated && c.signature == m.signature &&
           can_hand_over(m, c.signature);
  });
  if (callee == nullptr) return false;
  charge(m, *callee);
  m.code.emit({Opcode::Jmp, callee->id});
  return true;
}

/// With no prefix, it is for the compiler to find out whether it can do without the frame.
bool call_in_tail_position(Method& m) {
  if (m.signature.returns_pointer()) return false;
  const Callable* callee = find_callee(m, [&](const Callable& c) {
    return c.signature.result == m.signature.result && !c.signature.may_return_null();
  });
  if (callee == nullptr) return false;
  call(m, *callee);
  m.code.ret();
  return true;
}

bool tail_call(Method& m) {
  const Callable* callee = find_callee(m, [&](const Callable& c) {
    return can_hand_over(m, c.signature) &&
           (c.owner->category != Category::Delegate || m.has(Feature::TailDelegates)) &&
           (c.signature.receiver == nullptr || c.signature.receiver->is_reference());
  });
  if (callee == nullptr) return false;
  call(m, *callee, true);
  m.code.ret();
  return true;
}

}  // namespace

void charge(Method& m, const Callable& callee) {
  m.code.add_steps(callee.effects.steps);
  m.writes_memory = m.writes_memory || callee.effects.writes_memory;
}

void call(Method& m, const Callable& callee, bool tail) {
  if (callee.dispatches && !tail && m.random.percent(30) && call_constrained(m, callee)) return;
  const Type* receiver = callee.signature.receiver;
  const bool is_indirect = m.sometimes(Feature::IndirectCalls, 25) && has_plain_address(m, callee) &&
                           callee.owner->category != Category::Delegate;
  // On a method that is not virtual, `callvirt` only adds a null check.
  const bool checks_null = callee.dispatches || (receiver != nullptr && receiver->is_reference() &&
                                                 !callee.is_virtual && !is_indirect && m.random.coin());
  if (checks_null && (!is_indirect || m.has(Feature::NullLdvirtftn))) {
    const bool is_expanded =
        callee.owner->category == Category::Delegate || !m.module[callee.id].type_arguments.empty();
    (is_expanded ? reference_to_use_late : reference_to_use)(m, *receiver);
  } else if (receiver != nullptr) {
    (receiver->is_reference() ? composite : address_of)(m, *receiver);
  }
  if (is_indirect) return call_indirectly(m, callee, tail);
  emit_call(m, callee, checks_null ? Opcode::Callvirt : Opcode::Call,
            tail ? std::optional<Instruction>(Opcode::Tail) : std::nullopt);
}

void finish_call(Method& m, const Callable& callee, Opcode opcode, const Type* constraint) {
  emit_call(
      m, callee, opcode,
      constraint != nullptr ? std::optional(Instruction(Opcode::Constrained, constraint->id)) : std::nullopt);
}

void return_from(Method& m) {
  if (m.sometimes(Feature::Jmp, 70) && jump_out(m)) return;
  if (m.sometimes(Feature::TailCalls, 35) && tail_call(m)) return;
  if (m.sometimes(Feature::Forwarders, 35) && call_in_tail_position(m)) return;
  if (m.signature.result != nullptr) value_for(m, *m.signature.result, Transfer::Return);
  m.code.ret();
}

}  // namespace cilfuzz::generator
