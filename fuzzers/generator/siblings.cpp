#include "fuzzers/generator/siblings.hpp"

#include <algorithm>

#include "fuzzers/generator/calls.hpp"
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {
namespace {

using Pair = std::pair<Opcode, Opcode>;

const Type* number(const Method& m, Kind kind) { return &m.types.number(type_of(kind)); }

std::optional<Siblings> comparisons(Method& m) {
  if (!m.has(Feature::Comparisons)) return std::nullopt;
  const Kind kind = any_number_kind(m);
  const Pair pair = m.random.pick<Pair>({{Opcode::Clt, Opcode::CltUn}, {Opcode::Cgt, Opcode::CgtUn}});
  const auto operands = [&m, kind] {
    value(m, kind);
    value_or_constant(m, kind);
  };
  return Siblings{operands, pair.first, pair.second, number(m, Kind::Int32)};
}

std::optional<Siblings> quotients(Method& m) {
  const Pair pair = m.random.pick<Pair>(
      {{Opcode::Shr, Opcode::ShrUn}, {Opcode::Div, Opcode::DivUn}, {Opcode::Rem, Opcode::RemUn}});
  const bool shifts = pair.first == Opcode::Shr;
  if (!m.has(shifts ? Feature::Shifts : Feature::Division)) return std::nullopt;
  const Kind kind = any_integer_kind(m);
  const auto operands = [&m, kind, shifts] {
    value(m, kind);
    m.code.integer(shifts ? Kind::Int32 : kind, m.random.between(2, 31));
  };
  return Siblings{operands, pair.first, pair.second, number(m, kind)};
}

/// Unless it is a hazard, neither check can fire.
std::optional<Siblings> sums(Method& m) {
  if (!m.has(Feature::Checked)) return std::nullopt;
  const Kind kind = any_integer_kind(m);
  const Pair pair = m.random.pick<Pair>(
      {{Opcode::Add, Opcode::AddOvf}, {Opcode::Add, Opcode::AddOvfUn}, {Opcode::AddOvf, Opcode::AddOvfUn}});
  const Range range = unsigned_bits(m.width_of(kind) - (m.risk(kOverflow) ? 0 : 2));
  const auto operands = [&m, kind, range] {
    for (int count = 0; count < 2; ++count) value_within(m, kind, range);
  };
  return Siblings{operands, pair.first, pair.second, number(m, kind)};
}

std::optional<Siblings> conversions(Method& m) {
  const Pair pair = m.random.pick<Pair>(
      {{Opcode::ConvI1, Opcode::ConvU1}, {Opcode::ConvI2, Opcode::ConvU2}, {Opcode::ConvI8, Opcode::ConvU8}});
  const bool widens = pair.first == Opcode::ConvI8;
  if (!m.has(widens ? Feature::Int64 : Feature::SmallTypes)) return std::nullopt;
  return Siblings{[&m] { value(m, Kind::Int32); }, pair.first, pair.second,
                  number(m, widens ? Kind::Int64 : Kind::Int32)};
}

/// Two of one type in one owner. Those of two instances of a generic class differ in nothing else.
std::optional<Siblings> fields(Method& m) {
  const std::span<const Field> all = m.random.pick<std::span<const Field>>(
      {m.scope.fields, m.scope.fields, m.statics, m.scope.lazy_statics});
  if (all.empty()) return std::nullopt;
  const Field field = m.random.pick(all);
  const Field* other = m.random.find(all, [&](const Field& f) {
    return f.id != field.id && f.owner == field.owner && f.type == field.type;
  });
  if (other == nullptr) return std::nullopt;
  const bool stores = m.random.coin();
  const bool is_static = field.owner == nullptr;
  m.writes_memory = m.writes_memory || stores || is_static;  // A static constructor may.
  const auto operands = [&m, field, stores] {
    if (field.owner != nullptr) (field.owner->is_reference() ? composite : address_of)(m, *field.owner);
    if (stores) value_for(m, *field.type, Transfer::Store);
  };
  const Opcode opcode =
      stores ? (is_static ? Opcode::Stsfld : Opcode::Stfld) : (is_static ? Opcode::Ldsfld : Opcode::Ldfld);
  return Siblings{operands, {opcode, field.id}, {opcode, other->id}, stores ? nullptr : field.type};
}

std::optional<Siblings> type_tests(Method& m) {
  if (!m.has(Feature::Casts)) return std::nullopt;
  const Type& type =
      *m.random.pick(m.scope.interfaces.empty() || m.random.coin() ? m.scope.classes : m.scope.interfaces);
  const auto* other = m.random.find(m.scope.references, [&](const Type* t) {
    return t != &type && t->category == type.category && t->generic == type.generic;
  });
  if (other == nullptr) return std::nullopt;
  return Siblings{[&m, &type] { composite(m, type); },
                  {Opcode::Isinst, type.id},
                  {Opcode::Isinst, (*other)->id},
                  &m.types.object()};
}

/// A type whose values may be passed for both; or null.
const Type* common_type(const Method& m, const Type& one, const Type& other) {
  if (&one == &other) return &one;
  if (!one.is_reference() || !other.is_reference()) return nullptr;
  const auto found = std::find_if(m.scope.classes.begin(), m.scope.classes.end(),
                                  [&](const Type* c) { return c->is_a(one) && c->is_a(other); });
  return found != m.scope.classes.end() ? *found : nullptr;
}

/// Code that was written for any type argument is ready for null.
bool takes_null(const Method& m, const Callable& callee, size_t parameter) {
  const TypeKind declared = m.module[m.module[m.module[callee.id].signature].parameters[parameter]].kind;
  return callee.signature.parameters[parameter]->is_reference() &&
         (declared == TypeKind::TypeParameter || declared == TypeKind::MethodParameter);
}

bool gives_reference(const Signature& signature) {
  return signature.result != nullptr && signature.result->is_reference();
}

bool are_interchangeable(const Method& m, const Callable& one, const Callable& other) {
  const Signature& a = one.signature;
  const Signature& b = other.signature;
  if (a.parameters.size() != b.parameters.size() || (a.receiver == nullptr) != (b.receiver == nullptr) ||
      (a.result != b.result && !(gives_reference(a) && gives_reference(b))))
    return false;
  for (size_t i = 0; i < a.parameters.size(); ++i) {
    if (common_type(m, *a.parameters[i], *b.parameters[i]) == nullptr &&
        !(takes_null(m, one, i) && takes_null(m, other, i)))
      return false;
  }
  return a.receiver == nullptr || common_type(m, *a.receiver, *b.receiver) != nullptr;
}

void push_for_both(Method& m, const Signature& a, const Signature& b) {
  const Scoped simple(m.depth, 0);
  if (a.receiver != nullptr)
    (a.receiver->is_reference() ? composite : address_of)(m, *common_type(m, *a.receiver, *b.receiver));
  for (size_t i = 0; i < a.parameters.size(); ++i) {
    const Type* type = common_type(m, *a.parameters[i], *b.parameters[i]);
    type != nullptr ? value_for(m, *type, Transfer::Argument) : m.code.emit(Opcode::Ldnull);
  }
}

Instruction call_of(const Callable& callee) {
  return {callee.dispatches ? Opcode::Callvirt : Opcode::Call, callee.id};
}

/// Two methods, two instances of one, or a slot and one of its bodies.
std::optional<Siblings> calls(Method& m) {
  const auto is_plain = [](const Callable& c) {
    return c.effects.throws == 0 && !c.signature.is_vararg && !c.signature.returns_pointer() &&
           c.owner->category != Category::Delegate;
  };
  const bool wants_slot = m.sometimes(Feature::VirtualCalls, 50);
  const Callable* one =
      find_callee(m, [&](const Callable& c) { return is_plain(c) && (c.dispatches || !wants_slot); });
  if (one == nullptr) return std::nullopt;
  const auto find_other = [&](const auto& is_near) {
    return find_callee(m, [&](const Callable& c) {
      return is_near(c) && is_plain(c) && call_of(c) != call_of(*one) && are_interchangeable(m, *one, c);
    });
  };
  const auto has_its_signature = [&](const Callable& c) {
    return c.dispatches == one->dispatches && m.module[c.id].signature == m.module[one->id].signature;
  };
  const Callable* other = m.random.percent(70) ? find_other(has_its_signature) : nullptr;
  if (other == nullptr) other = find_other([](const Callable&) { return true; });
  if (other == nullptr) return std::nullopt;
  charge(m, *one);
  charge(m, *other);
  const Type* result = one->signature.result;
  return Siblings{[&m, one, other] { push_for_both(m, one->signature, other->signature); }, call_of(*one),
                  call_of(*other), result == other->signature.result ? result : &m.types.object()};
}

}  // namespace

std::optional<Siblings> choose_siblings(Method& m) {
  std::optional<Siblings> siblings = m.random.pick(
      {comparisons, quotients, sums, conversions, fields, fields, type_tests, calls, calls, calls, calls})(m);
  if (siblings && m.random.coin()) std::swap(siblings->first, siblings->second);
  return siblings;
}

}  // namespace cilfuzz::generator
