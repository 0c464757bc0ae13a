// Calls of the library's pure methods: maths, wide numbers and vectors. ../intrinsic_calls.cpp picks them.
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/intrinsic_calls.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {
namespace {

bool is_integer_number(const Datum& type) { return type.form == library::Form::Number && !type.has_floats(); }
bool is_float_number(const Datum& type) { return type.form == library::Form::Number && type.has_floats(); }

bool function_of_numbers(Method& m, Kind kind) {
  const Type* const* type =
      m.random.find(m.scope.numbers, [&](const Type* it) { return is_float(it->kind) == is_float(kind); });
  if (type == nullptr || !call_giving(m, {.lane = (*type)->number})) return false;
  convert(m, (*type)->kind, kind);
  return true;
}

/// A lane, a sum, a test of all lanes.
bool number_from_datum(Method& m, Kind kind) {
  if (m.scope.data.empty()) return false;
  const std::optional<Datum> result = call_converting(m, m.random.pick(m.scope.data)->datum,
                                                      is_float(kind) ? is_float_number : is_integer_number);
  if (result) convert(m, kind_of(result->lane), kind);
  return result.has_value();
}

bool datum_from_call(Method& m, const Type& type) {
  return type.category == Category::Datum && call_giving(m, type.datum);
}

bool test_of_datum(Method& m, Label target) {
  if (m.scope.data.empty() ||
      !call_converting(m, m.random.pick(m.scope.data)->datum,
                       [](const Datum& result) { return result == Datum{.lane = TypeKind::Bool}; }))
    return false;
  m.code.jump(m.random.pick({Opcode::Brtrue, Opcode::Brfalse}), target);
  return true;
}

bool store_datum(Method& m) {
  if (m.scope.data.empty()) return false;
  const std::optional<Place> place = open_place(m, Want::exactly(*m.random.pick(m.scope.data)).writable());
  if (place) update(m, *place);
  return place.has_value();
}

/// The result may be of a type that no variable has.
bool convert_datum(Method& m) {
  if (m.scope.data.empty()) return false;
  const std::optional<Datum> result =
      call_converting(m, m.random.pick(m.scope.data)->datum, [](const Datum&) { return true; });
  if (result) consume(m, m.intrinsics.type_of(*result));
  return result.has_value();
}

/// Only what its operands do is left.
bool discard_datum(Method& m) {
  if (m.scope.data.empty() || !m.eager || !call_giving(m, m.random.pick(m.scope.data)->datum)) return false;
  m.code.emit(Opcode::Pop);
  return true;
}

bool store_through_pointer(Method& m) { return call_giving(m, library::kNothing); }

constexpr Idiom kIdioms[] = {
    {function_of_numbers, Feature::Maths, 30, kNumbers | kFaults},
    {function_of_numbers, Feature::HardwareIntrinsics, 8, kNumbers},
    {number_from_datum, Feature::LibraryCalls, 20, kNumbers | kFaults},
    {datum_from_call, Feature::LibraryCalls, 60, kStructs | kFaults},
    {test_of_datum, Feature::LibraryCalls, 8},
    {store_datum, Feature::LibraryCalls, 45, kFaults},
    {convert_datum, Feature::LibraryCalls, 20, kFaults},
    {store_through_pointer, Feature::PointerIntrinsics, 6},
    {discard_datum, Feature::LibraryCalls, 3, kFaults},
};

}  // namespace

IdiomTable intrinsic_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
