// A collection of only the young objects, while the one path to a new object leads through an old one. Such a
// collection finds that path by the write barrier, so it shows a store that lacks one. A full one does not.
#include <algorithm>

#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/instances.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {
namespace {

/// This keeps the collections out of loops and small methods.
constexpr uint64_t kCollectionSteps = 300;

/// The observer looks inside these.
bool is_transparent(const Type& type) {
  return type.category == Category::Class || type.category == Category::Array;
}

/// Such a reference, or a struct with one.
bool leads_to_object(const Type& type) {
  return is_transparent(type) || (type.category == Category::Struct &&
                                  std::any_of(type.fields.begin(), type.fields.end(),
                                              [](const Field& f) { return is_transparent(*f.type); }));
}

/// A place outside the frame, which can be opened again and again.
struct OldPlace {
  Place place;
  std::optional<VariableId> holder;  ///< An object, an array or a box.
  int index = 0;

  const Place& open(Method& m) const {
    if (holder) m.load(*holder);
    if (place.where == Place::Where::Element) m.code.int32(index);
    if (place.where == Place::Where::Pointee) m.code.emit({Opcode::Unbox, place.type->id});
    return place;
  }
};

/// Each suitable field is as likely as any other, wherever it stands in the list.
const Field* any_field(Method& m, std::span<const Field> fields) {
  std::vector<const Field*> suitable;
  for (const Field& field : fields) {
    if (leads_to_object(*field.type) && (field.owner == nullptr || field.owner->is_reference()))
      suitable.push_back(&field);
  }
  return suitable.empty() ? nullptr : m.random.pick(suitable);
}

const Type* any_struct(Method& m) {
  const auto* found = m.random.find(m.scope.structs, [](const Type* type) { return leads_to_object(*type); });
  return found != nullptr ? *found : nullptr;
}

std::optional<OldPlace> in_static(Method& m) {
  const Field* field = any_field(m, m.statics);
  if (field == nullptr) return std::nullopt;
  return OldPlace{field_of(*field)};
}

std::optional<OldPlace> in_field(Method& m) {
  const Field* field = any_field(m, m.scope.fields);
  if (field == nullptr) return std::nullopt;
  m.random.coin() ? new_instance(m, *field->owner) : composite(m, *field->owner);
  return OldPlace{field_of(*field), m.keep(*field->owner)};
}

std::optional<OldPlace> in_element(Method& m) {
  if (!m.has(Feature::Arrays)) return std::nullopt;
  const Type* element = m.random.coin() ? any_struct(m) : nullptr;
  const Type& array = m.types.array_of(element != nullptr ? *element : *m.random.pick(m.scope.classes));
  new_instance(m, array);
  return OldPlace{element_of(array), m.keep(array), m.random.between(0, kMinLength - 1)};
}

std::optional<OldPlace> in_box(Method& m) {
  const Type* type = m.has(Feature::Boxing) && !m.omitted.keeps_to_csharp() ? any_struct(m) : nullptr;
  if (type == nullptr) return std::nullopt;
  box(m, *type);
  return OldPlace{pointee(*type), m.keep(m.types.object())};
}

void collect_up_to(Method& m, int generation) {
  m.code.emit(Instruction::shortest(Opcode::LdcI4, generation));
  m.call(
      m.library.method(m.library.class_type("GC"), "Collect", {.parameters = {cil::builtin(TypeKind::I4)}}));
}

/// A new object, or a struct that refers to new ones.
class Young {
 public:
  Young(Method& m, const Type& type) : m_(m), type_(type) {
    if (type.is_reference()) return;
    new_instance(m, type);
    variable_ = m.keep(type);
    for (const Field& field : type.fields) {
      if (!is_transparent(*field.type)) continue;
      m.load_address(*variable_);
      new_instance(m, *field.type);
      store(m, field_of(field));
    }
  }

  void push() const { variable_ ? m_.load(*variable_) : new_instance(m_, type_); }
  /// Of a struct.
  void push_address() const { m_.load_address(*variable_); }

  /// A struct in the frame would keep the objects alive. A compiler may drop a plain store to it as dead.
  void forget() const {
    if (!variable_) return;
    push_address();
    if (!type_.is_open && m_.sometimes(Feature::Pointers, 75))
      m_.observer.conceal_pointer(m_.code, m_.types.pointer_to(type_));
    m_.code.emit({Opcode::Initobj, type_.id});
  }

