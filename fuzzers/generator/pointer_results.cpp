#include "fuzzers/generator/pointer_results.hpp"

#include <algorithm>

#include "fuzzers/generator/calls.hpp"
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/instances.hpp"
#include "fuzzers/generator/operands.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::generator {
namespace {

/// Each pushes a lasting pointer to the type, or returns false having emitted nothing.
using Source = bool (*)(Method&, const Type&);

Want home_for(const Type& type) {
  const Want want = Want::exactly(type).writable();
  return type.is_reference() ? want.nullable() : want;
}

bool can_hold(const Field& field, const Type& type) {
  return home_for(type).accepts(*field.type, field.nullable);
}

/// Whether any method can reach a place of the type that is in no frame.
bool has_home(const Scope& scope, const Type& type) {
  const auto is_static = [&](const Field& f) { return can_hold(f, type); };
  const auto is_in_object = [&](const Field& f) {
    return f.owner->is_reference() && !f.owner->is_open && can_hold(f, type);
  };
  const auto is_array_of_it = [&](const Type* array) { return array->element == &type; };
  return !type.is_open &&
         (std::ranges::any_of(scope.statics, is_static) || std::ranges::any_of(scope.fields, is_in_object) ||
          std::ranges::any_of(scope.arrays, is_array_of_it));
}

/// Whether or not an idiom has hidden it. In a method that returns a pointer, nothing redirects one.
const Variable* find_argument(Method& m, const Type& type) {
  return m.random.find(std::span(m.variables).first(m.argument_count), [&](const Variable& it) {
    return it.type->category == Category::Pointer && it.type->element == &type;
  });
}

bool can_last(Method& m, const Type& type) {
  return find_argument(m, type) != nullptr || has_home(m.scope, type);
}

bool from_argument(Method& m, const Type& type) {
  const Variable* argument = find_argument(m, type);
  if (argument != nullptr) m.load(VariableId{static_cast<uint32_t>(argument - m.variables.data())});
  return argument != nullptr;
}

template <Opener Open>
bool from_place(Method& m, const Type& type) {
  const std::optional<Place> place = Open(m, home_for(type));
  if (place) address(m, *place);
  return place.has_value();
}

bool from_field(Method& m, const Type& type) {
  const Field* field = m.random.find(m.scope.fields, [&](const Field& f) {
    return can_hold(f, type) && (f.owner->is_reference() || can_last(m, *f.owner));
  });
  if (field == nullptr) return false;
  (field->owner->is_reference() ? reference_to_use : lasting_address)(m, *field->owner);
  address(m, field_of(*field));
  return true;
}

bool from_own_field(Method& m, const Type& type) {
  if (m.signature.receiver == nullptr) return false;
  const Field* field =
      m.random.find(m.signature.receiver->fields, [&](const Field& f) { return can_hold(f, type); });
  if (field == nullptr) return false;
  m.load(VariableId{0});
  address(m, field_of(*field));
  return true;
}

bool can_pass_lasting_pointers(Method& m, const Signature& callee) {
  return (callee.receiver == nullptr || callee.receiver->is_reference() || m.has(Feature::Boxing) ||
          can_last(m, *callee.receiver)) &&
         std::ranges::all_of(callee.parameters, [&](const Type* parameter) {
           return parameter->category != Category::Pointer || can_last(m, *parameter->element);
         });
}

/// A new box lasts too, though a compiler that sees no other use of it may want it in the frame.
void lasting_receiver(Method& m, const Type& type) {
  if (type.is_reference()) {
    const auto* boxed = m.random.find(m.scope.structs, [&](const Type* s) { return s->is_a(type); });
    return boxed != nullptr && m.sometimes(Feature::Boxing, 70) ? box(m, **boxed) : composite(m, type);
  }
  if (can_last(m, type) && !m.sometimes(Feature::Boxing, 30)) return lasting_address(m, type);
  box(m, type);
  m.code.emit({Opcode::Unbox, type.id});
}

bool from_call(Method& m, const Type& type, bool dispatches) {
  if (m.depth < 0) return false;
  const Callable* callee = find_callee(m, [&](const Callable& c) {
    return c.dispatches == dispatches && c.signature.returns_pointer() &&
           c.signature.result->element == &type && !c.signature.is_vararg &&
           can_pass_lasting_pointers(m, c.signature);
  });
  if (callee == nullptr) return false;
  charge(m, *callee);
  const Scoped shallow(m.depth, std::min(m.depth, 0));
  if (const Type* receiver = callee->signature.receiver) lasting_receiver(m, *receiver);
  for (const Type* parameter : callee->signature.parameters) {
    parameter->category == Category::Pointer ? lasting_address(m, *parameter->element)
                                             : value_for(m, *parameter, Transfer::Argument);
  }
  m.call(callee->id, dispatches ? Opcode::Callvirt : Opcode::Call);
  return true;
}

/// Mostly a type that the method can get from its receiver, or from an earlier method.
const Type& choose_pointee(Context& context, const Type* receiver) {
  Random& random = context.random;
  const Scope& scope = context.scope;
  if (receiver != nullptr && random.percent(70)) {
    const Type* const* host = random.find(random.percent(75) ? scope.structs : scope.classes,
                                          [&](const Type* t) { return t->is_a(*receiver); });
    const std::vector<Field>& fields = (host != nullptr ? *host : receiver)->fields;
    if (!fields.empty()) return *random.pick(fields).type;
  }
  const Callable* earlier = random.find(scope.callables, [](const Callable& c) {
    return c.signature.returns_pointer() && !c.signature.is_inflated;
  });
  if (earlier != nullptr && random.percent(75)) return *earlier->signature.result->element;
  return scope.any_value_type(random);
}

}  // namespace

void give_pointer_result(Context& context, Signature& signature) {
  const Type& type = choose_pointee(context, signature.receiver);
  signature.result = &context.types.pointer_to(type);
  if (!has_home(context.scope, type) || context.random.percent(25))
    add_once(signature.parameters, signature.result);
}

void lasting_address(Method& m, const Type& type) {
  const Scoped deeper(m.depth, std::min(m.depth, 1) - 1);
  if (m.random.percent(65) && from_own_field(m, type)) return;
  for (const bool dispatches : {true, false}) {
    if (m.random.percent(60) && from_call(m, type, dispatches)) return;
  }
  constexpr Source kSources[] = {from_argument, from_field, from_place<open_static>, from_place<open_element>,
                                 from_place<open_cell>};
  const size_t first = m.random.below(std::size(kSources));
  for (size_t i = 0; i < std::size(kSources); ++i) {
    if (kSources[(first + i) % std::size(kSources)](m, type)) return;
  }
  ensure(false, "a method that returns a pointer has something to point to");
}

std::optional<Place> open_result(Method& m, const Want& want) {
  if (!m.has(Feature::PointerResults)) return std::nullopt;
  const Callable* callee = find_callee(m, [&](const Callable& c) {
    if (!c.signature.returns_pointer()) return false;
    const Type& type = *c.signature.result->element;
    return want.accepts(type, type.is_reference());
  });
  if (callee == nullptr) return std::nullopt;
  call(m, *callee);
  return pointee(*callee->signature.result->element);
}

}  // namespace cilfuzz::generator
