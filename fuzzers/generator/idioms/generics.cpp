// What generic code can find out about its type parameter, and what can be done with a nullable. Copying,
// storing and passing them is the same as for structs.
#include "fuzzers/generator/calls.hpp"
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/instances.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"
#include "fuzzers/generator/reflection.hpp"

namespace cilfuzz::generator {
namespace {

const Type* any_parameter(Method& m) {
  return m.scope.parameters.empty() ? nullptr : m.random.pick(m.scope.parameters);
}

/// `t is A`, `o is T` or `t != null`.
bool parameter_test(Method& m, Kind kind) {
  const Type* parameter = any_parameter(m);
  if (parameter == nullptr) return false;
  const Type& argument = *m.random.pick(m.generics.type_arguments);
  const uint32_t form = m.random.below(3);
  if (form == 0) {
    argument.is_reference() ? composite(m, argument) : box(m, argument);
    m.code.emit({Opcode::Isinst, parameter->id});
  } else {
    box(m, *parameter);
    if (form == 1) m.code.emit({Opcode::Isinst, argument.id});
  }
  is_not_null(m, kind);
  return true;
}

/// `typeof(T) == typeof(A) ? (A)(object)t : x`, which costs nothing once a compiler knows T.
bool specialised_value(Method& m, Kind kind) {
  const Type* parameter = any_parameter(m);
  const Want want = Want::numbers_like(kind);
  const auto* number =
      m.random.find(m.generics.type_arguments, [&](const Type* t) { return want.accepts(*t, false); });
  if (parameter == nullptr || number == nullptr || !m.has(Feature::Branches) || !m.has(Feature::TypeTokens))
    return false;
  choose(
      m,
      [&](Label other) {
        type_object(m, *parameter);
        type_object(m, **number);
        m.code.jump(Opcode::BneUn, other);
      },
      [&] {
        box(m, *parameter);
        m.code.emit({Opcode::UnboxAny, (*number)->id});
        convert(m, (*number)->kind, kind);
      },
      [&] { simple_value(m, kind); });
  return true;
}

/// `if (t != null) t.V(...)`, through the constraint. As a hazard, there is no test.
bool constrained_call(Method& m) {
  const Type* parameter = any_parameter(m);
  if (parameter == nullptr || parameter->interfaces.empty() || !m.has(Feature::Branches)) return false;
  const Callable* callee = find_callee(
      m, [&](const Callable& c) { return c.dispatches && c.owner == parameter->interfaces.front(); });
  if (callee == nullptr) return false;
  const Label skip = m.code.new_label();
  composite(m, *parameter);
  const VariableId receiver = m.keep(*parameter);
  if (!m.risk(kNullReference)) {
    m.load(receiver);
    m.code.emit({Opcode::Box, parameter->id});
    m.code.jump(Opcode::Brfalse, skip);
  }
  m.load_address(receiver);
  finish_call(m, *callee, Opcode::Callvirt, parameter);
  if (const Type* result = callee->signature.result) consume(m, *result, callee->signature.may_return_null());
  observe(m, {&receiver, 1});
  m.code.place(skip);
  return true;
}

void call_on_nullable(Method& m, const Type& type, const char* name, cil::TypeId result,
                      std::vector<cil::TypeId> parameters = {}) {
  m.call(m.library.method(type.id, name, {result, std::move(parameters), true}));
}

bool has_value(Method& m, Label target) {
  const Type& type = *m.random.pick(m.scope.nullables);
  if (m.sometimes(Feature::Boxing, 40)) {
    box(m, type);
  } else {
    address_of(m, type);
    call_on_nullable(m, type, "get_HasValue", cil::builtin(TypeKind::Bool));
  }
  m.code.jump(m.random.pick({Opcode::Brtrue, Opcode::Brfalse}), target);
  return true;
}

/// `n ?? x`; or as a hazard `(T)(object)n`, which throws where there is no value (ECMA-335 III.4.33).
bool unwrap(Method& m) {
  const Type& type = *m.random.pick(m.scope.nullables);
  if (m.has(Feature::Boxing) && m.risk(kNullReference)) {
    box(m, type);
    m.code.emit({Opcode::UnboxAny, type.element->id});
  } else {
    const cil::TypeId held = m.module.type_parameter(0);
    address_of(m, type);
    value_for(m, *type.element, Transfer::Argument);
    call_on_nullable(m, type, "GetValueOrDefault", held, {held});
  }
  consume(m, *type.element);
  return true;
}

/// A box of the element, or null, unboxes as a nullable.
bool nullable_from_box(Method& m, const Type& type) {
  if (type.category != Category::Nullable || !m.has(Feature::Boxing)) return false;
  m.random.percent(20) ? m.code.emit(Opcode::Ldnull) : box(m, *type.element);
  m.code.emit({Opcode::UnboxAny, type.id});
  return true;
}

constexpr Idiom kIdioms[] = {
    {parameter_test, Feature::Generics, 4, kIntegers}, {specialised_value, Feature::Generics, 3, kNumbers},
    {constrained_call, Feature::Generics, 20},         {has_value, Feature::Nullables, 2},
    {unwrap, Feature::Nullables, 3, kFaults},          {nullable_from_box, Feature::Nullables, 4, kStructs},
};

}  // namespace

IdiomTable generic_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
