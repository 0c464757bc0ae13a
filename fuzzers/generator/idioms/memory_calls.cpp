// Methods of the library that load, store or reinterpret through a pointer. Compilers make instructions of
// them.
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"
#include "reference-runtime/cil/names.hpp"

namespace cilfuzz::generator {
namespace {

/// A field of a packed struct would not be aligned.
bool aligned_address(Method& m, const Type& type) {
  const Want want = type.is_reference() ? Want::exactly(type).nullable() : Want::exactly(type);
  const Scoped shallow(m.depth, std::min(m.depth, 1));
  const std::optional<Place> place =
      m.random.pick({open_variable, open_static, open_element})(m, want.writable());
  if (place) address(m, *place);
  m.writes_memory = m.writes_memory || place.has_value();
  return place.has_value();
}

/// Stack: address -> result.
void finish_on_address(Method& m, cil::MethodRefId method, const Type& type, int values) {
  std::optional<VariableId> old;
  // An arbitrary comparand would never match.
  if (values == 2 && m.random.percent(60)) {
    m.code.emit(Opcode::Dup);
    load(m, pointee(type));
    old = m.keep(type);
  }
  for (int i = 0; i < values; ++i) i == 1 && old ? m.load(*old) : value_for(m, type, Transfer::Argument);
  m.call(method);
}

struct Atomic {
  std::string_view name;
  int values;
};

bool atomic_on_integer(Method& m, Kind kind) {
  const Atomic atomic = m.random.pick<Atomic>({{"Interlocked::Add", 1},
                                               {"Interlocked::And", 1},
                                               {"Interlocked::Or", 1},
                                               {"Interlocked::Increment", 0},
                                               {"Interlocked::Decrement", 0},
                                               {"Interlocked::Exchange", 1},
                                               {"Interlocked::CompareExchange", 2},
                                               {"Interlocked::CompareExchange", 2},
                                               {"Volatile::Read", 0}});
  const Type& type = m.types.number(m.scope.any_sized_integer(m.random).number);
  const std::string keyword(cil::builtin_keyword(type.number));
  std::string name = std::string(atomic.name) + "(" + keyword + "&";
  for (int i = 0; i < atomic.values; ++i) name += "," + keyword;
  const std::optional<cil::MethodRefId> method = m.intrinsics.member(name + ")");
  if (!method || !aligned_address(m, type)) return false;
  finish_on_address(m, *method, type, atomic.values);
  convert(m, type.kind, kind);
  return true;
}

bool atomic_on_reference(Method& m) {
  if (m.scope.references.empty()) return false;
  const Type& type = *m.random.pick(m.scope.references);
  const int values = m.random.between(1, 2);
  const auto method = m.intrinsics.member(
      values == 1 ? "Interlocked::Exchange(!!0&,!!0)" : "Interlocked::CompareExchange(!!0&,!!0,!!0)", {},
      {type.id});
  if (!method || !aligned_address(m, type)) return false;
  finish_on_address(m, *method, type, values);
  consume(m, type, true);
  return true;
}

bool volatile_write(Method& m) {
  const Type& type = m.types.number(m.random.pick(m.scope.numbers)->number);
  const std::string keyword(cil::builtin_keyword(type.number));
  const auto method = m.intrinsics.member("Volatile::Write(" + keyword + "&," + keyword + ")");
  if (!method || !aligned_address(m, type)) return false;
  finish_on_address(m, *method, type, 1);
  return true;
}

uint32_t bytes_in(const Type& type) {
  return type.lanes * library::size_of(type.is_number() ? type.number : type.datum.lane);
}

/// An integer, or a struct of them. Its bytes may be looked at.
const Type& any_bits(Method& m) {
  const Type* const* datum =
      m.random.find(m.scope.data, [](const Type* it) { return !it->datum.has_floats(); });
  return datum != nullptr && m.random.percent(70) ? **datum : m.scope.any_sized_integer(m.random);
}

/// Reads or writes some of the bytes of a variable, which a compiler may have in a register.
bool part_of_value(Method& m) {
  const Type& whole = any_bits(m);
  const Type& part = m.scope.any_sized_integer(m.random);
  const auto as = m.intrinsics.member("Unsafe::As(!!0&)", {}, {whole.id, part.id});
  if (!as || bytes_in(part) > bytes_in(whole)) return false;
  const uint32_t count = bytes_in(whole) / bytes_in(part);
  address_of(m, whole);
  m.call(*as);
  count > 1 && m.random.percent(30) ? value_within(m, Kind::Int32, unsigned_bits(1))
                                    : m.code.int32(static_cast<int32_t>(m.random.below(count)));
  m.call(*m.intrinsics.member("Unsafe::Add(!!0&,int32)", {}, {part.id}));
  read_or_update(m, pointee(part));
  return true;
}

bool bit_cast(Method& m) {
  const Type& from = any_bits(m);
  const auto is_as_large = [&](const Type* it) {
    return bytes_in(*it) == bytes_in(from) && it->number != TypeKind::Bool;
  };
  const Type* const* to = m.random.find(m.random.coin() ? m.scope.data : m.scope.numbers, is_as_large);
  if (to == nullptr) return false;
  const auto method = m.intrinsics.member("Unsafe::BitCast(!!0)", {}, {from.id, (*to)->id});
  if (!method) return false;
  value_for(m, from, Transfer::Argument);
  m.call(*method);
  consume(m, **to);
  return true;
}

constexpr Idiom kIdioms[] = {
    {atomic_on_integer, Feature::MemoryCalls, 5, kIntegers | kFaults},
    {atomic_on_reference, Feature::MemoryCalls, 2},
    {volatile_write, Feature::MemoryCalls, 2},
    {part_of_value, Feature::MemoryCalls, 5},
    {bit_cast, Feature::MemoryCalls, 3},
};

}  // namespace

IdiomTable memory_call_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
