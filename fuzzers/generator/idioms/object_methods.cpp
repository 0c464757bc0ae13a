// The methods of Object, Type and Array that compilers turn into loads and comparisons, on any receiver.
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/instances.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"
#include "fuzzers/generator/reflection.hpp"
#include "fuzzers/generator/side_effects.hpp"

namespace cilfuzz::generator {
namespace {

constexpr cil::TypeId kBool = cil::builtin(TypeKind::Bool);
constexpr cil::TypeId kInt32 = cil::builtin(TypeKind::I4);
constexpr cil::TypeId kObject = cil::builtin(TypeKind::Object);

const Type* any_nullable_number(Method& m) {
  const Type* const* found =
      m.random.find(m.scope.nullables, [](const Type* it) { return it->element->is_number(); });
  return found != nullptr ? *found : nullptr;
}

const Type& any_type(Method& m) {
  if (!m.scope.parameters.empty() && m.random.percent(40)) return *m.random.pick(m.scope.parameters);
  if (!m.scope.references.empty() && m.random.percent(65)) return *m.random.pick(m.scope.references);
  return m.scope.any_value_type(m.random);
}

/// `typeof(T)`, or `GetType()` of something that is declared as a `T`.
void type_object_for(Method& m, const Type& type) {
  const bool may_box_to_null = type.category == Category::Nullable || type.category == Category::Parameter;
  if (m.random.percent(35) ||
      (!type.is_reference() && (!m.has(Feature::Boxing) || type.number == TypeKind::Bool)) ||
      (may_box_to_null && !m.risk(kNullReference)))
    return type_object(m, type);
  type.is_reference() ? reference_to_use(m, type) : box(m, type);
  type_of_instance(m);
}

bool same_type(Method& m, Kind kind) {
  const Type& first = any_type(m);
  const Type& second = m.random.coin()                         ? first
                       : first.category == Category::Parameter ? *m.random.pick(m.generics.type_arguments)
                       : first.base != nullptr                 ? *first.base
                                                               : any_type(m);
  const bool is_swapped = m.random.coin();
  type_object_for(m, is_swapped ? second : first);
  type_object_for(m, is_swapped ? first : second);
  const cil::TypeId type = m.library.class_type("Type");
  switch (m.random.below(m.has(Feature::FoldedCalls) ? 6 : 3)) {
    case 0: m.code.emit(Opcode::Ceq); break;
    case 3: m.call(m.library.method(type, "op_Inequality", {kBool, {type, type}})); break;
    case 4: m.call(m.library.method(type, "Equals", {kBool, {type}, true}), Opcode::Callvirt); break;
    case 5:
      m.call(m.library.method(m.library.class_type("Object"), "Equals", {kBool, {kObject}, true}),
             Opcode::Callvirt);
      break;
    default: m.call(m.library.method(type, "op_Equality", {kBool, {type, type}}));
  }
  convert(m, Kind::Int32, kind);
  return true;
}

/// Of an integer or an enum. A primitive overrides the method, and an enum has to be boxed for it. The
/// argument may change the receiver.
bool integer_equals(Method& m, Kind kind) {
  const Type* nullable = m.random.coin() ? any_nullable_number(m) : nullptr;
  const Type& type = nullable != nullptr && is_integer(nullable->element->kind)
                         ? *nullable->element
                         : **m.random.find(m.scope.numbers, [](const Type* t) {
                             return is_integer(t->kind) && t->number != TypeKind::Bool;
                           });
  const bool is_constrained = m.random.percent(65);
  is_constrained ? address_of(m, type) : box(m, type);
  if (is_constrained && m.random.coin()) {
    const VariableId receiver = m.keep(m.types.pointer_to(type));
    m.load(receiver);
    m.load(receiver);
    load(m, pointee(type));
    const bool changes_in_call = can_carry_side_effect(m, m.types.object()) && m.random.percent(40);
    if (!changes_in_call && m.random.percent(40)) {
      m.load(receiver);
      update(m, pointee(type));
    }
    m.code.emit({Opcode::Box, type.id});
    if (changes_in_call) {
      m.load(receiver);
      change_in_call(m, m.types.object(), type);
    }
  } else {
    box(m, nullable != nullptr    ? *nullable
           : m.random.percent(80) ? type
                                  : m.scope.any_boxable_number(m.random));
  }
  if (is_constrained) m.code.emit({Opcode::Constrained, type.id});
  m.call(m.library.method(m.library.class_type("Object"), "Equals", {kBool, {kObject}, true}),
         Opcode::Callvirt);
  convert(m, Kind::Int32, kind);
  return true;
}

bool is_array(const Type& type) {
  return type.category == Category::Array || type.category == Category::Grid;
}

bool clone_array(Method& m, const Type& type) {
  if (!is_array(type)) return false;
  reference_to_use(m, type);
  m.call(m.library.method(m.library.class_type("Array"), "Clone", {kObject, {}, true}), Opcode::Callvirt);
  m.code.emit({Opcode::Castclass, type.id});
  return true;
}

/// As a hazard, the array has no such dimension.
bool measure_dimension(Method& m, Kind kind) {
  const Type* const* array = m.random.find(m.scope.references, [](const Type* it) { return is_array(*it); });
  if (array == nullptr) return false;
  const int rank = std::max((*array)->grid.rank, 1);
  reference_to_use(m, **array);
  if (!m.risk(kIndexOutOfRange)) {
    m.code.int32(m.random.between(0, rank - 1));
  } else if (m.random.coin()) {
    m.code.int32(m.random.pick({-1, rank}));
  } else {
    value_near(m, Kind::Int32, 1);
  }
  const char* name = m.random.pick({"GetLength", "GetLowerBound", "GetUpperBound"});
  m.call(m.library.method(m.library.class_type("Array"), name, {kInt32, {kInt32}, true}), Opcode::Callvirt);
  convert(m, Kind::Int32, kind);
  return true;
}

constexpr Idiom kIdioms[] = {
    {same_type, Feature::TypeTokens, 2, kIntegers | kFaults},
    {integer_equals, Feature::Boxing, 1, kIntegers},
    {clone_array, Feature::FoldedCalls, 2, kReferences},
    {measure_dimension, Feature::FoldedCalls, 1, kIntegers | kFaults},
};

}  // namespace

IdiomTable object_method_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
