// Type tests, casts, boxing and unboxing.
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/instances.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"
#include "fuzzers/generator/side_effects.hpp"

namespace cilfuzz::generator {
namespace {

/// A class or an interface. A cast to an array type could succeed by covariance, and break the promise that
/// an array has exactly its declared type.
bool is_cast_target(const Type& type) {
  return type.category == Category::Class || type.category == Category::Interface;
}

/// Pushes a reference that is an instance of `type` for some inputs.
void candidate_for(Method& m, const Type& type) {
  const auto* related = m.random.find(m.scope.references, [&](const Type* t) {
    return t != &type && (type.is_a(*t) || t->category == Category::Interface);
  });
  const Type& other = related != nullptr ? **related : type;
  if (!m.sometimes(Feature::Branches, 65)) return composite(m, other);
  choose(
      m, [&](Label second) { branch_one_in(m, 2, second); }, [&] { composite(m, type); },
      [&] { composite(m, other); });
}

/// Stack: reference -> the `type` that `cast` makes of it. It may first pass through an `object` local, where
/// a compiler may lose its type. Its branches are then over, so another operand can be left waiting.
void finish_cast(Method& m, const Type& type, bool may_throw, const std::function<void()>& cast) {
  if (m.random.coin()) return cast();
  const VariableId reference = m.keep(m.types.object());
  const auto push = [&] {
    m.load(reference);
    cast();
  };
  may_throw&& m.sometimes(Feature::SideEffects, 50) ? behind_pending_operand(m, type, true, push) : push();
}

bool cast(Method& m, const Type& type) {
  if (!is_cast_target(type)) return false;
  const bool may_throw = m.risk(kInvalidCast);
  may_throw ? candidate_for(m, type) : composite(m, type);
  finish_cast(m, type, may_throw, [&] {
    m.code.emit({m.sometimes(Feature::Boxing, 20) ? Opcode::UnboxAny : Opcode::Castclass, type.id});
  });
  return true;
}

bool cast_or_replace(Method& m, const Type& type) {
  if (!is_cast_target(type) || !m.has(Feature::Branches)) return false;
  candidate_for(m, type);
  m.code.emit({Opcode::Isinst, type.id});
  replace_null(m, type);
  return true;
}

void type_test(Method& m) {
  const Type& type = m.scope.interfaces.empty() || m.random.percent(65) ? *m.random.pick(m.scope.classes)
                                                                        : *m.random.pick(m.scope.interfaces);
  m.random.percent(85) ? candidate_for(m, type) : reference_or_null(m, type);
  m.code.emit({Opcode::Isinst, type.id});
}

bool branch_on_type(Method& m, Label target) {
  type_test(m);
  m.code.jump(m.random.pick({Opcode::Brtrue, Opcode::Brfalse}), target);
  return true;
}

bool type_test_value(Method& m, Kind kind) {
  type_test(m);
  is_not_null(m, kind);
  return true;
}

/// A bool is left out, since boxing one that is neither 0 nor 1 is open.
const Type& number_to_box(Method& m, const Want& want) {
  return **m.random.find(
      m.scope.numbers, [&](const Type* t) { return t->number != TypeKind::Bool && want.accepts(*t, false); });
}

/// A box that holds a `type` for most inputs.
void box_of_either(Method& m, const Type& type) {
  const Type& other = number_to_box(m, Want::numbers());
  choose(
      m, [&](Label second) { branch_one_in(m, 4, second); }, [&] { box(m, type); }, [&] { box(m, other); });
}

void box_and_unbox(Method& m, const Type& type) {
  const bool may_throw = m.has(Feature::Branches) && m.risk(kInvalidCast);
  may_throw ? box_of_either(m, type) : box(m, type);
  finish_cast(m, type, may_throw, [&] {
    const bool has_pointer = type.is_number() || type.category == Category::Struct ||
                             (type.category == Category::Nullable && !m.omitted.keeps_to_csharp());
    if (!has_pointer || m.random.percent(60)) return m.code.emit({Opcode::UnboxAny, type.id});
    m.code.emit({Opcode::Unbox, type.id});
    load(m, pointee(type));
  });
}

bool unbox_number(Method& m, Kind kind) {
  const Type& type = number_to_box(m, Want::numbers_like(kind));
  box_and_unbox(m, type);
  convert(m, type.kind, kind);
  return true;
}

bool unbox_struct(Method& m, const Type& type) {
  box_and_unbox(m, type);
  return true;
}

bool boxed_instance(Method& m, const Type& type) {
  if (type.category == Category::Object && m.random.coin()) {
    box(m, number_to_box(m, Want::numbers()));
    return true;
  }
  const auto* boxed = m.random.find(m.scope.structs, [&](const Type* s) { return s->is_a(type); });
  if (boxed != nullptr) box(m, **boxed);
  return boxed != nullptr;
}

bool boxed_type_test(Method& m, Kind kind) {
  const Type& type = number_to_box(m, Want::numbers());
  m.sometimes(Feature::Branches, 60) ? box_of_either(m, type) : composite(m, m.types.object());
  m.code.emit({Opcode::Isinst, type.id});
  is_not_null(m, kind);
  return true;
}

constexpr Idiom kIdioms[] = {
    {cast, Feature::Casts, 4, kReferences | kFaults},
    {cast_or_replace, Feature::Casts, 2, kReferences},
    {branch_on_type, Feature::Casts, 2},
    {type_test_value, Feature::Casts, 1, kIntegers},
    {unbox_number, Feature::Boxing, 2, kNumbers | kFaults},
    {unbox_struct, Feature::Boxing, 2, kStructs | kFaults},
    {boxed_instance, Feature::Boxing, 6, kReferences},
    {boxed_type_test, Feature::Boxing, 1, kIntegers},
};

}  // namespace

IdiomTable cast_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
