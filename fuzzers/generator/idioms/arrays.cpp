// What is special to arrays: lengths, prefixes and covariance. Plain element access is in memory.cpp.
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {
namespace {

bool length(Method& m, Kind kind) {
  reference_to_use(m, *m.random.pick(m.scope.arrays));
  length_of_array(m, kind);
  return true;
}

/// The length may be zero, and as a hazard negative.
bool length_of_new_array(Method& m, Kind kind) {
  const bool may_be_negative = m.has(Feature::NegativeLengths) && m.risk(kOverflow);
  may_be_negative ? value_near(m, Kind::Int32, 1) : value_within(m, Kind::Int32, unsigned_bits(3));
  m.code.emit({Opcode::Newarr, m.random.pick(m.scope.numbers)->id});
  length_of_array(m, kind);
  return true;
}

/// Stores into a `Derived[]` that is held as a `Base[]`, and reads the element back.
bool covariant_store(Method& m, const Type& base) {
  const auto* derived =
      m.random.find(m.scope.references, [&](const Type* t) { return t != &base && t->is_a(base); });
  if (derived == nullptr) return false;
  const bool may_mismatch = m.risk(kArrayTypeMismatch);
  const VariableId array = m.add_temporary(m.types.array_of(base));
  m.code.int32(2);
  m.code.emit({Opcode::Newarr, (*derived)->id});
  m.store(array);

  const Place element = element_of(*m[array].type);
  m.load(array);
  m.code.int32(1);
  composite(m, may_mismatch && m.random.percent(70) ? base : **derived);
  store(m, element);
  m.load(array);
  m.code.int32(1);
  if (may_mismatch && m.random.percent(20)) {
    address(m, element);  // Throws, as a pointer would allow stores of any Base (ECMA-335 III.4.9).
    load(m, pointee(base));
  } else {
    load(m, element);
  }
  return true;
}

/// An `int32[]` is also a `uint32[]`, and a `Derived[]` a `Base[]` (ECMA-335 I.8.7.1).
bool array_type_test(Method& m, Kind kind) {
  const Type& source = *m.random.pick(m.scope.arrays);
  const Type& held = *source.element;
  const bool tests_references = held.is_reference();
  const auto* element =
      m.random.find(tests_references ? m.scope.references : m.scope.numbers, [&](const Type* t) {
        // Whether native int matches the integer type of its width is open, and kinds keep the two apart.
        return tests_references ? t->category != Category::Array || t == &held : t->kind == held.kind;
      });
  if (element == nullptr) return false;
  composite(m, source);
  m.code.emit({Opcode::Isinst, m.types.array_of(**element).id});
  is_not_null(m, kind);
  return true;
}

/// `readonly.` skips the check of the element type, and `no.` lets a runtime skip checks that cannot fail
/// here.
template <Opcode Prefix>
bool prefixed_load(Method& m) {
  constexpr int64_t kRangeCheck = 2, kNullCheck = 4;
  const Type& type = *m.random.pick(m.scope.arrays);
  const Type& element = *type.element;
  composite(m, type);
  value_within(m, Kind::Int32, unsigned_bits(2));
  if (Prefix == Opcode::No) {
    m.code.emit({Opcode::No, m.random.pick({kRangeCheck, kNullCheck, kRangeCheck | kNullCheck})});
    load(m, element_of(type));
  } else {
    m.code.emit(Opcode::Readonly);
    address(m, element_of(type));
    load(m, pointee(element));
  }
  consume(m, element, element.is_reference());
  return true;
}

constexpr Idiom kIdioms[] = {
    {length, Feature::Arrays, 1, kIntegers | kFaults},
    {length_of_new_array, Feature::Arrays, 1, kIntegers | kFaults},
    {prefixed_load<Opcode::Readonly>, Feature::Arrays, 1},
    {prefixed_load<Opcode::No>, Feature::NoPrefix, 1},
    {covariant_store, Feature::ArrayCovariance, 2, kReferences | kFaults},
    {array_type_test, Feature::ArrayCovariance, 1, kIntegers},
};

}  // namespace

IdiomTable array_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
