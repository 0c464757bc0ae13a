#include "fuzzers/generator/focus.hpp"

#include "fuzzers/generator/calls.hpp"
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/instances.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::generator {
namespace {

void store_number(Method& m, VariableId id, int number) {
  const Kind kind = m[id].type->kind;
  // C# stores an int32 in a smaller variable only if it is a literal.
  const Scoped literal(m.is_taking_liberty, m.is_taking_liberty || m.omitted.keeps_to_csharp());
  is_float(kind) ? m.code.real(kind, number) : m.code.integer(kind, number);
  m.store(id);
}

Place open_through_address(Method& m, VariableId id) {
  const Type& type = *m[id].type;
  m.load_address(id);
  if (!type.is_open && m.random.percent(70)) m.observer.conceal_pointer(m.code, m.types.pointer_to(type));
  return {.where = Place::Where::Pointee, .type = &type, .nullable = m[id].nullable};
}

bool lend_to_callee(Method& m, VariableId id) {
  if (!may_be_zero(m[id])) return false;  // The callee may store null.
  const Type* pointer = &m.types.pointer_to(*m[id].type);
  const Callable* callee =
      find_callee(m, [&](const Callable& c) { return contains(c.signature.parameters, pointer); });
  if (callee == nullptr) return false;
  {
    // This leaves no other place to take the address of.
    const Scoped only(m.visible, {id});
    const Scoped no_statics(m.statics, {});
    const Scoped leaves_only(m.depth, -1);
    call(m, *callee);
  }
  if (const Type* result = callee->signature.result) consume(m, *result, callee->signature.may_return_null());
  return true;
}

}  // namespace

bool may_be_zero(const Variable& variable) {
  return variable.type->category != Category::Pointer &&
         (!variable.type->is_reference() || variable.nullable);
}

void store_zero(Method& m, VariableId id) {
  const Type& type = *m[id].type;
  const bool is_in_place = type.is_value() ? m.random.percent(80) : m.sometimes(Feature::Pointers, 20);
  if (is_in_place) {
    m.load_address(id);
    return m.code.emit({Opcode::Initobj, type.id});
  }
  if (type.is_number()) return store_number(m, id, 0);
  type.is_value() ? default_value(m, type) : m.code.emit(Opcode::Ldnull);
  m.store(id);
}

void use_favourite(Method& m) {
  const VariableId id = *m.favourite;
  const Scoped shallow(m.depth, std::min(m.depth, 1));
  const bool uses_address = m.sometimes(Feature::Pointers, 60);
  if (uses_address && m.random.coin() && lend_to_callee(m, id)) return;
  const Place place = uses_address ? open_through_address(m, id)
                                   : Place{.type = m[id].type, .nullable = m[id].nullable, .variable = id};
  m.random.coin() ? update(m, place) : read_or_update(m, place);
}

void nesting_statement(Method& m) {
  constexpr int kDraws = 40;
  const Scoped from_the_top(m.depth, m.max_depth);
  const Grammar::Menus& menus = m.grammar.statements;
  for (int draw = 0; draw < kDraws && m.nesting > 0; ++draw) {
    const Idiom& idiom = *m.random.pick(m.eager && !menus.faulting.empty() ? menus.faulting : menus.all);
    if ((idiom.traits & kNests) != 0 && m.tries([&] { return std::get<StatementIdiom>(idiom.emit)(m); }))
      return;
  }
  statement(m);
}

void store_twice(Method& m, VariableId id) {
  const Type& type = *m[id].type;
  const int number = !type.is_number() || m.random.percent(75) ? 0
                     : type.number == TypeKind::Bool           ? 1
                                                               : m.random.between(1, 100);
  const auto store_constant = [&] { number == 0 ? store_zero(m, id) : store_number(m, id, number); };
  const Scoped favoured(m.favourite, id);
  store_constant();
  m.random.percent(80) ? nesting_statement(m) : nested_block(m, 20);
  store_constant();
  if (m.random.percent(30)) use_favourite(m);
  observe(m, {&id, 1});
}

}  // namespace cilfuzz::generator
