#include "fuzzers/generator/side_effects.hpp"

#include <algorithm>

#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/instances.hpp"
#include "fuzzers/generator/operands.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::generator {
namespace {

/// How many instructions back the operands that are waiting may have begun.
constexpr size_t kLookBack = 8;
constexpr uint64_t kCallSteps = 8;

/// The method that makes the change is not generic.
bool can_change(const Type& type) {
  return !type.is_open && (type.is_number() || type.is_value() || type.is_reference());
}

/// The variable or static field that an instruction reads, if any idiom may use it.
std::optional<Place> read_by(Method& m, const Instruction& instruction) {
  const Operation operation = instruction.operation();
  if (operation == Operation::Ldsfld || operation == Operation::Ldsflda) {
    const Field* field = find_first(m.statics, [&](const Field& f) { return f.id == instruction.field(); });
    return field != nullptr ? std::optional(field_of(*field)) : std::nullopt;
  }
  const bool is_local = operation == Operation::Ldloc || operation == Operation::Ldloca;
  if (!is_local && operation != Operation::Ldarg && operation != Operation::Ldarga) return std::nullopt;
  const VariableId id{instruction.variable() + (is_local ? m.argument_count : 0)};
  if (!contains(m.visible, id)) return std::nullopt;
  return Place{.type = m[id].type, .nullable = m[id].nullable, .variable = id};
}

std::optional<Place> recently_read(Method& m) {
  const std::span<const Instruction> code = m.code.instructions();
  for (size_t back = 1; back <= std::min(code.size(), kLookBack); ++back) {
    const std::optional<Place> place = read_by(m, code[code.size() - back]);
    if (place && m.random.percent(75)) return place;
  }
  return std::nullopt;
}

/// Opens a variable or a static field, or something that is reached through it.
std::optional<Place> open_through(Method& m, const Place& root) {
  const Type& type = *root.type;
  if (type.category == Category::Pointer) {
    if (!can_change(*type.element)) return std::nullopt;
    load(m, root);
    return pointee(*type.element);
  }
  if (!can_change(type)) return std::nullopt;
  const bool has_parts = type.category == Category::Array || !type.fields.empty();
  if (type.is_reference() && !root.nullable && has_parts && m.random.percent(70)) {
    load(m, root);
    if (type.category != Category::Array) return field_of(m.random.pick(type.fields));
    m.code.int32(m.random.between(0, kMinLength - 1));
    return element_of(type);
  }
  if (root.where == Place::Where::Variable && !m[root.variable].writable) return std::nullopt;
  return root;
}

void pending_operand(Method& m, Kind kind, bool may_throw) {
  const Scoped straight(m.shuns_branches, true);
  const Scoped flat(m.nesting, 0);
  const Scoped shallow(m.depth, 1);
  const Scoped hazards(m.hazards, may_throw ? 1 : 0);
  const Scoped eager(m.eager, may_throw);
  if (may_throw) return value(m, kind);
  const std::optional<Place> place = open_place(m, Want::numbers_like(kind));
  if (!place) return value(m, kind);
  load(m, *place);
  convert(m, place->type->kind, kind);
}

}  // namespace

bool can_carry_side_effect(const Method& m, const Type& type) {
  // Whatever the place, these two can stand for the instructions that the callee needs.
  const bool has_access = !m.omitted.has(Opcode::Ldobj) && !m.omitted.has(Opcode::Stobj);
  return m.has(Feature::SideEffects) && has_access && !m.constants_only && !type.is_open &&
         (type.category != Category::Pointer || m.has(Feature::PointerResults));
}

void with_side_effect(Method& m, const Type& type, const std::function<void()>& push) {
  const std::optional<Place> before =
      m.code.depth() > 0 && m.random.percent(75) ? recently_read(m) : std::nullopt;
  push();
  std::optional<Place> place = before ? open_through(m, *before) : std::nullopt;
  const bool is_for_next = !place;
  if (is_for_next) place = open_variable(m, Want::numbers_like(Kind::Int32).writable());
  if (!place) return;
  address(m, *place);
  change_in_call(m, type, *place->type);
  if (is_for_next) m.next_operand = place->variable;
}

void change_in_call(Method& m, const Type& type, const Type& place) {
  const Scoped once(m.is_taking_liberty, true);
  const Scoped simple(m.depth, 0);
  if (place.is_number() && !Observer::changes_by_itself(place)) value_for(m, place, Transfer::Argument);
  if (!place.is_number()) m.random.coin() ? new_instance(m, place) : simple_composite(m, place);
  m.observer.touch(m.code, type, place);
  m.code.add_steps(kCallSteps);
  m.writes_memory = true;
}

void behind_pending_operand(Method& m, const Type& type, bool may_throw, const std::function<void()>& push) {
  const Kind kind = type.is_number() ? type.kind : any_integer_kind(m);
  pending_operand(m, kind, may_throw);
  {
    const Scoped straight(m.shuns_branches, true);
    const Scoped flat(m.nesting, 0);
    push();
  }
  if (type.is_number()) return combine(m, kind);
  const VariableId result = m.keep(type);
  consume(m, m.types.number(type_of(kind)));
  m.load(result);
}

}  // namespace cilfuzz::generator
