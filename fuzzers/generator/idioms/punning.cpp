// An integer or a struct that is stored or loaded as another of its size. A compiler that tells places apart
// by their types, or that expects each access of a variable to have the variable's own type, loses the store.
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {
namespace {

/// Adds zero to the pointer on top of the stack. `stobj` needs a pointer to its own type (ECMA-335 III.4.29),
/// and the sum is a pointer to none.
void displace(Method& m) {
  if (m.random.coin()) {
    m.code.int32(0);
  } else {
    // The product of two neighbours is even, which compilers do not see.
    simple_value(m, Kind::Int32);
    m.code.emit(Opcode::Dup);
    m.code.int32(1);
    m.code.emit(Opcode::Add);
    m.code.emit(Opcode::Mul);
    m.code.int32(1);
    m.code.emit(Opcode::And);
  }
  m.code.emit(Opcode::Add);
}

/// With a pointer to the integer on the stack. `cpobj` between two types is unspecified (III.4.4).
void store_parts(Method& m, const Type& parts) {
  const Scoped shallow(m.depth, std::min(m.depth, 1));
  displace(m);
  if (m.random.percent(25)) {
    m.code.emit({Opcode::Initobj, parts.id});
  } else {
    composite(m, parts);
    store(m, pointee(parts));
  }
  m.writes_memory = true;
}

bool overwrite_integer(Method& m) {
  if (m.scope.overlays.empty()) return false;
  const auto [integer, parts] = m.random.pick(m.scope.overlays);
  address_of(m, *integer);
  store_parts(m, *parts);
  return true;
}

/// The old value waits on the stack meanwhile.
bool overwrite_loaded_integer(Method& m, Kind kind) {
  if (m.scope.overlays.empty() || !m.has(Feature::StackValues)) return false;
  const auto [integer, parts] = m.random.pick(m.scope.overlays);
  const std::optional<Place> place = open_variable(m, Want::exactly(*integer).writable());
  if (!place) return false;
  load(m, *place);
  address(m, *place);
  store_parts(m, *parts);
  load(m, *place);
  combine(m, integer->kind);
  convert(m, integer->kind, kind);
  return true;
}

bool load_parts(Method& m, const Type& type) {
  const Overlay* overlay =
      m.random.find(m.scope.overlays, [&](const Overlay& o) { return o.parts == &type; });
  if (overlay == nullptr) return false;
  address_of(m, *overlay->integer);
  displace(m);
  load(m, pointee(type));
  return true;
}

/// In bits.
int alignment_of(const Type& type) {
  return fixed_range_of((type.is_number() ? type : *type.fields.front().type).number).bits;
}

/// `*(B*)&a`, for a local whose own fields may be in use before and after.
bool reinterpret_local(Method& m) {
  if (m.scope.overlays.empty() || !m.has(Feature::PointerArithmetic)) return false;
  const Type& integer = *m.random.pick(m.scope.overlays).integer;
  std::vector<const Type*> views{&integer};
  for (const Overlay& overlay : m.scope.overlays) {
    if (overlay.integer == &integer) views.insert(views.end(), 2, overlay.parts);
  }
  const Type& own = *m.random.pick(views);
  const Type& view = *m.random.pick(views);
  const Scoped shallow(m.depth, std::min(m.depth, 1));
  value_for(m, own, Transfer::Store);
  const VariableId local = m.keep(own);
  const auto use_a_field = [&] {
    if (own.is_number() || m.random.coin()) return;
    m.load_address(local);
    read_or_update(m, field_of(m.random.pick(own.fields)));
  };
  use_a_field();
  m.load_address(local);
  m.code.emit(Opcode::ConvU);
  const bool stores = m.random.coin();
  if (stores) value_for(m, view, Transfer::Store);
  if (alignment_of(view) > alignment_of(own)) m.code.emit({Opcode::Unaligned, int64_t{1}});
  m.code.emit({stores ? Opcode::Stobj : Opcode::Ldobj, view.id});
  if (!stores) consume(m, view);
  use_a_field();
  if (!stores) return true;
  m.load(local);
  consume(m, own);
  return true;
}

constexpr Idiom kIdioms[] = {
    {reinterpret_local, Feature::Punning, 3},
    {overwrite_integer, Feature::Punning, 2},
    {overwrite_loaded_integer, Feature::Punning, 2, kIntegers},
    {load_parts, Feature::Punning, 2, kStructs},
};

}  // namespace

IdiomTable punning_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
