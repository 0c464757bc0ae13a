// A collection while one path alone leads to a new object. More objects of the same type are then made, which
// would take its place if it had been freed.
#include <algorithm>

#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/instances.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {
namespace {

/// A collection takes far longer than an instruction, and this keeps it out of loops and small methods.
constexpr uint64_t kCollectionSteps = 250;

void collect(Method& m) { m.call(m.library.method(m.library.class_type("GC"), "Collect", to_cil({}))); }

/// Clears away older garbage, whose space would otherwise be reused first. False if the method cannot afford
/// that.
bool begin_collections(Method& m) {
  if (m.spare_steps() < kCollectionSteps) return false;
  m.code.add_steps(kCollectionSteps);
  collect(m);
  return true;
}

void reuse(Method& m, const Type& type) {
  new_instance(m, type);
  consume(m, type);
}

void collect_and_reuse(Method& m, const Type& type) {
  collect(m);
  reuse(m, type);
}

/// The observer looks inside these.
bool is_transparent(const Type& type) {
  return type.category == Category::Class || type.category == Category::Array;
}

void observe_top(Method& m, const Type& type) {
  const VariableId survivor = m.keep(type);
  observe(m, {&survivor, 1});
}

bool held_by_stack(Method& m) {
  if (!begin_collections(m)) return false;
  const Type& type = *m.random.pick(m.scope.classes);
  new_instance(m, type);
  collect_and_reuse(m, type);
  observe_top(m, type);
  return true;
}

bool held_by_interior_pointer(Method& m) {
  const Field* field = m.random.find(m.scope.fields, [](const Field& f) { return f.owner->is_reference(); });
  if (field == nullptr || !m.has(Feature::Pointers) || !begin_collections(m)) return false;
  new_instance(m, *field->owner);
  address(m, field_of(*field));
  collect_and_reuse(m, *field->owner);
  load(m, pointee(*field->type));
  observe_top(m, *field->type);
  return true;
}

/// Pushes what has the fields of `owner`: an object of that class or of one derived from it, or the address
/// of a struct, which may be in a box.
void holder_of_fields(Method& m, const Type& owner) {
  if (owner.is_reference())
    return composite(m, **m.random.find(m.scope.classes, [&](const Type* c) { return c->is_a(owner); }));
  if (!m.sometimes(Feature::Boxing, 60)) return address_of(m, owner);
  box(m, owner);
  m.code.emit({Opcode::Unbox, owner.id});
}

/// Every field of one object or struct that can hold such an object gets one.
bool held_by_fields(Method& m) {
  const Type* const* owner =
      m.random.find(m.random.coin() ? m.scope.structs : m.scope.classes, [](const Type* type) {
        return std::any_of(type->fields.begin(), type->fields.end(),
                           [](const Field& f) { return is_transparent(*f.type); });
      });
  if (owner == nullptr || !begin_collections(m)) return false;
  std::vector<Field> fields = (*owner)->fields;
  std::erase_if(fields, [](const Field& f) { return !is_transparent(*f.type); });

  holder_of_fields(m, **owner);
  for (const Field& field : fields) {
    m.code.emit(Opcode::Dup);
    new_instance(m, *field.type);
    store(m, field_of(field));
  }
  collect(m);
  for (const Field& field : fields) reuse(m, *field.type);
  for (const Field& field : fields) {
    if (&field != &fields.back()) m.code.emit(Opcode::Dup);
    load(m, field_of(field));
    observe_top(m, *field.type);
  }
  return true;
}

bool held_by_element(Method& m) {
  if (!m.has(Feature::Arrays) || !begin_collections(m)) return false;
  const Type& type = *m.random.pick(m.scope.classes);
  const Type& array = m.types.array_of(type);
  new_instance(m, array);
  m.code.emit(Opcode::Dup);
  m.code.int32(kMinLength - 1);
  new_instance(m, type);
  store(m, element_of(array));
  collect_and_reuse(m, type);
  observe_top(m, array);
  return true;
}

constexpr Idiom kIdioms[] = {
    {held_by_stack, Feature::Collections, 1},
    {held_by_interior_pointer, Feature::Collections, 1},
    {held_by_fields, Feature::Collections, 6},
    {held_by_element, Feature::Collections, 1},
};

}  // namespace

IdiomTable collection_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
