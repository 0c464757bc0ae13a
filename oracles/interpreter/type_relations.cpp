#include "oracles/interpreter/type_relations.hpp"

#include <algorithm>
#include <optional>

namespace cilfuzz::interpreter {
namespace {

using cil::TypeKind;
using vm::Class;

/// Contravariance can make each question raise a larger one, without end.
constexpr size_t kMaxOpenQuestions = 64;

/// I.8.7, for integers: signedness does not count. Neither bool nor char reduces to anything else.
std::optional<TypeKind> reduced_type(const Class& type) {
  switch (const TypeKind kind = underlying_type(type).kind) {
    case TypeKind::I1:
    case TypeKind::U1: return TypeKind::I1;
    case TypeKind::I2:
    case TypeKind::U2: return TypeKind::I2;
    case TypeKind::I4:
    case TypeKind::U4: return TypeKind::I4;
    case TypeKind::I8:
    case TypeKind::U8: return TypeKind::I8;
    case TypeKind::I:
    case TypeKind::U: return TypeKind::I;
    case TypeKind::Bool:
    case TypeKind::Char: return kind;
    default: return std::nullopt;
  }
}

}  // namespace

Answer TypeRelations::look_up(Class& actual, Class& target) {
  if (const auto known = answers_.find({&actual, &target}); known != answers_.end()) return known->second;
  open_questions_.clear();
  met_sized_native_int_ = false;
  // III.4.6: a Nullable<T> as the target stands for a boxed T.
  Class* nullable_value = metadata_.nullable_value(target);
  const bool holds = nullable_value != nullptr ? &actual == nullable_value : is_compatible(actual, target);
  const Answer no = met_sized_native_int_ ? Answer::OnlyIfNativeIntIsSized : Answer::No;
  return answers_[{&actual, &target}] = holds ? Answer::Yes : no;
}

/// I.8.7.1, "compatible-with", for a reference type or a boxed value type.
bool TypeRelations::is_compatible(Class& from, Class& to) {
  if (&from == &to || to.kind == TypeKind::Object) return true;
  if (to.is_array()) return is_array_compatible(from, to);
  for (Class* base = &from; base != nullptr;
       base = metadata_.initialize(*base, vm::Stage::Hierarchy).parent) {
    if (is_variant_of(*base, to)) return true;
  }
  if (!to.is_interface()) return false;
  const std::vector<Class*> interfaces = interfaces_of(from);
  return std::any_of(interfaces.begin(), interfaces.end(),
                     [&](Class* one) { return is_variant_of(*one, to); }) ||
         is_vector_collection(from, to);
}

/// Rules 5 and 6. A vector is also an array of rank 1, but not the reverse.
bool TypeRelations::is_array_compatible(Class& from, Class& to) {
  const bool has_shape = to.is_vector() ? from.is_vector() : from.is_array() && from.rank == to.rank;
  return has_shape && is_element_compatible(*from.element, *to.element);
}

/// "array-element-compatible-with"
bool TypeRelations::is_element_compatible(Class& from, Class& to) {
  if (&from == &to) return true;
  if (from.is_reference() || to.is_reference())
    return from.is_reference() && to.is_reference() && is_compatible(from, to);
  const std::optional<TypeKind> left = reduced_type(metadata_.sized(from));
  const std::optional<TypeKind> right = reduced_type(metadata_.sized(to));
  const TypeKind as_wide = metadata_.target().is_32_bit() ? TypeKind::I4 : TypeKind::I8;
  met_sized_native_int_ |=
      (left == TypeKind::I && right == as_wide) || (left == as_wide && right == TypeKind::I);
  return left.has_value() && left == right;
}

bool TypeRelations::is_vector_collection(Class& from, Class& to) {
  if (!from.is_vector() || to.type_arguments.size() != 1) return false;
  const std::vector<Class*> interfaces = interfaces_of(from);
  const auto is_same_interface = [&](const Class* one) {
    return one->generic_definition == to.generic_definition;
  };
  return std::any_of(interfaces.begin(), interfaces.end(), is_same_interface) &&
         is_element_compatible(*from.element, *to.type_arguments[0]);
}

bool TypeRelations::is_variant_of(Class& from, Class& to) {
  if (&from == &to) return true;
  if (from.generic_definition == nullptr || from.generic_definition != to.generic_definition) return false;
  // The relation is the smallest that obeys the rules, so a question that needs its own answer gets "no".
  const Question question{&from, &to};
  if (open_questions_.size() == kMaxOpenQuestions ||
      std::count(open_questions_.begin(), open_questions_.end(), question) != 0) {
    return false;
  }
  open_questions_.push_back(question);
  size_t matched = 0;
  while (matched < to.type_arguments.size() &&
         is_argument_compatible(*from.type_arguments[matched], *to.type_arguments[matched],
                                to.variance(matched))) {
    ++matched;
  }
  open_questions_.pop_back();
  return matched == to.type_arguments.size();
}

/// Variance applies to reference types only (II.9.5).
bool TypeRelations::is_argument_compatible(Class& from, Class& to, uint32_t variance) {
  if (&from == &to) return true;
  if (!from.is_reference() || !to.is_reference()) return false;
  if (variance == cil::generic_flags::kCovariant) return is_compatible(from, to);
  return variance == cil::generic_flags::kContravariant && is_compatible(to, from);
}

std::vector<Class*> TypeRelations::interfaces_of(Class& type) {
  std::vector<Class*> found;
  collect_interfaces(type, found);
  return found;
}

void TypeRelations::collect_interfaces(Class& type, std::vector<Class*>& found) {
  metadata_.initialize(type, vm::Stage::Hierarchy);
  if (type.parent != nullptr) collect_interfaces(*type.parent, found);
  for (Class* interface : type.declared_interfaces) {
    if (std::find(found.begin(), found.end(), interface) != found.end()) continue;
    collect_interfaces(*interface, found);
    found.push_back(interface);
  }
}

}  // namespace cilfuzz::interpreter
