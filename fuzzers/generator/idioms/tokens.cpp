// Instructions that hand metadata to the program: string literals and typed references.
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"
#include "fuzzers/generator/reflection.hpp"

namespace cilfuzz::generator {
namespace {

/// Each has at least kMinLength characters, and fewer than eight.
void literal(Method& m) {
  const char16_t* text = m.random.pick({u"abcd", u"seven!!", u"\u00e9\u20ac\uffe5x\u0100"});
  m.code.emit({Opcode::Ldstr, m.module.intern(std::u16string(text))});
}

bool string_value(Method& m, Kind kind) {
  const cil::TypeId string = m.library.class_type("String");
  constexpr cil::TypeId kInt32 = cil::builtin(TypeKind::I4);
  literal(m);
  switch (m.random.below(4)) {
    case 0:  // Equal literals are one object (ECMA-335 III.4.16).
      literal(m);
      m.code.emit(Opcode::Ceq);
      break;
    case 1: m.call(m.library.method(string, "get_Length", {kInt32, {}, true}), Opcode::Callvirt); break;
    default:
      value_within(m, Kind::Int32, unsigned_bits(m.risk(kIndexOutOfRange) ? 3 : 2));
      m.call(m.library.method(string, "get_Chars", {cil::builtin(TypeKind::Char), {kInt32}, true}),
             Opcode::Callvirt);
  }
  convert(m, Kind::Int32, kind);
  return true;
}

/// Reads or updates a place through a typed reference. As a hazard, it asks for another type.
bool through_typed_reference(Method& m) {
  const Type& type = m.scope.any_value_type(m.random);
  address_of(m, type);
  m.code.emit({Opcode::Mkrefany, type.id});
  const VariableId reference = m.keep(typed_reference(m.types));
  if (m.random.percent(40)) {
    type_of_referent(m, reference);
    type_object(m, m.random.coin() ? type : m.scope.any_value_type(m.random));
    m.code.emit(Opcode::Ceq);
    consume(m, m.types.number(TypeKind::I4));
  }
  m.load(reference);
  if (m.risk(kInvalidCast)) {
    m.code.emit({Opcode::Refanyval, m.scope.any_value_type(m.random).id});
    m.code.emit(Opcode::Pop);
  } else {
    m.code.emit({Opcode::Refanyval, type.id});
    read_or_update(m, pointee(type));
  }
  return true;
}

constexpr Idiom kIdioms[] = {
    {string_value, Feature::Strings, 1, kIntegers | kFaults},
    {through_typed_reference, Feature::TypedReferences, 2, kFaults},
};

}  // namespace

IdiomTable token_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
