// Code for a runtime that compiles a method more than once.
//
// On-stack replacement enters a loop in the middle, and must take over all that is alive in the frame. A
// later tier bets on what a profile has seen, and takes the value of a read-only field for a constant.
#include "fuzzers/generator/idioms/tiers.hpp"

#include <algorithm>
#include <bit>

#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/instances.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"
#include "fuzzers/generator/spans.hpp"

namespace cilfuzz::generator {
namespace {

/// An allowance for one turn, without its rare block.
constexpr uint32_t kStepsOfTurn = 40;
constexpr uint32_t kRareBlockSize = 30;
/// The rare block runs at most this often in one loop.
constexpr uint32_t kRareTurns = 4;

/// A pointer to a variable or to a field of one, which is taken before a loop and used in and after it.
struct Alias {
  VariableId pointer{};
  VariableId variable{};
  std::optional<Field> field;
};

std::optional<Alias> take_alias(Method& m) {
  const bool wants_struct = m.random.coin();
  const auto suits = [&](VariableId id) {
    const Type& type = *m[id].type;
    return m[id].writable && (wants_struct ? type.category == Category::Struct : type.is_number());
  };
  std::optional<VariableId> variable;
  if (const VariableId* found = m.random.find(m.visible, suits)) {
    variable = *found;
  } else if (wants_struct && !m.scope.structs.empty()) {
    const Type& type = *m.random.pick(m.scope.structs);
    new_instance(m, type);
    m.store(variable.emplace(m.add_local({.type = &type})));
  } else {
    return std::nullopt;
  }

  Alias alias{.variable = *variable};
  const Type* target = m[*variable].type;
  m.load_address(*variable);
  const auto is_part = [&](const Field& field) { return field.owner == target && field.type->is_number(); };
  if (const Field* field = m.random.find(m.scope.fields, is_part); field != nullptr && m.random.percent(75)) {
    m.code.emit({Opcode::Ldflda, alias.field.emplace(*field).id});
    target = field->type;
  }
  alias.pointer = m.keep(m.types.pointer_to(*target));
  return alias;
}

/// Reads one name of a place on both sides of a store to its other name.
void use_both_names(Method& m, const Alias& alias) {
  const Scoped simple(m.depth, 0);
  const Type& type = *m[alias.pointer].type->element;
  const auto open = [&](bool is_direct, bool is_for_store) {
    if (!is_direct) m.load(alias.pointer);
    if (!is_direct) return pointee(type);
    if (!alias.field) return Place{.type = &type, .variable = alias.variable};
    is_for_store || m.random.coin() ? m.load_address(alias.variable) : m.load(alias.variable);
    return field_of(*alias.field);
  };
  const bool reads_directly = m.random.percent(70);
  std::vector<VariableId> seen;
  for (int read = 0; read < 2; ++read) {
    load(m, open(reads_directly, false));
    seen.push_back(m.keep(type));
    if (read == 0) update(m, open(!reads_directly, true));
  }
  observe(m, seen);
}

template <class Body>
void repeat(Method& m, uint32_t turns, Body body) {
  m.code.int32(0);
  const VariableId counter = m.keep(Kind::Int32);
  const Label test = m.code.new_label();
  if (m.random.coin()) m.code.jump(Opcode::Br, test);
  const Scoped repeats(m.code.repeats, m.code.repeats * turns);
  const Label head = m.code.here();
  {
    const Pushed readable(m.visible, counter);
    body(counter);
  }
  m.load(counter);
  m.code.int32(1);
  m.code.emit(Opcode::Add);
  m.store(counter);
  m.code.place(test);
  m.load(counter);
  m.code.int32(static_cast<int32_t>(turns));
  m.code.jump(Opcode::Blt, head);
}

/// Each turn updates a number or two. Arbitrary code runs only in a few, before and after the loop gets hot.
void cheap_loop(Method& m, uint32_t turns) {
  const uint32_t outside = m.code.repeats;
  const uint32_t period = std::max(std::bit_ceil(turns) / kRareTurns, 2U);
  repeat(m, turns, [&](VariableId counter) {
    for (int count = m.random.between(1, 2); count > 0; --count) {
      const Scoped leaves_only(m.depth, -1);
      if (const std::optional<Place> place = open_place(m, Want::numbers().writable())) update(m, *place);
    }
    const Label usual = m.code.new_label();
    m.load(counter);
    m.code.int32(static_cast<int32_t>(period - 1));
    m.code.emit(Opcode::And);
    m.code.int32(static_cast<int32_t>(m.random.below(period)));
    m.code.jump(Opcode::BneUn, usual);
    {
      const Scoped seldom(m.code.repeats, outside * kRareTurns);
      const Scoped budget(m.step_limit, std::min(m.step_limit, m.code.steps() + uint64_t{m.code.repeats} * 4 *
                                                                                    kRareBlockSize));
      nested_block(m, kRareBlockSize);
    }
    m.code.place(usual);
  });
}

/// The handler sees what the loop has left in the variables.
template <class Body>
void with_finally(Method& m, Body body) {
  const Scoped inside(m.regions, m.regions + 1);
  const Label after = m.code.new_label();
  const Label begin = m.code.here();
  body();
  m.code.jump(Opcode::Leave, after);
  const Scoped no_way_out(m.exits, {});
  const Scoped harmless(m.hazards, 0);
  const Label handler = m.code.handler_here(0);
  nested_block(m, 15);
  m.code.emit(Opcode::Endfinally);
  m.code.add_clause({cil::ClauseKind::Finally, begin, handler, handler, m.code.here()});
  m.code.place(after);
}

/// The same, for a handler that an exception after the loop leads to.
template <class Body>
void with_catch(Method& m, Body body) {
  const Catchable& error =
      *m.random.find(m.exceptions.catchables, [](const Catchable& it) { return (it.itself & kError) != 0; });
  const Scoped inside(m.regions, m.regions + 1);
  const Label after = m.code.new_label();
  const Label begin = m.code.here();
  body();
  m.code.emit({Opcode::Newobj, error.constructor}, 0, 1);
  m.code.emit(Opcode::Throw);
  const Label handler = m.code.handler_here(1);
  m.code.emit(Opcode::Pop);
  nested_block(m, 15);
  m.code.jump(Opcode::Leave, after);
  m.code.add_clause({cil::ClauseKind::Catch, begin, handler, handler, m.code.here(), {}, error.id});
  m.code.place(after);
}

/// About `turns` in all, in one loop or in two, with a try block round either or both.
void loop_nest(Method& m, uint32_t turns) {
  const auto perhaps_protected = [&](const auto& body) {
    if (m.sometimes(Feature::Throw, 15)) return with_catch(m, body);
    m.sometimes(Feature::Finally, 30) ? with_finally(m, body) : body();
  };
  const uint32_t rounds = turns >= 6 && m.random.percent(35) ? m.random.pick({2U, 3U}) : 1;
  const auto inner = [&] { perhaps_protected([&] { cheap_loop(m, turns / rounds); }); };
  if (rounds == 1) return inner();
  perhaps_protected([&] { repeat(m, rounds, [&](VariableId) { inner(); }); });
}

/// It may well cover a variable, or storage in the frame that a replaced method leaves behind.
std::optional<View> take_view(Method& m) {
  if (!m.sometimes(Feature::Spans, 40) || !m.intrinsics.has_member("Span`1::get_Length()") ||
      m.code.repeats > 1)
    return std::nullopt;
  m.code.add_steps(2 * kStepsOfTurn);
  m.writes_memory = true;
  return new_view(m, m.scope.any_sized_integer(m.random));
}

void use_last_element(Method& m, const View& view) {
  const Scoped simple(m.depth, 0);
  const auto open = [&] {
    m.load_address(view.variable);
    m.code.int32(view.length - 1);
    index_into(m, view);
    return pointee(*view.element);
  };
  if (!view.is_read_only) update(m, open());
  load(m, open());
  const VariableId seen = m.keep(*view.element);
  observe(m, {&seen, 1});
}

void loop_with_aliases(Method& m, uint32_t turns) {
  const Scoped only_here(m.visible, m.visible);
  std::vector<Alias> aliases;
  for (int count = m.has(Feature::Pointers) ? m.random.between(1, 3) : 0; count > 0; --count) {
    const Scoped simple(m.depth, 0);
    if (const std::optional<Alias> alias = take_alias(m)) aliases.push_back(*alias);
  }
  // A loop that uses neither name leaves a compiler of the rest no sign that they are one place.
  for (const Alias& alias : aliases) {
    if (m.random.coin()) m.visible.push_back(alias.pointer);
  }
  const std::optional<View> view = take_view(m);
  loop_nest(m, turns);
  if (view) use_last_element(m, *view);
  for (const Alias& alias : aliases) use_both_names(m, alias);
}

bool short_loop(Method& m) {
  const uint64_t affordable = m.spare_steps() / kStepsOfTurn;
  if (m.code.depth() != 0 || m.in_filter || affordable < kRareTurns) return false;
  loop_with_aliases(m, static_cast<uint32_t>(std::min<uint64_t>(affordable, m.random.pick({4U, 6U, 9U}))));
  return true;
}

/// Its class, or its target, depends on the input. So a profile of one input misleads.
bool one_of_two_instances(Method& m, const Type& type) {
  if (!m.has(Feature::Branches) || type.is_open || (type.is_sealed && type.category == Category::Class) ||
      (type.category != Category::Class && type.category != Category::Interface &&
       type.category != Category::Delegate))
    return false;
  const Scoped simple(m.depth, 0);
  const auto instance = [&] {
    const auto* derived =
        m.random.find(m.scope.classes, [&](const Type* it) { return !it->is_abstract && it->is_a(type); });
    const Type& chosen = derived != nullptr ? **derived : type;
    m.random.coin() ? new_instance(m, chosen) : simple_composite(m, chosen);
  };
  choose(
      m, [&](Label other) { branch_one_in(m, 2, other); }, instance, instance);
  return true;
}

void load_readonly(Method& m, const Field& field) {
  m.code.emit({Opcode::Ldsfld, field.id});
  m.writes_memory = true;  // Its class's constructor may.
}

/// The field itself, a field of what it holds, or the length of its array.
bool readonly_number(Method& m, Kind kind) {
  if (m.scope.readonly_statics.empty() || m.constants_only) return false;
  const Field& whole = m.random.pick(m.scope.readonly_statics);
  if (whole.type->category == Category::Array && is_integer(kind)) {
    load_readonly(m, whole);
    length_of_array(m, kind);
    return true;
  }
  const auto suits = [&](const Field& field) { return Want::numbers_like(kind).accepts(*field.type, false); };
  const Field* part = m.random.find(m.scope.fields, [&](const Field& field) {
    return suits(field) &&
           (whole.type->is_reference() ? whole.type->is_a(*field.owner) : whole.type == field.owner);
  });
  if (part == nullptr && !suits(whole)) return false;
  load_readonly(m, whole);
  if (part != nullptr) m.code.emit({Opcode::Ldfld, part->id});
  convert(m, (part != nullptr ? *part : whole).type->kind, kind);
  return true;
}

bool readonly_composite(Method& m, const Type& type) {
  const Field* field = m.random.find(m.scope.readonly_statics, [&](const Field& it) {
    return Want::instance_of(type).accepts(*it.type, false);
  });
  if (field != nullptr) load_readonly(m, *field);
  return field != nullptr;
}

constexpr Idiom kIdioms[] = {
    {short_loop, Feature::LongLoops, 5, kNests},
    {one_of_two_instances, Feature::WarmUps, 5, kReferences},
    {readonly_number, Feature::ReadonlyStatics, 6, kNumbers},
    {readonly_composite, Feature::ReadonlyStatics, 5, kReferences | kStructs},
};

}  // namespace

void long_loop(Method& m) {
  // .NET leaves a loop in its first tier for about ten thousand turns.
  const auto turns = static_cast<uint32_t>(m.random.between(20'000, 30'000));
  const uint64_t spare = m.spare_steps();
  m.step_limit = UINT32_MAX;
  {
    const Scoped room(m.block_end, m.code.size() + 3 * kRareBlockSize);
    const Scoped no_way_out(m.exits, {});
    loop_with_aliases(m, turns);
  }
  m.step_limit = m.code.steps() + spare;
}

IdiomTable tier_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
