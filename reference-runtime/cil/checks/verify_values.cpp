// Verification of variables, arithmetic, comparisons, boxing, casts and typed references.
#include <fmt/core.h>

#include "reference-runtime/cil/checks/method_typing.hpp"
#include "reference-runtime/cil/checks/verifiability.hpp"

namespace cilfuzz::cil {
namespace {

constexpr Rule kOperandMix{"operand-mix", "III.1.5"};
constexpr Rule kPointerArithmetic{"pointer-arithmetic", "III.1.5"};
constexpr Rule kBoxedByRef{"box-byref", "III.4.1"};
constexpr Rule kUnboxReference{"unbox-reference", "III.4.32"};

bool is_count(const Slot& slot) { return slot.is(TypeKind::I4) || slot.is(TypeKind::I); }
bool is_number(const Slot& slot) { return is_count(slot) || slot.is(TypeKind::I8) || slot.is(TypeKind::R8); }

bool are_matching_numbers(const Slot& left, const Slot& right) {
  return is_number(left) && (left.type == right.type || (is_count(left) && is_count(right)));
}

/// `cgt.un` is how compilers test for "not null".
bool compares_objects(Operation operation) {
  return operation == Operation::Ceq || operation == Operation::Beq || operation == Operation::BneUn ||
         operation == Operation::CgtUn;
}

}  // namespace

void MethodVerifier::verify_basic(const Instruction& instruction) {
  const auto local = [&] { return types_.resolve(body_.locals[instruction.variable()].type); };
  switch (instruction.operation()) {
    case Operation::Dup: return push(Slot(state_.stack.back()));
    case Operation::Pop: pop_unchecked(); return;
    case Operation::Ldarg:
    case Operation::Ldarga:
    case Operation::Starg: return verify_argument(instruction);
    case Operation::Ldloc: return push(local());
    case Operation::Ldloca: return push_address(local(), false);
    case Operation::Stloc: pop_into(local()); return;
    case Operation::Ldc: return push(instruction.info().type);
    case Operation::Ldnull: return push(Slot{Slot::Form::Null});
    case Operation::Ldstr: return push(TypeKind::String);
    default: return;
  }
}

void MethodVerifier::verify_argument(const Instruction& instruction) {
  const TypePtr type = signature_.parameters[instruction.variable()];
  Slot value = slots_.value_of(type);
  value.is_this = signature_.has_this && instruction.variable() == 0;
  if (instruction.operation() == Operation::Ldarg) return push(value);
  check_ready(value);
  if (instruction.operation() == Operation::Ldarga) return push_address(type, false);
  pop_into(type);
}

Slot MethodVerifier::pop_number() {
  const Slot slot = pop();
  if (slot.is_unknown() || is_number(slot)) return slot;
  if (slot.is(TypeKind::FunctionPointer)) return slots_.value_of(TypeKind::I);
  if (slot.is(TypeKind::ByRef) || slot.is_object()) {
    report(kPointerArithmetic, fmt::format("{} is used as a number", describe(slot)));
  } else {
    report_mismatch(slot, "a number");
  }
  return {};
}

void MethodVerifier::verify_arithmetic(const Instruction& instruction) {
  switch (instruction.operation()) {
    case Operation::Neg:
    case Operation::Not:
    case Operation::Ckfinite: return push(pop_number());
    case Operation::Conv:
    case Operation::ConvOvf:
    case Operation::ConvOvfUn: pop_number(); return push(instruction.info().type);
    case Operation::ConvRUn: pop_number(); return push(TypeKind::R8);
    case Operation::Ceq:
    case Operation::Cgt:
    case Operation::CgtUn:
    case Operation::Clt:
    case Operation::CltUn: pop_comparison(instruction.operation()); return push(TypeKind::I4);
    default: return verify_binary(instruction.operation());
  }
}

void MethodVerifier::verify_binary(Operation operation) {
  const Slot right = pop_number();
  const Slot left = pop_number();
  if (left.is_unknown() || right.is_unknown()) return push(Slot{});
  if (is_shift(operation) ? !is_count(right) : !are_matching_numbers(left, right)) {
    report(kOperandMix, fmt::format("the operands cannot be {} and {}", describe(left), describe(right)));
    return push(Slot{});
  }
  push(is_shift(operation) || left.is(TypeKind::I) ? left : right);
}

void MethodVerifier::pop_comparison(Operation operation) {
  const auto as_compared = [this](const Slot& slot) {
    return slot.is(TypeKind::FunctionPointer) ? slots_.value_of(TypeKind::I) : slot;
  };
  const Slot right = as_compared(pop());
  const Slot left = as_compared(pop());
  if (left.is_unknown() || right.is_unknown() || are_matching_numbers(left, right)) return;
  if (left.is(TypeKind::ByRef) && right.is(TypeKind::ByRef)) return;
  if (left.is_object() && right.is_object() && compares_objects(operation)) return;
  report(kOperandMix, fmt::format("the operands cannot be {} and {}", describe(left), describe(right)));
}

void MethodVerifier::pop_condition() {
  const Slot slot = pop();
  if (slot.form == Slot::Form::Plain && slot.type->is_generic_parameter()) {
    report_mismatch(slot, "an integer or a reference");
  }
}

bool MethodVerifier::is_byref_like(TypePtr type) const {
  return type->kind == TypeKind::ByRef || type->kind == TypeKind::TypedRef ||
         types_.is_core_type(type, "System.ArgIterator") ||
         types_.is_core_type(type, "System.RuntimeArgumentHandle");
}

void MethodVerifier::verify_object_model(const Instruction& instruction) {
  const TypePtr type = instruction.opcode() == Opcode::Ldtoken ? nullptr : type_operand(instruction);
  switch (instruction.operation()) {
    case Operation::Box:
      if (is_byref_like(type))
        report(kBoxedByRef, fmt::format("{} cannot be put on the heap", describe(type)));
      pop_into(type);
      return push(slots_.object_of(type));
    case Operation::Unbox:
      if (type->is_reference())
        report(kUnboxReference, fmt::format("{} is not a value type", describe(type)));
      pop_object();
      return push_address(type, true, true);
    case Operation::UnboxAny: pop_object(); return push(type);
    case Operation::Ldtoken: return verify_token(instruction);
    case Operation::Mkrefany: {
      const TypePtr location = pop_pointer(true);
      check_copy(location, type);
      check_copy(type, location);
      return push(TypeKind::TypedRef);
    }
    case Operation::Refanyval: pop_into(types_.builtin(TypeKind::TypedRef)); return push_address(type, false);
    case Operation::Refanytype:
      pop_into(types_.builtin(TypeKind::TypedRef));
      return push(special_type(types_, SpecialStruct::TypeHandle));
    default: pop_object(); return push(slots_.object_of(type));
  }
}

void MethodVerifier::verify_token(const Instruction& instruction) {
  if (instruction.holds() == Instruction::Holds::Type) type_operand(instruction);
  push(special_type(types_, handle_for(instruction.holds())));
}

}  // namespace cilfuzz::cil
