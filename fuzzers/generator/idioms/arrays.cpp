// What is special to arrays: lengths, range checks and covariance. Plain element access is in memory.cpp.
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

/// `if (0 <= i && i < a.Length) a[i]...`, in one test or two. As a hazard, the test is not quite enough.
bool range_check(Method& m) {
  if (!m.has(Feature::Branches)) return false;
  const Type& type = *m.random.pick(m.scope.arrays);
  const SafeIndex element{m.add_temporary(type), m.add_temporary(m.types.number(TypeKind::I4))};
  const bool is_flawed = m.risk(kIndexOutOfRange);
  composite(m, type);
  m.store(element.array);
  value_within(m, Kind::Int32, unsigned_bits(3));
  m.code.int32(1);
  m.code.emit(Opcode::Sub);
  m.store(element.index);

  const Label skip = m.code.new_label();
  const Opcode too_high =
      is_flawed ? m.random.pick({Opcode::Bge, Opcode::BgtUn}) : m.random.pick({Opcode::Bge, Opcode::BgeUn});
  if (too_high == Opcode::Bge && !is_flawed) {
    m.load(element.index);
    m.code.int32(0);
    m.code.jump(Opcode::Blt, skip);
  }
  m.load(element.index);
  m.load(element.array);
  m.code.emit(Opcode::Ldlen);
  m.code.emit(Opcode::ConvI4);
  m.code.jump(too_high, skip);
  use_element(m, element);
  m.code.place(skip);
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
    {range_check, Feature::Arrays, 2, kFaults},
    {prefixed_load<Opcode::Readonly>, Feature::Arrays, 1},
    {prefixed_load<Opcode::No>, Feature::NoPrefix, 1},
    {covariant_store, Feature::ArrayCovariance, 2, kReferences | kFaults},
    {array_type_test, Feature::ArrayCovariance, 1, kIntegers},
};

}  // namespace

IdiomTable array_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
