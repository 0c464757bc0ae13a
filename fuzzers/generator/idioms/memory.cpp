// Loads and stores of every kind of place, and the making and copying of objects and structs.
#include "fuzzers/generator/calls.hpp"
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/instances.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"
#include "fuzzers/generator/pointer_results.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::generator {
namespace {

template <Opener Open>
bool load_number(Method& m, Kind kind) {
  const std::optional<Place> place = Open(m, Want::numbers_like(kind));
  if (!place) return false;
  load(m, *place);
  convert(m, place->type->kind, kind);
  return true;
}

template <Opener Open>
bool store_number(Method& m) {
  const std::optional<Place> place = Open(m, Want::numbers().writable());
  if (place) update(m, *place);
  return place.has_value();
}

template <Opener Open>
bool store_composite(Method& m) {
  const std::optional<Place> place = Open(m, Want::composites().writable());
  if (place) update(m, *place);
  return place.has_value();
}

/// Takes a place's address and uses it at once.
std::optional<Place> open_by_address(Method& m, const Want& want) {
  const std::optional<Place> place = open_place(m, want.writable());
  if (!place) return std::nullopt;
  address(m, *place);
  return pointee(*place->type);
}

/// `ldind.u1` of an int8, and the like.
bool load_with_other_sign(Method& m, Kind kind) {
  const std::optional<Place> place = open_by_address(m, Want::numbers_like(kind));
  if (!place) return false;
  constexpr std::pair<TypeKind, Opcode> kOthers[] = {{TypeKind::I1, Opcode::LdindU1},
                                                     {TypeKind::U1, Opcode::LdindI1},
                                                     {TypeKind::I2, Opcode::LdindU2},
                                                     {TypeKind::U2, Opcode::LdindI2}};
  const auto* other = find_first(kOthers, [&](const auto& row) { return row.first == place->type->number; });
  other != nullptr ? m.code.emit(other->second) : load(m, *place);
  convert(m, place->type->kind, kind);
  return true;
}

/// A local that is never stored to is a null pointer.
bool use_null_pointer(Method& m) {
  if (!m.risk(kNullReference)) return false;
  const Type& type = m.scope.any_value_type(m.random);
  const VariableId null = m.add_temporary(m.types.pointer_to(type));
  const Scoped shallow(m.depth, std::min(m.depth, 1));
  if (m.sometimes(Feature::Branches, 75)) {
    choose(
        m, [&](Label other) { branch_one_in(m, 2, other); }, [&] { address_of(m, type); },
        [&] { m.load(null); });
  } else {
    m.load(null);
  }
  const bool uses_field = type.category == Category::Struct && !type.fields.empty() && m.random.percent(70);
  const Place place = uses_field ? field_of(m.random.pick(type.fields)) : pointee(type);
  if (m.random.percent(70)) {
    read_or_update(m, place);
    return true;
  }
  // To take the address of a field throws, whether or not that is used.
  address(m, place);
  const VariableId pointer = m.keep(m.types.pointer_to(*place.type));
  if (m.random.coin()) return true;
  m.load(pointer);
  read_or_update(m, {.where = Place::Where::Pointee, .type = place.type, .nullable = place.nullable});
  return true;
}

bool redirect_pointer(Method& m) {
  const std::optional<Place> place = open_variable(m, Want::pointers().writable());
  if (place) update(m, *place);
  return place.has_value();
}

bool load_composite(Method& m, const Type& type) {
  const Want want = Want::instance_of(type);
  const std::optional<Place> place = open_place(m, m.has(Feature::Branches) ? want : want.never_null());
  if (!place) return false;
  load(m, *place);
  if (place->nullable) replace_null(m, type);
  return true;
}

bool create(Method& m, const Type& type) {
  new_instance(m, type);
  return true;
}

/// `ldfld` of a struct that is on the stack, not behind a pointer.
bool field_of_value(Method& m, Kind kind) {
  const Want want = Want::numbers_like(kind);
  const Field* field = m.random.find(m.scope.fields, [&](const Field& f) {
    return f.owner->category == Category::Struct && want.accepts(*f.type, f.nullable);
  });
  if (field == nullptr) return false;
  composite(m, *field->owner);
  m.code.emit({Opcode::Ldfld, field->id});
  convert(m, field->type->kind, kind);
  return true;
}

bool copy_struct(Method& m) {
  if (m.scope.values.empty()) return false;
  const Type& type = *m.random.pick(m.scope.values);
  address_of(m, type);
  address_of(m, type);
  // `cpobj` is undefined between places that overlap (ECMA-335 III.3.30), and a load and a store are not.
  if (contains(m.scope.overlapping, &type) || m.random.percent(25)) {
    m.code.emit({Opcode::Ldobj, type.id});
    m.code.emit({Opcode::Stobj, type.id});
  } else {
    m.code.emit({Opcode::Cpobj, type.id});
  }
  m.writes_memory = true;
  return true;
}

/// `initobj`, or a constructor called on an existing struct.
bool reset_struct(Method& m) {
  if (m.scope.values.empty()) return false;
  const Type& type = *m.random.pick(m.scope.values);
  address_of(m, type);
  type.category != Category::Struct || m.random.percent(40) ? m.code.emit({Opcode::Initobj, type.id})
                                                            : finish_call(m, type.constructor, Opcode::Call);
  m.writes_memory = true;
  return true;
}

constexpr Idiom kIdioms[] = {
    {store_number<open_variable>, Feature::Always, 36},
    {store_composite<open_variable>, Feature::Always, 4},
    {store_composite<open_place>, Feature::Always, 7, kFaults},
    {load_composite, Feature::Always, 6, kReferences | kStructs},
    {create, Feature::Always, 2, kReferences | kStructs},

    {load_number<open_static>, Feature::Statics, 4, kNumbers},
    {store_number<open_static>, Feature::Statics, 6},
    {load_number<open_lazy_static>, Feature::StaticConstructors, 2, kNumbers},
    {store_number<open_lazy_static>, Feature::StaticConstructors, 1},
    {load_number<open_lazy_static>, Feature::Generics, 2, kNumbers},
    {store_number<open_lazy_static>, Feature::Generics, 3},
    {load_number<open_field>, Feature::Always, 6, kNumbers | kFaults},
    {store_number<open_field>, Feature::Always, 8, kFaults},
    {load_number<open_element>, Feature::Arrays, 6, kNumbers | kFaults},
    {store_number<open_element>, Feature::Arrays, 8, kFaults},
    {load_number<open_cell>, Feature::Grids, 2, kNumbers | kFaults},
    {store_number<open_cell>, Feature::Grids, 3, kFaults},

    {load_number<open_pointee>, Feature::Pointers, 4, kNumbers},
    {store_number<open_pointee>, Feature::Pointers, 5},
    {load_number<open_by_address>, Feature::Pointers, 2, kNumbers},
    {store_number<open_by_address>, Feature::Pointers, 2},
    {load_number<open_result>, Feature::PointerResults, 2, kNumbers},
    {store_number<open_result>, Feature::PointerResults, 2},
    {load_with_other_sign, Feature::Pointers, 2, kIntegers},
    {use_null_pointer, Feature::NullPointers, 2, kFaults},
    {redirect_pointer, Feature::Pointers, 2},

    {field_of_value, Feature::Structs, 2, kNumbers},
    {copy_struct, Feature::Always, 2},
    {reset_struct, Feature::Always, 1},
};

}  // namespace

IdiomTable memory_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
