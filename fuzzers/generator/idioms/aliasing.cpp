// Several accesses to what may be one place. An optimiser that reuses a load, forwards or drops a store, or
// merges checks has to know which of them touch the same memory.
#include <array>

#include "fuzzers/generator/focus.hpp"
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::generator {
namespace {

/// Uses the first of two places, then the second or some other code, and then the first again. `open` pushes
/// what locates place 0 or 1.
template <class Open>
void interleave(Method& m, const Place& place, Open open) {
  const Scoped shallow(m.depth, std::min(m.depth, 1));
  open(0);
  read_or_update(m, place);
  if (m.nesting > 0 && m.random.percent(30)) {
    nested_block(m, 6);
  } else {
    open(1);
    update(m, place);
  }
  open(0);
  if (m.random.percent(20)) return update(m, place);
  load(m, place);
  consume(m, *place.type, place.nullable);
}

/// Two variables that hold the same reference or pointer, for some inputs or for all.
std::array<VariableId, 2> perhaps_the_same(Method& m, const Type& type) {
  const Scoped shallow(m.depth, 0);
  const auto any = [&] { value_for(m, type, Transfer::Store); };
  any();
  const VariableId first = m.keep(type);
  if (m.sometimes(Feature::Branches, 60)) {
    choose(
        m, [&](Label other) { branch_one_in(m, 2, other); }, [&] { m.load(first); }, any);
  } else {
    m.random.coin() ? m.load(first) : any();
  }
  return {first, m.keep(type)};
}

bool aliased_fields(Method& m) {
  if (m.scope.fields.empty()) return false;
  const Field field = m.random.pick(m.scope.fields);
  const Type& owner = *field.owner;
  const auto owners = perhaps_the_same(m, owner.is_reference() ? owner : m.types.pointer_to(owner));
  interleave(m, field_of(field), [&](size_t which) { m.load(owners[which]); });
  return true;
}

bool aliased_elements(Method& m) {
  if (m.scope.arrays.empty()) return false;
  const Type& type = *m.random.pick(m.scope.arrays);
  const auto arrays = perhaps_the_same(m, type);
  value_within(m, Kind::Int32, unsigned_bits(1));
  const VariableId index = m.keep(Kind::Int32);
  interleave(m, element_of(type), [&](size_t which) {
    m.load(arrays[which]);
    which == 1 && m.random.coin() ? m.code.int32(m.random.between(0, 1)) : m.load(index);
  });
  return true;
}

bool aliased_pointers(Method& m) {
  if (m.scope.pointers.empty()) return false;
  const Type& type = *m.random.pick(m.scope.pointers);
  const auto pointers = perhaps_the_same(m, type);
  interleave(m, pointee(*type.element), [&](size_t which) { m.load(pointers[which]); });
  return true;
}

/// `a[i + 2]`, `a[i]`, `a[i + 1]`: the check of one index covers some others. As a hazard, it does not.
bool neighbouring_elements(Method& m) {
  if (m.scope.arrays.empty()) return false;
  const Type& type = *m.random.pick(m.scope.arrays);
  const Scoped shallow(m.depth, 0);
  composite(m, type);
  const VariableId array = m.keep(type);
  static_assert(kMinLength == 4, "one bit, plus at most two, makes an index that is in range");
  m.risk(kIndexOutOfRange) ? value_near(m, Kind::Int32, m.random.pick({1, 4}))
                           : value_within(m, Kind::Int32, unsigned_bits(1));
  const VariableId index = m.keep(Kind::Int32);
  for (int count = m.random.between(2, 3); count > 0; --count) {
    m.load(array);
    m.load(index);
    if (const int offset = m.random.between(0, 2); offset != 0) {
      m.code.int32(offset);
      m.code.emit(Opcode::Add);
    }
    read_or_update(m, element_of(type));
  }
  return true;
}

/// Stores to a place twice. The first store is dead, unless what comes between throws or reads it.
template <Opener Open>
bool overwritten_store(Method& m) {
  const Want want = m.random.percent(60) ? Want::numbers() : Want::composites();
  const std::optional<Place> place = Open(m, want.writable());
  if (!place) return false;
  {
    const Scoped not_yet(m.hazards, 0);
    const Scoped shallow(m.depth, 1);
    update(m, *place);
  }
  value_for(m, *place->type, Transfer::Store, place->nullable);
  store(m, *place);
  return true;
}

bool repeated_store(Method& m) {
  const VariableId* found =
      m.random.find(m.visible, [&](VariableId id) { return m[id].writable && may_be_zero(m[id]); });
  if (found == nullptr) return false;
  const VariableId variable = *found;
  if (m[variable].unread) observe(m, {&variable, 1});
  const Scoped inside(m.nesting, m.nesting - 1);
  store_twice(m, variable);
  return true;
}

/// Copies a struct, changes a field of the original or of the copy, and uses the copy.
bool copy_then_change(Method& m) {
  const Field* field = m.random.find(m.scope.fields, [](const Field& f) { return f.owner->is_value(); });
  if (field == nullptr) return false;
  const Type& type = *field->owner;
  const Scoped shallow(m.depth, 1);
  composite(m, type);
  const VariableId original = m.keep(type);
  m.load(original);
  const VariableId copy = m.keep(type);
  m.load_address(m.random.coin() ? original : copy);
  update(m, field_of(*field));
  for (const VariableId id : {copy, original}) {
    const Field& used = m.random.coin() ? *field : m.random.pick(type.fields);
    const bool as_a_whole = m.random.percent(30);
    as_a_whole || m.random.coin() ? m.load(id) : m.load_address(id);
    if (!as_a_whole) m.code.emit({Opcode::Ldfld, used.id});
    consume(m, as_a_whole ? type : *used.type, !as_a_whole && used.nullable);
  }
  return true;
}

/// `x.a = x.b`, wherever `x` is. The fields may be the same, or share some bytes.
bool copy_between_fields(Method& m) {
  const bool wants_overlap = m.random.percent(70);
  const Field* target = m.random.find(m.scope.fields, [&](const Field& f) {
    return wants_overlap ? contains(m.scope.overlapping, f.type) : f.type->is_value();
  });
  if (target == nullptr) return false;
  const Type& owner = *target->owner;
  const Field& source = *m.random.find(owner.fields, [&](const Field& f) { return f.type == target->type; });
  const Scoped shallow(m.depth, 1);
  const bool is_own_variable = owner.is_reference() || m.random.coin();
  is_own_variable ? composite(m, owner) : address_of(m, owner);
  const VariableId holder = m.keep(is_own_variable ? owner : m.types.pointer_to(owner));
  const auto open = [&] {
    is_own_variable && !owner.is_reference() ? m.load_address(holder) : m.load(holder);
  };
  // A compiler keeps in registers the parts that are used by themselves.
  const auto use_parts = [&](const Field& field, auto use) {
    for (const Field& part : field.type->fields) {
      if (m.random.below(field.type->fields.size()) >= 2) continue;
      open();
      m.code.emit({Opcode::Ldflda, field.id});
      use(field_of(part));
    }
  };
  use_parts(source, [&](const Place& part) { update(m, part); });
  open();
  open();
  load(m, field_of(source));
  store(m, field_of(*target));
  use_parts(*target, [&](const Place& part) {
    load(m, part);
    consume(m, *part.type, part.nullable);
  });
  if (is_own_variable && m.random.coin()) observe(m, {&holder, 1});
  return true;
}

constexpr Idiom kIdioms[] = {
    {copy_between_fields, Feature::Aliasing, 3},
    {aliased_fields, Feature::Aliasing, 2},
    {aliased_elements, Feature::Aliasing, 2},
    {aliased_pointers, Feature::Aliasing, 1},
    {neighbouring_elements, Feature::Aliasing, 2, kFaults},
    {overwritten_store<open_variable>, Feature::Aliasing, 2, kFaults},
    {overwritten_store<open_static>, Feature::Aliasing, 1, kFaults},
    {repeated_store, Feature::Aliasing, 2, kNests},
    {copy_then_change, Feature::Aliasing, 2},
};

}  // namespace

IdiomTable aliasing_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
