// Verification of loads and stores: through pointers, in fields and in arrays. A null TypePtr here is a
// location of which nothing is known, and anything may be read from it or written to it.
#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/cil/checks/verifiability.hpp"
#include "reference-runtime/cil/names.hpp"

namespace cilfuzz::cil {
namespace {

constexpr Rule kReadonlyPointer{"readonly-pointer", "III.1.8.1.2.2"};
constexpr Rule kInitOnly{"initonly-address", "III.4.11"};
constexpr Rule kOverlappedReference{"overlapped-reference", "III.4.10"};
constexpr Rule kArrayOfByRefs{"array-of-byrefs", "III.4.20"};

bool shares_its_offset(const FieldDef& field, const TypeDef& type) {
  return field.offset && std::any_of(type.fields.begin(), type.fields.end(), [&](const FieldDef& other) {
           return &other != &field && !other.is_static() && other.offset == field.offset;
         });
}

/// `ldind.ref` and its like take their type from the location.
bool is_ref_form(const Instruction& instruction) { return instruction.info().type == TypeKind::Object; }

}  // namespace

void MethodVerifier::verify_memory(const Instruction& instruction) {
  switch (instruction.operation()) {
    case Operation::Ldind: return verify_load(instruction, pop_pointer(false));
    case Operation::Stind: {
      const Slot value = pop();
      return verify_store(instruction, value, pop_pointer(true));
    }
    case Operation::Cpobj:
      check_copy(pop_pointer(false), type_operand(instruction));
      return check_copy(type_operand(instruction), pop_pointer(true));
    case Operation::Initobj: return check_copy(type_operand(instruction), pop_pointer(true));
    case Operation::Sizeof: type_operand(instruction); return push(TypeKind::I4);
    default:
      report(kNeverVerifiable, "this instruction is never verifiable");
      for (int8_t i = 0; i < instruction.info().pops; ++i) pop();
      if (instruction.info().pushes != 0) push(Slot{});
  }
}

/// Returns the type that is pointed to.
TypePtr MethodVerifier::pop_pointer(bool will_write) {
  const Slot pointer = pop();
  if (pointer.is(TypeKind::ByRef)) {
    if (will_write && pointer.is_readonly) report(kReadonlyPointer, "the pointer may only be read through");
    return pointer.type->element();
  }
  if (!pointer.is_unknown()) {
    report(kUnmanagedPointer, fmt::format("found {} in place of a managed pointer", describe(pointer)));
  }
  return nullptr;
}

void MethodVerifier::check_copy(TypePtr from, TypePtr to) {
  if (from == nullptr || to == nullptr || relations_.is_compatible(from, to)) return;
  report(kTypeMismatch, fmt::format("found {} in place of {}", describe(from), describe(to)));
}

TypePtr MethodVerifier::accessed_type(const Instruction& instruction, TypePtr location) {
  if (!is_ref_form(instruction)) return type_operand(instruction);
  if (location == nullptr || relations_.is_reference(location)) return location;
  report(kTypeMismatch, fmt::format("found {} in place of a reference type", describe(location)));
  return nullptr;
}

void MethodVerifier::verify_load(const Instruction& instruction, TypePtr location) {
  const TypePtr type = accessed_type(instruction, location);
  check_copy(location, type);
  push(type == nullptr ? Slot{} : slots_.value_of(type));
}

void MethodVerifier::verify_store(const Instruction& instruction, const Slot& value, TypePtr location) {
  const TypePtr type = accessed_type(instruction, location);
  check_copy(type, location);
  // Arrays are covariant, so `stelem.ref` checks the class when it runs.
  const bool takes_any_object = instruction.opcode() == Opcode::StelemRef && value.is_object();
  if (type != nullptr && !takes_any_object) check_assignable(value, type);
}

void MethodVerifier::verify_field(const Instruction& instruction) {
  const Operation operation = instruction.operation();
  const ResolvedField& field = members_.resolve(instruction.field());
  const bool stores = operation == Operation::Stfld || operation == Operation::Stsfld;
  const bool takes_address = operation == Operation::Ldflda || operation == Operation::Ldsflda;
  const bool has_instance = operation <= Operation::Stfld;
  if (stores) pop_into(field.type);
  const Slot instance = has_instance ? pop_field_owner(field.owner) : Slot{};
  check_field(instruction.field(), instance, takes_address);
  if (takes_address) {
    push_address(field.type, !instance.is(TypeKind::ByRef) || instance.is_permanent);
  } else if (!stores) {
    push(field.type);
  }
}

Slot MethodVerifier::pop_field_owner(TypePtr owner) {
  const Slot instance = pop_unchecked();
  // A constructor may use its own class's fields before it calls that of the base class.
  if (owner != own_type_) check_ready(instance);
  if (instance.is(TypeKind::I) && owner->kind != TypeKind::I && owner->kind != TypeKind::U) {
    report(kUnmanagedPointer, "a field is reached through an unmanaged pointer");
  } else if (instance.is(TypeKind::ByRef)) {
    if (owner->is_reference() || !relations_.is_same_location(instance.type->element(), owner)) {
      report_mismatch(instance, describe(owner));
    }
  } else {
    check_assignable(instance, owner);
  }
  return instance;
}

void MethodVerifier::check_field(FieldRefId field, const Slot& instance, bool takes_address) {
  check_type(members_.resolve(field).owner);
  const Lookup<FieldDef>& found = members_.find(field);
  if (found.member == nullptr) return;
  const FieldDef& definition = *found.member;
  const Definition& declarer = found.declarer->definition;
  const auto name = [&] { return describe(types_.module(), field); };
  if (!access_.can_use(declarer, definition.flags,
                       !definition.is_static() && instance.is_object() ? instance.type : nullptr)) {
    report(kAccess, fmt::format("the field {} is not accessible", name()));
  }
  const bool is_initializing =
      declarer == own_type_->definition && method_.name == (definition.is_static() ? ".cctor" : ".ctor");
  if (takes_address && (definition.flags & field_flags::kInitOnly) != 0 && !is_initializing) {
    report(kInitOnly,
           fmt::format("the address of the initonly field {} is taken outside a constructor", name()));
  }
  if (members_.resolve(field).type->is_reference() && shares_its_offset(definition, *declarer.type)) {
    report(kOverlappedReference, fmt::format("the field {} holds a reference and overlaps another", name()));
  }
}

/// Returns the element type, or nothing if the array is known to be null.
std::optional<TypePtr> MethodVerifier::pop_vector() {
  const Slot array = pop();
  if (array.form == Slot::Form::Null) return std::nullopt;
  if (array.is(TypeKind::Vector)) return array.type->element();
  if (!array.is_unknown()) report_mismatch(array, "a single-dimensional array");
  return nullptr;
}

void MethodVerifier::verify_array(const Instruction& instruction) {
  const Operation operation = instruction.operation();
  const Slot value = operation == Operation::Stelem ? pop() : Slot{};
  if (operation != Operation::Ldlen) pop_into(types_.builtin(TypeKind::I));
  if (operation == Operation::Newarr) {
    const TypePtr type = type_operand(instruction);
    if (is_byref_like(type))
      report(kArrayOfByRefs, fmt::format("{} cannot be put on the heap", describe(type)));
    return push(types_.compose(TypeKind::Vector, {type}));
  }
  const std::optional<TypePtr> element = pop_vector();
  const TypePtr location = element.value_or(nullptr);
  switch (operation) {
    case Operation::Ldlen: return push(TypeKind::I);
    case Operation::Stelem: return verify_store(instruction, value, location);
    case Operation::Ldelem:
      return !element && is_ref_form(instruction) ? push(Slot{Slot::Form::Null})
                                                  : verify_load(instruction, location);
    default: {
      const TypePtr type = type_operand(instruction);
      const bool is_readonly = has_prefix(Operation::Readonly);
      check_copy(location, type);
      if (!is_readonly) check_copy(type, location);
      return push_address(type, true, is_readonly);
    }
  }
}

}  // namespace cilfuzz::cil
