#include "reference-runtime/cil/checks/slots.hpp"

namespace cilfuzz::cil {
namespace {

using Form = Slot::Form;

bool is_count(TypePtr type) { return type->kind == TypeKind::I4 || type->kind == TypeKind::I; }

}  // namespace

std::string describe(const Slot& slot) {
  switch (slot.form) {
    case Form::Unknown: return "a value of unknown type";
    case Form::Null: return "null";
    case Form::Boxed: return "boxed " + describe(slot.type);
    case Form::Plain: break;
  }
  return (slot.is_readonly ? "readonly " : "") + describe(slot.type);
}

Slot SlotRules::value_of(TypePtr type) {
  return type->is_missing() ? Slot{} : Slot{Form::Plain, relations_.intermediate_type(type)};
}

Slot SlotRules::object_of(TypePtr type) {
  if (types_.is_core_type(type, "System.Nullable`1") && type->parts.size() == 1) type = type->element();
  return type->is_reference() || type->is_missing() ? value_of(type) : Slot{Form::Boxed, type};
}

bool SlotRules::is_assignable(const Slot& value, TypePtr target) {
  if (value.is_unknown() || target->is_missing()) return true;
  if (value.is_object()) {
    return target->is_reference() && (value.form == Form::Null || relations_.is_subtype(value.type, target));
  }
  if (value.is(TypeKind::ByRef)) {
    return target->kind == TypeKind::ByRef && !value.is_readonly &&
           relations_.is_same_location(value.type->element(), target->element());
  }
  target = relations_.intermediate_type(target);
  if (value.is(TypeKind::FunctionPointer))
    return target->kind == TypeKind::I || is_method_assignable(value.type, target);
  return value.type == target || (is_count(value.type) && is_count(target));
}

/// method-signature-compatible-with (I.8.7.1)
bool SlotRules::is_method_assignable(TypePtr method, TypePtr target) {
  if (target->kind != TypeKind::FunctionPointer || method->number != target->number ||
      method->parts.size() != target->parts.size()) {
    return false;
  }
  for (size_t i = 1; i < method->parts.size(); ++i) {
    if (!relations_.is_compatible(target->parts[i], method->parts[i])) return false;
  }
  return relations_.is_compatible(method->parts.front(), target->parts.front());
}

std::optional<Slot> SlotRules::merge(const Slot& left, const Slot& right) {
  std::optional<Slot> merged = merge_types(left, right);
  if (merged && !merged->is_unknown()) {
    merged->is_this = left.is_this && right.is_this;
    merged->is_readonly = left.is_readonly || right.is_readonly;
    merged->is_permanent = left.is_permanent && right.is_permanent;
  }
  return merged;
}

std::optional<Slot> SlotRules::merge_types(const Slot& left, const Slot& right) {
  if (left.is_unknown() || right.is_unknown()) return Slot{};
  if (left.form == right.form && left.type == right.type) return left;
  if (left.is_object() && right.is_object()) {
    if (left.form == Form::Null || right.form == Form::Null) return left.form == Form::Null ? right : left;
    if (relations_.is_subtype(right.type, left.type)) return left;
    if (relations_.is_subtype(left.type, right.type)) return right;
    return value_of(relations_.common_supertype(left.type, right.type));
  }
  if (left.is(TypeKind::ByRef) && right.is(TypeKind::ByRef)) {
    return relations_.is_same_location(left.type->element(), right.type->element()) ? std::optional(left)
                                                                                    : std::nullopt;
  }
  const TypePtr native_int = types_.builtin(TypeKind::I);
  if (is_assignable(left, native_int) && is_assignable(right, native_int)) return value_of(native_int);
  return std::nullopt;
}

}  // namespace cilfuzz::cil
