#include "fuzzers/generator/places.hpp"

#include <algorithm>

#include "fuzzers/generator/composition.hpp"
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/pointer_results.hpp"

namespace cilfuzz::generator {
namespace {

using Where = Place::Where;

std::optional<Place> pick_field(Method& m, std::span<const Field> fields, const Want& want) {
  const Field* field =
      m.random.find(fields, [&](const Field& f) { return want.accepts(*f.type, f.nullable); });
  if (field == nullptr) return std::nullopt;
  const bool stores_struct = want.is_for_store() && !field->type->is_number() && !field->type->is_reference();
  if (field->owner != nullptr && field->owner->is_reference())
    (stores_struct ? reference_to_use_late : reference_to_use)(m, *field->owner);
  if (field->owner != nullptr && !field->owner->is_reference()) address_of(m, *field->owner);
  return field_of(*field);
}

/// With the array on top of the stack.
void push_length(Method& m, Kind kind) {
  m.code.emit(Opcode::Dup);
  m.code.emit(Opcode::Ldlen);
  if (kind == Kind::Int32) m.code.emit(Opcode::ConvI4);
}

void modulo_length(Method& m, Kind kind, Opcode remainder) {
  const VariableId length = m.add_temporary(m.types.number(type_of(kind)));
  push_length(m, kind);
  m.store(length);
  value(m, kind);
  m.load(length);
  m.code.emit(remainder);
}

void index_that_may_fault(Method& m, Kind kind) {
  if (kind == Kind::NativeInt && m.random.percent(40)) {
    // In range if only its low half is looked at.
    value_within(m, kind, unsigned_bits(1));
    m.code.integer(kind, (int64_t{1} << 32) + 1);
    return m.code.emit(Opcode::Mul);
  }
  // Each is a near miss of a form that is in range.
  if (m.random.percent(15))
    return m.code.integer(kind, m.random.percent(80) ? m.random.between(kMinLength, kMaxLength) : -1);
  switch (m.random.below(m.has(Feature::Division) ? 4 : 3)) {
    case 0: return value_within(m, kind, unsigned_bits(3));
    case 1: return value_near(m, kind, 1);
    case 2:
      push_length(m, kind);
      if (m.random.percent(25)) return;
      value_within(m, kind, unsigned_bits(m.random.between(1, 2)));
      return m.code.emit(Opcode::Sub);
    default: return modulo_length(m, kind, Opcode::Rem);
  }
}

void index_in_range(Method& m, Kind kind) {
  static_assert(kMinLength == 4, "two bits make an index that is in range");
  const uint32_t form = m.random.below(10);
  if (form < 3) return m.code.integer(kind, m.random.below(kMinLength));
  if (form < 4) {
    push_length(m, kind);
    m.code.integer(kind, m.random.between(1, kMinLength));
    return m.code.emit(Opcode::Sub);
  }
  if (form < 8 || !m.has(Feature::Division)) return value_within(m, kind, unsigned_bits(2));
  modulo_length(m, kind, Opcode::RemUn);
}

void perhaps_volatile(Method& m, const Place& place) {
  if (!place.type->is_value() && m.sometimes(Feature::Volatile, 25)) m.code.emit(Opcode::Volatile);
}

/// `ldind.i4` or `ldobj int32`, and likewise for stores and array elements.
void typed_access(Method& m, Operation operation, Opcode with_operand, const Type& type) {
  if (type.is_value() || m.random.percent(20)) return m.code.emit({with_operand, type.id});
  m.code.emit(typed_opcode(operation, type.is_number() ? type.number : TypeKind::Object));
}

bool should_keep_old_value(Method& m, const Place& place) {
  // A float that keeps absorbing others soon stays NaN or infinite.
  if (is_float(place.type->kind)) return m.random.percent(30);
  return (place.where == Where::Variable && m[place.variable].unread) || m.random.percent(55);
}

bool is_part(const Place& place) {
  return place.where != Where::Variable && place.where != Where::Static && place.where != Where::Pointee;
}

Place through_address(Method& m, const Place& place) {
  address(m, place);
  return pointee(*place.type);
}

void update_in_place(Method& m, Place place) {
  if (is_part(place)) place = through_address(m, place);
  if (place.where == Where::Pointee) m.code.emit(Opcode::Dup);
  load(m, place);
  value(m, place.type->kind);
  combine(m, place.type->kind);
  fit(m, *place.type, Transfer::Store);
  store(m, place);
}

void replace(Method& m, const Place& place) {
  const bool is_element = place.where == Where::Element || place.where == Where::Cell;
  value_for(m, *place.type, is_element ? Transfer::Element : Transfer::Store, place.nullable);
  store(m, place);
}

}  // namespace

bool Want::accepts(const Type& type, bool nullable, bool writable) const {
  if ((nullable ? never_null_ : nullable_) || (writable_ && !writable)) return false;
  switch (match_) {
    case Match::Number: return type.is_number();
    case Match::Integer: return is_integer(type.kind);
    case Match::Float: return is_float(type.kind);
    case Match::Composite: return type.is_reference() || type.is_value();
    case Match::Pointer: return type.category == Category::Pointer;
    case Match::Exact: return &type == type_;
    case Match::Instance: return type.is_reference() && type.is_a(*type_);
  }
  return false;
}

std::optional<Place> open_variable(Method& m, const Want& want) {
  const VariableId* id = m.random.find(
      m.visible, [&](VariableId v) { return want.accepts(*m[v].type, m[v].nullable, m[v].writable); });
  if (id == nullptr) return std::nullopt;
  return Place{.type = m[*id].type, .nullable = m[*id].nullable, .variable = *id};
}

std::optional<Place> open_static(Method& m, const Want& want) { return pick_field(m, m.statics, want); }

std::optional<Place> open_lazy_static(Method& m, const Want& want) {
  const std::optional<Place> place = pick_field(m, m.scope.lazy_statics, want);
  m.writes_memory = m.writes_memory || place.has_value();  // Its class's constructor may.
  return place;
}

std::optional<Place> open_field(Method& m, const Want& want) { return pick_field(m, m.scope.fields, want); }

std::optional<Place> open_element(Method& m, const Want& want) {
  const auto suits = [&](const Type* array) {
    return want.accepts(*array->element, array->element->is_reference());
  };
  const SafeIndex* safe =
      m.random.find(m.safe_indices, [&](const SafeIndex& s) { return suits(m[s.array].type); });
  if (safe != nullptr && m.random.percent(80)) {
    m.load(safe->array);
    m.load(safe->index);
    return element_of(*m[safe->array].type);
  }
  const Type* const* array = m.random.find(m.scope.arrays, suits);
  if (array == nullptr) return std::nullopt;

  const Scoped shallow(m.depth, std::min(m.depth, 1));
  const Kind index =
      m.has(Feature::NativeInt) && m.sometimes(Feature::NativeIndices, 40) ? Kind::NativeInt : Kind::Int32;
  const bool may_fault = m.random.percent(70) && m.risk(kIndexOutOfRange);
  reference_to_use(m, **array);
  (may_fault ? index_that_may_fault : index_in_range)(m, index);
  return element_of(**array);
}

std::optional<Place> open_cell(Method& m, const Want& want) {
  const Type* const* grid = m.random.find(
      m.scope.grids, [&](const Type* t) { return want.accepts(*t->element, t->element->is_reference()); });
  if (grid == nullptr) return std::nullopt;

  const GridShape& shape = (*grid)->grid;
  const Scoped shallow(m.depth, std::min(m.depth, 1));
  const int faulty =
      m.random.percent(70) && m.risk(kIndexOutOfRange) ? m.random.between(0, shape.rank - 1) : -1;
  reference_to_use_late(m, **grid);
  for (int dimension = 0; dimension < shape.rank; ++dimension) {
    static_assert(kMinExtent == 2, "one bit makes an index that is in range");
    if (dimension == faulty) {
      value_near(m, Kind::Int32, shape.lower_bound + m.random.between(1, 3));
    } else if (m.random.coin()) {
      m.code.int32(shape.lower_bound + m.random.between(0, 1));
    } else {
      value_within(m, Kind::Int32, unsigned_bits(1));
      if (shape.lower_bound != 0) m.code.int32(shape.lower_bound);
      if (shape.lower_bound != 0) m.code.emit(Opcode::Add);
    }
  }
  return element_of(**grid);
}

std::optional<Place> open_pointee(Method& m, const Want& want) {
  const VariableId* id = m.random.find(m.visible, [&](VariableId v) {
    const Type& type = *m[v].type;
    return type.category == Category::Pointer && want.accepts(*type.element, type.element->is_reference());
  });
  if (id == nullptr) return std::nullopt;
  m.load(*id);
  return pointee(*m[*id].type->element);
}

std::optional<Place> open_place(Method& m, const Want& want) {
  // The last four hold expressions.
  constexpr Opener kOpeners[] = {open_variable, open_variable, open_pointee, open_static,
                                 open_field,    open_element,  open_cell,    open_result};
  const size_t count = std::size(kOpeners) - (m.depth < 0 ? 4 : 0);
  const size_t first = m.random.below(count);
  const Scoped deeper(m.depth, m.depth - 1);
  for (size_t i = 0; i < count; ++i) {
    if (std::optional<Place> place = kOpeners[(first + i) % count](m, want)) return place;
  }
  return std::nullopt;
}

Place element_of(const Type& array) {
  const bool is_grid = array.category == Category::Grid;
  return {.where = is_grid ? Where::Cell : Where::Element,
          .type = array.element,
          .nullable = array.element->is_reference(),
          .grid = is_grid ? &array.grid : nullptr};
}

Place field_of(const Field& field) {
  return {.where = field.owner != nullptr ? Where::Field : Where::Static,
          .type = field.type,
          .nullable = field.nullable,
          .field = field.id};
}

Place pointee(const Type& type) {
  return {.where = Where::Pointee, .type = &type, .nullable = type.is_reference()};
}

void load(Method& m, const Place& place) {
  if (place.where == Where::Variable) return m.load(place.variable);
  if (place.where == Where::Element) return typed_access(m, Operation::Ldelem, Opcode::Ldelem, *place.type);
  if (place.where == Where::Cell) return m.call(place.grid->get);
  perhaps_volatile(m, place);
  if (place.where == Where::Pointee) return typed_access(m, Operation::Ldind, Opcode::Ldobj, *place.type);
  m.code.emit({place.where == Where::Static ? Opcode::Ldsfld : Opcode::Ldfld, place.field});
}

void address(Method& m, const Place& place) {
  switch (place.where) {
    case Where::Variable: return m.load_address(place.variable);
    case Where::Static: return m.code.emit({Opcode::Ldsflda, place.field});
    case Where::Field: return m.code.emit({Opcode::Ldflda, place.field});
    case Where::Element: return m.code.emit({Opcode::Ldelema, place.type->id});
    case Where::Cell: return m.call(place.grid->address);
    case Where::Pointee: return;
  }
}

void store(Method& m, const Place& place) {
  if (place.where == Where::Variable) return m.store(place.variable);
  m.writes_memory = true;
  if (place.where == Where::Element) return typed_access(m, Operation::Stelem, Opcode::Stelem, *place.type);
  if (place.where == Where::Cell) return m.call(place.grid->set);
  perhaps_volatile(m, place);
  if (place.where == Where::Pointee) return typed_access(m, Operation::Stind, Opcode::Stobj, *place.type);
  m.code.emit({place.where == Where::Static ? Opcode::Stsfld : Opcode::Stfld, place.field});
}

void address_of(Method& m, const Type& type) {
  if (takes_liberty(m, Feature::SideEffects)) return touching_operand(m, m.types.pointer_to(type));
  const Want want = Want::exactly(type).writable();
  if (const std::optional<Place> place = open_place(m, type.is_reference() ? want.nullable() : want)) {
    return address(m, *place);
  }
  const Scoped simple(m.depth, std::min(m.depth, 0) - 1);
  const VariableId temporary = m.add_temporary(type);
  value_for(m, type, Transfer::Store);
  m.store(temporary);
  m.load_address(temporary);
}

void update(Method& m, const Place& place) {
  if (place.type->is_number() && should_keep_old_value(m, place)) return update_in_place(m, place);
  // The checks for null and of the index then come before the value.
  if (place.type->is_number() && is_part(place) && m.sometimes(Feature::Pointers, 30))
    return replace(m, through_address(m, place));
  if (place.where == Where::Variable && m[place.variable].unread &&
      place.type->category != Category::Pointer && m.random.coin()) {
    observe(m, {&place.variable, 1});
  }
  replace(m, place);
}

void read_or_update(Method& m, const Place& place) {
  if (m.random.coin()) return update(m, place);
  load(m, place);
  consume(m, *place.type, place.nullable);
}

void consume(Method& m, const Type& type, bool nullable) {
  if (type.category == Category::Pointer) return read_or_update(m, pointee(*type.element));
  const Want want = type.is_number() ? Want::numbers_like(type.kind) : Want::exactly(type);
  const std::optional<Place> place =
      open_variable(m, nullable ? want.writable().nullable() : want.writable());
  if (!place) {
    const VariableId temporary = m.keep(type);
    return observe(m, {&temporary, 1});
  }
  if (type.is_number()) {
    convert(m, type.kind, place->type->kind);
    load(m, *place);
    combine(m, place->type->kind);
    fit(m, *place->type, Transfer::Store);
  }
  store(m, *place);
}

void assign_number(Method& m) {
  if (const std::optional<Place> place = open_variable(m, Want::numbers().writable()))
    return update(m, *place);
  value(m, Kind::Int32);
  m.code.emit(Opcode::Pop);
}

}  // namespace cilfuzz::generator
