#include "fuzzers/generator/instances.hpp"

#include "fuzzers/generator/calls.hpp"
#include "fuzzers/generator/delegates.hpp"
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/intrinsic_calls.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {
namespace {

void new_array(Method& m, const Type& type) {
  const Kind length =
      m.has(Feature::NativeInt) && m.sometimes(Feature::NativeIndices, 30) ? Kind::NativeInt : Kind::Int32;
  if (m.random.coin()) {
    m.code.integer(length, m.random.between(kMinLength, kMaxLength));
  } else {
    value_near(m, length, kMinLength + 2);
  }
  m.code.emit({Opcode::Newarr, type.element->id});
  for (int index = 0; index < kMinLength; ++index) {
    if (!type.element->is_number() && m.random.percent(40)) continue;
    m.code.emit(Opcode::Dup);
    m.code.int32(index);
    value_for(m, *type.element, Transfer::Element);
    store(m, element_of(type));
  }
}

void new_grid(Method& m, const Type& type) {
  const GridShape& shape = type.grid;
  for (int dimension = 0; dimension < shape.rank; ++dimension) {
    if (shape.lower_bound != 0) m.code.int32(shape.lower_bound);
    m.code.int32(kMinExtent + m.random.between(0, 2));
  }
  m.call(type.constructor.id, Opcode::Newobj);
  for (int count = 0; count < 3; ++count) {
    m.code.emit(Opcode::Dup);
    for (int dimension = 0; dimension < shape.rank; ++dimension)
      m.code.int32(shape.lower_bound + m.random.between(0, kMinExtent - 1));
    value_for(m, *type.element, Transfer::Element);
    store(m, element_of(type));
  }
}

void new_nullable(Method& m, const Type& type) {
  if (m.random.percent(25)) return default_value(m, type);
  value_for(m, *type.element, Transfer::Argument);
  wrap_in_nullable(m, type);
}

void new_delegate(Method& m, const Type& type) {
  const Callable& target = m.random.pick(type.targets);
  if (const Type* bound = bound_type(type, target)) composite(m, *bound);
  bind(m.module, m.code, type, target);
}

void new_object(Method& m, const Type& type) {
  if (type.category == Category::Class && !type.is_abstract)
    return finish_call(m, type.constructor, Opcode::Newobj);
  const auto* concrete =
      m.random.find(m.scope.classes, [&](const Type* c) { return !c->is_abstract && c->is_a(type); });
  if (concrete != nullptr) return finish_call(m, (*concrete)->constructor, Opcode::Newobj);
  m.call(m.library.object_constructor(), Opcode::Newobj);
}

}  // namespace

void new_instance(Method& m, const Type& type) {
  const Scoped simple_operands(m.depth, std::min(m.depth, 0));
  switch (type.category) {
    case Category::Array: return new_array(m, type);
    case Category::Grid: return new_grid(m, type);
    case Category::Nullable: return new_nullable(m, type);
    case Category::Datum: return new_datum(m, type);
    case Category::Delegate: return new_delegate(m, type);
    case Category::Parameter: return default_value(m, type);
    case Category::Struct: return finish_call(m, type.constructor, Opcode::Newobj);
    default: return new_object(m, type);
  }
}

void wrap_in_nullable(Method& m, const Type& type) {
  const cil::Signature takes_a_value{cil::builtin(TypeKind::Void), {m.module.type_parameter(0)}, true};
  m.call(m.library.method(type.id, ".ctor", takes_a_value), Opcode::Newobj);
}

void default_value(Method& m, const Type& type) {
  const VariableId temporary = m.add_temporary(type);
  m.load_address(temporary);
  m.code.emit({Opcode::Initobj, type.id});
  m.load(temporary);
}

void box(Method& m, const Type& type) {
  if (type.is_number()) {
    value(m, type.kind);
    fit(m, type, Transfer::Box);
  } else {
    composite(m, type);
  }
  m.code.emit({Opcode::Box, type.id});
}

}  // namespace cilfuzz::generator
