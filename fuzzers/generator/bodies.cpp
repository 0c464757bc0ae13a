#include "fuzzers/generator/bodies.hpp"

#include <algorithm>

#include "fuzzers/generator/calls.hpp"
#include "fuzzers/generator/composition.hpp"
#include "fuzzers/generator/focus.hpp"
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/idioms/tiers.hpp"
#include "fuzzers/generator/instances.hpp"
#include "fuzzers/generator/intrinsic_calls.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"
#include "fuzzers/generator/reflection.hpp"

namespace cilfuzz::generator {
namespace {

/// An exception that leaves the method skips the rest of it, so only this much at its end may throw one.
constexpr uint32_t kRiskyTail = 40;
/// A method below this size is left fit for inlining: only what it would otherwise lose is observed.
constexpr uint32_t kSmallMethod = 40;

void declare_local(Method& m) {
  const bool is_pointer = !m.scope.pointers.empty() && m.random.percent(12);
  const Type& type = is_pointer ? *m.random.pick(m.scope.pointers) : m.scope.any_value_type(m.random);
  const VariableId id = m.add_local({.type = &type, .nullable = type.is_reference() && m.random.percent(35)});
  // A few rely on `.locals init`.
  if (!may_be_zero(m[id]) || m.random.percent(85)) {
    const Scoped shallow(m.depth, m.random.between(0, std::min(m.max_depth, 2)));
    value_for(m, type, Transfer::Store, m[id].nullable);
    m.store(id);
  } else if (m.has(Feature::UnzeroedLocals)) {
    store_zero(m, id);
  }
  m.visible.push_back(id);
}

/// Observes what nothing has read, and `percent` of the rest. The others may die early, as real locals do.
void observe_variables(Method& m, uint32_t percent) {
  std::vector<VariableId> chosen;
  for (const VariableId id : m.visible) {
    if (m[id].type->category == Category::Pointer || !m[id].writable) continue;
    // To observe a reference is to let its object escape.
    if (m[id].type->is_reference() && m.random.coin()) continue;
    if (m[id].unread || m.random.percent(percent)) chosen.push_back(id);
  }
  observe(m, chosen);
}

void store_static(Method& m, const Field& field) { m.code.emit({Opcode::Stsfld, field.id}); }

/// Sums the extra arguments of a vararg method into a new local.
void read_extra_arguments(Method& m) {
  const cil::TypeId iterator_type = m.library.value_type("ArgIterator");
  const VariableId iterator = m.add_temporary(m.types.opaque(iterator_type));
  const VariableId sum = m.add_local({.type = &m.types.number(TypeKind::I4)});
  const auto call_iterator = [&](const char* name, TypeKind result, std::vector<cil::TypeId> parameters) {
    m.call(m.library.method(iterator_type, name, {cil::builtin(result), std::move(parameters), true}));
  };
  m.load_address(iterator);
  m.code.emit(Opcode::Arglist);
  call_iterator(".ctor", TypeKind::Void, {m.library.value_type("RuntimeArgumentHandle")});

  const Label done = m.code.new_label();
  const Label next = m.code.here();
  m.load_address(iterator);
  call_iterator("GetRemainingCount", TypeKind::I4, {});
  m.code.jump(Opcode::Brfalse, done);
  m.load_address(iterator);
  call_iterator("GetNextArg", TypeKind::TypedRef, {});
  const VariableId argument = m.keep(typed_reference(m.types));
  // Arguments of the other kinds are only stepped over.
  for (const Kind kind : {Kind::Int32, any_number_kind(m)}) {
    const Type& type = m.types.number(type_of(kind));
    const Label other = m.code.new_label();
    type_of_referent(m, argument);
    type_object(m, type);
    m.code.jump(Opcode::BneUn, other);
    m.load(argument);
    m.code.emit({Opcode::Refanyval, type.id});
    load(m, pointee(type));
    const Pushed target(m.visible, sum);
    consume(m, type);
    m.code.place(other);
  }
  m.code.jump(Opcode::Br, next);
  m.code.place(done);
  m.visible.push_back(sum);
}

/// All of a body but its last transfer.
void statements_and_observation(Method& m, uint32_t size, bool may_throw, bool runs_long = false) {
  const bool is_small = size < kSmallMethod;
  const bool under_pressure = size >= 120 && m.sometimes(Feature::RegisterPressure, 50);
  m.max_depth = is_small ? m.random.between(1, 2) : m.random.pick({1, 2, 2, 2, 3, 3, 4});
  m.nesting = m.random.between(1, 4);
  allow_liberties(m, size);
  const auto most_locals =
      static_cast<int>(under_pressure ? std::min(size / 9, 28U) : std::min((size + 10) / 20, 8U));
  for (int count = m.random.between(most_locals / 2, most_locals); count > 0; --count)
    m.insists([&] { declare_local(m); });

  const Label epilogue = m.code.new_label();
  m.exits.push_back({epilogue, 0});
  const auto fill_to = [&](uint32_t end) {
    if (m.code.size() + 8 < end) block(m, end - m.code.size() - 8);
  };
  if (runs_long) {
    const Scoped no_way_round(m.exits, {});
    fill_to(size / 3);
    long_loop(m);
  }
  if (may_throw) {
    fill_to(size - std::min(size, kRiskyTail));
    m.hazards = m.random.between(1, 2);
  }
  fill_to(size);
  if (m.thrown == 0) provoke(m);
  if (m.code.size() == 0 && m.signature.result == nullptr) statement(m);
  m.exits.clear();
  m.code.place(epilogue);

  if (is_small && m.code.size() == 0) {
    m.depth = m.max_depth = 2;  // The whole method is its result.
  } else {
    observe_variables(m, under_pressure ? 100 : (is_small ? 0 : 40));
    m.depth = std::min(m.max_depth, 2);
  }
  m.nesting = 0;
}

/// For a method that calls itself. Returns the instruction to call with.
Opcode push_next_receiver(Method& m, bool may_throw) {
  const Type& type = *m.signature.receiver;
  if (type.is_reference() && m.random.percent(may_throw ? 85 : 40)) {
    const Scoped hazards(m.hazards, may_throw ? 1 : 0);
    const Scoped eager(m.eager, may_throw);
    reference_to_use(m, type);
    return Opcode::Callvirt;
  }
  m.random.coin() ? m.load(VariableId{0}) : (type.is_reference() ? composite : address_of)(m, type);
  return Opcode::Call;
}

/// An operation on constants takes a statement in C#, where none may come before this call.
void call_base_constructor(Method& m, const Callable& constructor) {
  const Scoped simple(m.depth, 0);
  if (!m.omitted.keeps_to_csharp()) return finish_call(m, constructor, Opcode::Call);
  for (const Type* parameter : constructor.signature.parameters) {
    simple_value(m, parameter->kind);
    fit(m, *parameter, Transfer::Argument);
  }
  charge(m, constructor);
  m.call(constructor.id);
}

}  // namespace

void ordinary_body(Method& m, uint32_t size, bool may_throw) {
  if (m.signature.is_vararg) read_extra_arguments(m);
  statements_and_observation(m, size, may_throw);
  m.insists([&] { return_from(m); });
}

void long_running_body(Method& m, uint32_t size) {
  statements_and_observation(m, size, false, true);
  // A method with a tail call is optimised from the start.
  if (m.signature.result != nullptr) value_for(m, *m.signature.result, Transfer::Return);
  m.code.ret();
}

void kernel_body(Method& m, bool may_throw) {
  const Type& result = *m.signature.result;
  m.depth = m.max_depth = m.random.pick({1, 1, 2, 2, 3});
  m.hazards = may_throw ? 1 : 0;
  m.eager = may_throw;
  allow_liberties(m, 0);
  if (!m.tries(
          [&] { return call_giving(m, result.is_number() ? Datum{.lane = result.number} : result.datum); }))
    value_for(m, result, Transfer::Return);
  m.code.ret();
}

void recursive_body(Method& m, uint32_t size, bool may_throw, cil::MethodRefId self) {
  constexpr int kFuelMask = 3;
  const Signature& signature = m.signature;
  const VariableId fuel{signature.receiver != nullptr ? 1U : 0U};
  const auto push_fuel = [&] {
    m.load(fuel);
    m.code.int32(kFuelMask);
    m.code.emit(Opcode::And);
  };
  m[fuel].writable = false;
  statements_and_observation(m, size, may_throw);

  const Label spent = m.code.new_label();
  push_fuel();
  m.code.jump(Opcode::Brfalse, spent);
  m.depth = 1;
  const Opcode opcode = signature.receiver != nullptr ? push_next_receiver(m, may_throw) : Opcode::Call;
  push_fuel();
  m.code.int32(1);
  m.code.emit(Opcode::Sub);
  for (const Type* parameter : std::span(signature.parameters).subspan(1))
    value_for(m, *parameter, Transfer::Argument);
  const bool accumulates =
      signature.result != nullptr && signature.result->is_number() && m.random.percent(35);
  const bool passes_pointer = signature.has_pointer_parameter() ||
                              (signature.receiver != nullptr && !signature.receiver->is_reference());
  if (!accumulates && !passes_pointer && !m.omitted.has(Opcode::Tail) && m.sometimes(Feature::TailCalls, 60))
    m.code.emit(Opcode::Tail);
  m.call(self, opcode);
  if (accumulates) {
    value(m, signature.result->kind);
    combine(m, signature.result->kind);
    fit(m, *signature.result, Transfer::Return);
  }
  m.code.ret();
  m.code.place(spent);
  m.insists([&] { return_from(m); });
  m.code.add_steps(kFuelMask * m.code.steps());
}

void constructor_body(Method& m, const Type& type) {
  const VariableId self{0};
  m.statics = {};
  m.load(self);
  if (type.category == Category::Struct) {
    m.code.emit({Opcode::Initobj, type.id});
  } else if (type.base != nullptr) {
    call_base_constructor(m, type.base->constructor);
  } else {
    m.call(m.library.object_constructor());
  }
  for (const Field& field : type.fields) {
    if (field.starts_empty) continue;
    const Scoped shallow(m.depth, m.random.between(0, 1));
    m.load(self);
    value_for(m, *field.type, Transfer::Store);
    m.code.emit({Opcode::Stfld, field.id});
  }
  m.code.ret();
}

void setup_body(Method& m) {
  const std::span<const Field> all = m.scope.statics;
  for (size_t done = 0; done < all.size(); ++done) {
    const Field& field = all[done];
    const Scoped shallow(m.depth, m.random.between(0, 1));
    m.statics = all.first(done);
    field.type->is_number() ? value_for(m, *field.type, Transfer::Store) : new_instance(m, *field.type);
    store_static(m, field);
  }
  // Linking the objects up gives loads through them something to find.
  m.statics = all;
  m.depth = 0;
  for (const Field& field : m.scope.fields) {
    if (!field.starts_empty) continue;
    (field.owner->is_reference() ? composite : address_of)(m, *field.owner);
    value_for(m, *field.type, Transfer::Store);
    m.code.emit({Opcode::Stfld, field.id});
  }
  m.writes_memory = true;
  m.code.ret();
}

void accessor_body(Method& m, const Field& field) {
  m.statics = {};
  m.writes_memory = true;  // The constructor of its class may.
  value(m, field.type->kind);
  if (m.random.coin()) {
    m.code.emit({Opcode::Ldsfld, field.id});
    combine(m, field.type->kind);
  }
  fit(m, *field.type, Transfer::Return);
  m.code.ret();
}

void call_before_fields_are_set(Method& m, const Callable& accessor) {
  finish_call(m, accessor, Opcode::Call);
  const VariableId early = m.add_temporary(*accessor.signature.result);
  m.store(early);
  m.visible.push_back(early);
}

void static_constructor_body(Method& m, std::span<const Field> fields, bool has_effects) {
  if (has_effects) {
    const Place shared = *open_static(m, Want::numbers());
    const VariableId seen = m.add_temporary(*shared.type);
    load(m, shared);
    m.store(seen);
    m.visible.push_back(seen);
    observe(m, {&seen, 1});
    if (m.has(Feature::ConstructorStores)) update(m, shared);
  }
  for (const Field& field : fields) {
    value_for(m, *field.type, Transfer::Store);
    store_static(m, field);
  }
  m.code.ret();
}

}  // namespace cilfuzz::generator