 private:
  Method& m_;
  const Type& type_;
  std::optional<VariableId> variable_;
};

// These return false, having emitted nothing, where they do not apply.

bool store_directly(Method& m, const OldPlace& old, const Young& young) {
  const Place& place = old.open(m);
  young.push();
  store(m, place);
  return true;
}

bool store_through_pointer(Method& m, const OldPlace& old, const Young& young) {
  if (!m.has(Feature::Pointers)) return false;
  const Type& type = *old.place.type;
  address(m, old.open(m));
  if (!type.is_open && m.random.percent(30)) m.observer.conceal_pointer(m.code, m.types.pointer_to(type));
  young.push();
  store(m, pointee(type));
  return true;
}

bool store_by_copy(Method& m, const OldPlace& old, const Young& young) {
  if (!old.place.type->is_value()) return false;
  address(m, old.open(m));
  young.push_address();
  m.code.emit({Opcode::Cpobj, old.place.type->id});
  return true;
}

bool store_atomically(Method& m, const OldPlace& old, const Young& young) {
  const Type& type = *old.place.type;
  if (!m.has(Feature::MemoryCalls) || !type.is_reference()) return false;
  const std::string_view name = m.random.pick({"Volatile::Write(!!0&,!!0)", "Interlocked::Exchange(!!0&,!!0)",
                                               "Interlocked::CompareExchange(!!0&,!!0,!!0)"});
  const std::optional<cil::MethodRefId> method = m.intrinsics.member(name, {}, {type.id});
  if (!method) return false;
  const int depth = m.code.depth();
  address(m, old.open(m));
  young.push();
  if (m.module[m.module[*method].signature].parameters.size() == 3) load(m, old.open(m));
  m.call(*method);
  if (m.code.depth() > depth) m.code.emit(Opcode::Pop);
  return true;
}

bool store_by_span(Method& m, const OldPlace& old, const Young& young) {
  const Type& type = *old.place.type;
  if (!m.has(Feature::Spans) || !m.intrinsics.has_member("Span`1::.ctor(!0&)")) return false;
  const cil::MethodRefId constructor = *m.intrinsics.member("Span`1::.ctor(!0&)", {type.id});
  address(m, old.open(m));
  m.call(constructor, Opcode::Newobj);
  m.load_address(m.keep(m.types.opaque(m.module[constructor].owner)));
  young.push();
  m.call(*m.intrinsics.member("Span`1::Fill(!0)", {type.id}));
  return true;
}

/// Calls `use` with the type of each object that the place leads to, and the field of a struct that holds it.
template <class Use>
void for_each_object(const Type& type, Use use) {
  if (type.is_reference()) return use(type, nullptr);
  for (const Field& field : type.fields) {
    if (is_transparent(*field.type)) use(*field.type, &field);
  }
}

/// They would take the place of what had been freed.
void allocate_alike(Method& m, const Type& type) {
  for_each_object(type, [&](const Type& object, const Field*) {
    new_instance(m, object);
    m.observer.conceal(m.code, object.id);  // Or a compiler need not allocate it.
    m.code.emit(Opcode::Pop);
  });
}

void observe_objects(Method& m, const OldPlace& old) {
  for_each_object(*old.place.type, [&](const Type& object, const Field* field) {
    load(m, old.open(m));
    if (field != nullptr) m.code.emit({Opcode::Ldfld, field->id});
    const VariableId survivor = m.keep(object);
    observe(m, {&survivor, 1});
  });
}

bool held_by_old_place(Method& m) {
  if (m.spare_steps() < kCollectionSteps) return false;
  const Scoped simple(m.depth, 0);
  const std::optional<OldPlace> old = m.random.pick({in_static, in_static, in_field, in_element, in_box})(m);
  if (!old) return false;
  m.code.add_steps(kCollectionSteps);
  m.writes_memory = true;
  // Any other store nearby, with its barrier, would stand in for one that is missing.
  const Scoped undisturbed(m.liberties, 0);
  collect_up_to(m, 0);
  collect_up_to(m, 1);
  const Young young(m, *old->place.type);
  while (!m.random.pick({store_directly, store_directly, store_through_pointer, store_by_copy,
                         store_atomically, store_by_span})(m, *old, young)) {
  }
  young.forget();
  // .NET leaves what it has freed as it was, and allocates there only after the next collection.
  for (int round = 0; round < 2; ++round) {
    collect_up_to(m, 0);
    allocate_alike(m, *old->place.type);
  }
  observe_objects(m, *old);
  return true;
}

constexpr Idiom kIdioms[] = {{held_by_old_place, Feature::YoungCollections, 6}};

}  // namespace

IdiomTable generation_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
