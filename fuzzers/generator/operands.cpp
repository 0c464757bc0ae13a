#include "fuzzers/generator/operands.hpp"

#include <algorithm>
#include <cmath>

#include "fuzzers/generator/composition.hpp"
#include "fuzzers/generator/edges.hpp"
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/instances.hpp"
#include "fuzzers/generator/places.hpp"
#include "fuzzers/generator/pointer_results.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::generator {
namespace {

/// Prefers a variable that has not been read, and then one that needs no conversion.
const VariableId* find_number(Method& m, Kind kind) {
  const auto same_family = [&](Kind other) { return is_float(kind) ? is_float(other) : is_integer(other); };
  if (m.next_operand && is_integer(kind)) {
    const VariableId next = *std::exchange(m.next_operand, std::nullopt);
    const VariableId* changed = find_first(m.visible, [&](VariableId id) { return id == next; });
    if (changed != nullptr && same_family(m[next].type->kind)) return changed;
  }
  const VariableId* found = nullptr;
  if (m.random.percent(40)) {
    found = m.random.find(m.visible,
                          [&](VariableId id) { return m[id].unread && same_family(m[id].type->kind); });
  }
  if (found == nullptr && m.random.percent(75)) {
    found = m.random.find(m.visible, [&](VariableId id) { return m[id].type->kind == kind; });
  }
  if (found != nullptr) return found;
  return m.random.find(m.visible, [&](VariableId id) { return same_family(m[id].type->kind); });
}

/// The conversion that leaves an int32 with exactly this range, if there is one.
std::optional<Opcode> conversion_to(Range range) {
  if (range.bits == 8) return range.is_signed ? Opcode::ConvI1 : Opcode::ConvU1;
  if (range.bits == 16) return range.is_signed ? Opcode::ConvI2 : Opcode::ConvU2;
  return std::nullopt;
}

/// A scaled integer, which needs no test. It leaves a bit to spare, for the factor and for rounding.
void scaled_integer(Method& m, Kind kind, Range range) {
  const Kind source = any_integer_kind(m);
  const int bits = std::min(range.bits - 1, m.width_of(source) - 1);
  value_within(m, source, {m.random.coin() ? bits : m.random.between(4, bits), range.is_signed});
  convert(m, source, kind);
  if (m.random.percent(25)) return;
  m.code.real(kind, m.random.pick({0.1, 0.5, 0.75, 1.3, 1.9}));
  m.code.emit(Opcode::Mul);
}

/// Any float, replaced by a constant if it is out of range.
void tested_float(Method& m, Kind kind, Range range) {
  const double above = std::ldexp(1.0, range.is_signed ? range.bits - 1 : range.bits);
  const Label replace = m.code.new_label();
  const Label keep = m.code.new_label();
  value(m, kind);
  m.code.emit(Opcode::Dup);
  m.code.real(kind, range.is_signed ? -above : -1.0);
  m.code.jump(range.is_signed ? Opcode::BltUn : Opcode::BleUn, replace);
  m.code.emit(Opcode::Dup);
  m.code.real(kind, above);
  m.code.jump(Opcode::Blt, keep);
  m.code.place(replace);
  m.code.emit(Opcode::Pop);
  m.code.real(kind, m.random.between(1, 500) / 4.0);
  m.code.place(keep);
}

/// Less than one beyond an end of the range, so that it fits only once it has been truncated.
void fraction_beyond_end(Method& m, Kind kind, Range range) {
  const bool has_fractions = range.bits <= (kind == Kind::Float32 ? 16 : 32);
  const bool is_above = has_fractions && m.random.coin();
  const int64_t end = !has_fractions ? 0 : is_above ? range.greatest() : range.least();
  value_within(m, Kind::Int32, unsigned_bits(2));
  convert(m, Kind::Int32, kind);
  m.code.real(kind, is_above ? 0.25 : -0.25);
  m.code.emit(Opcode::Mul);
  m.code.real(kind, static_cast<double>(end));
  m.code.emit(Opcode::Add);
}

/// Compares a few low bits of some value with one pattern out of `odds`.
void test_bits(Method& m, int odds, Opcode comparison, Label target) {
  const Kind kind = any_integer_kind(m);
  const int shift = m.random.pick({0, 0, 1, 2, 3, 4});
  value(m, kind);
  m.code.integer(kind, (odds - 1) << shift);
  m.code.emit(Opcode::And);
  if (odds == 2 && m.random.percent(70))
    return m.code.jump(m.random.pick({Opcode::Brtrue, Opcode::Brfalse}), target);
  // No bits and all bits are far likelier than the other patterns.
  m.code.integer(kind, m.random.between(1, std::max(odds - 2, 1)) << shift);
  m.code.jump(comparison, target);
}

/// Pushes an int32 where a native int is wanted, if the features allow that here.
bool int32_to_widen(Method& m, Transfer transfer) {
  const Feature feature =
      transfer == Transfer::Element ? Feature::WideningElements : Feature::ImplicitWidening;
  if (transfer == Transfer::Return || !m.sometimes(feature, 40)) return false;
  value(m, Kind::Int32);
  if (transfer == Transfer::Argument && !m.has(Feature::WideningLoads)) {
    m.code.int32(m.random.between(1, 100));
    m.code.emit(Opcode::Sub);
  }
  return true;
}

void number_for(Method& m, const Type& type, Transfer transfer) {
  if (type.number == TypeKind::I && int32_to_widen(m, transfer)) return;
  // With extra precision, only memory is sure to round a float64 that it gets for a float32.
  const bool may_mix = type.kind == Kind::Float64 || transfer == Transfer::Element || !m.is_32_bit;
  if (is_float(type.kind) && m.has(Feature::Float64) && may_mix &&
      m.sometimes(transfer == Transfer::Element ? Feature::MixedFloatElements : Feature::MixedFloats, 25)) {
    return value(m, other_float(type.kind));
  }
  if (transfer == Transfer::Argument && m.random.percent(15)) {
    constant(m, type.kind);
  } else {
    value(m, type.kind);
  }
  fit(m, type, transfer);
}

}  // namespace

Kind any_integer_kind(Method& m) {
  return m.random.percent(35) ? Kind::Int32 : m.random.pick(m.scope.integer_kinds);
}

Kind any_number_kind(Method& m) { return m.random.pick(m.scope.numbers)->kind; }

void wrap_round(Method& m, Kind kind) {
  for (int half = 0; half < 2; ++half) {
    m.code.integer(kind, signed_bits(m.width_of(kind)).least());
    m.code.emit(Opcode::Add);
  }
}

void constant(Method& m, Kind kind) {
  if (m.at_edges && m.random.percent(85)) return edge_constant(m, kind);
  if (is_integer(kind) && m.sometimes(Feature::Edges, 15))
    return m.code.integer(kind, near_landmark(m.random, m.scope.landmarks));
  if (is_integer(kind)) return m.code.integer(kind, interesting_integer(m.random, m.width_of(kind)));
  m.code.real(kind, m.random.percent(12) ? boundary_float(m.random, kind) : ordinary_float(m.random));
}

void simple_value(Method& m, Kind kind) {
  if (m.constants_only) return constant(m, kind);
  if (takes_liberty(m, Feature::DeepOperands)) return deep_operand(m, kind);
  if (m.at_edges && m.random.percent(85)) return edge_value(m, kind);
  if (const VariableId* variable = find_number(m, kind)) {
    m.load(*variable);
    return convert(m, m[*variable].type->kind, kind);
  }
  if (is_integer(kind)) return constant(m, kind);
  const Scoped leaves_only(m.depth, 0);
  scaled_integer(m, kind, signed_bits(16));
}

void value_or_constant(Method& m, Kind kind) {
  if (m.random.percent(35)) return constant(m, kind);
  value(m, kind);
}

void value_within(Method& m, Kind kind, Range range) {
  value(m, kind);
  const int spare = m.width_of(kind) - range.bits;
  if (spare == 0) return;
  const std::optional<Opcode> conversion = conversion_to(range);
  if (conversion && m.sometimes(Feature::SmallTypes, 70)) {
    m.code.emit(*conversion);
    if (!range.is_signed) return convert(m, Kind::Int32, kind);
    if (kind != Kind::Int32) m.code.emit(typed_opcode(Operation::Conv, type_of(kind)));
    return;
  }
  // The high bits of most values are all alike, so a narrow range is taken from the low ones.
  if (m.sometimes(Feature::Shifts, spare <= 16 ? 60 : 10)) {
    m.code.int32(spare);
    return m.code.emit(range.is_signed ? Opcode::Shr : Opcode::ShrUn);
  }
  m.code.integer(kind, unsigned_bits(range.bits).greatest());
  m.code.emit(Opcode::And);
  if (!range.is_signed) return;
  m.code.integer(kind, range.least());
  m.code.emit(Opcode::Add);
}

void value_near(Method& m, Kind kind, int64_t centre) {
  value_within(m, kind, unsigned_bits(2));
  m.code.integer(kind, static_cast<int64_t>(static_cast<uint64_t>(centre) - 2));
  m.code.emit(Opcode::Add);
}

void float_within(Method& m, Kind kind, Range range) {
  if (m.sometimes(Feature::Edges, 12)) return fraction_beyond_end(m, kind, range);
  if (m.sometimes(Feature::Branches, 55)) return tested_float(m, kind, range);
  scaled_integer(m, kind, range);
}

void perhaps_infinite(Method& m, Kind kind) {
  value_or_constant(m, kind);
  if (m.random.percent(25)) return;
  value_within(m, Kind::Int32, unsigned_bits(2));
  convert(m, Kind::Int32, kind);
  m.code.emit(Opcode::Div);
}

void discard_value(Method& m) {
  const Scoped shallow(m.depth, std::min(m.depth, m.eager ? 2 : 1));
  value(m, any_number_kind(m));
  m.code.emit(Opcode::Pop);
}

void convert(Method& m, Kind from, Kind to) {
  if (from == to) return;
  TypeKind target = type_of(to);
  if (is_integer(to) && m.random.percent(35)) {
    target = to == Kind::Int32 ? TypeKind::U4 : (to == Kind::Int64 ? TypeKind::U8 : TypeKind::U);
  }
  m.code.emit(typed_opcode(Operation::Conv, target));
}

VariableId array_to_measure(Method& m) {
  const Type& type = *m.random.pick(m.scope.arrays);
  const Scoped simple(m.depth, 0);
  if (m.random.coin()) {
    simple_composite(m, type);
  } else {
    value_within(m, Kind::Int32, unsigned_bits(3));
    m.code.emit({Opcode::Newarr, type.element->id});
  }
  return m.keep(type);
}

void length_of_array(Method& m, Kind kind) {
  m.code.emit(Opcode::Ldlen);
  if (kind == Kind::NativeInt && !m.has(Feature::NativeLengths)) m.code.emit(Opcode::ConvU);
  convert(m, Kind::NativeInt, kind);
}

void combine(Method& m, Kind kind) {
  m.code.emit(is_integer(kind) && m.random.percent(35)
                  ? Opcode::Xor
                  : m.random.pick({Opcode::Add, Opcode::Add, Opcode::Sub}));
}

void branch_one_in(Method& m, int odds, Label target) { test_bits(m, odds, Opcode::Beq, target); }

void skip_unless_one_in(Method& m, int odds, Label target) { test_bits(m, odds, Opcode::BneUn, target); }

void fit(Method& m, const Type& type, Transfer transfer) {
  if (type.kind != Kind::Int32 || m.range_of(type.number).bits == 32) return;
  constexpr Feature kTruncation[] = {Feature::TruncatingStores, Feature::TruncatingStores,
                                     Feature::TruncatingArguments, Feature::TruncatingReturns,
                                     Feature::TruncatingBoxes};
  if (m.sometimes(kTruncation[cil::index_of(transfer)], 60)) return;
  if (type.number != TypeKind::Bool) return m.code.emit(typed_opcode(Operation::Conv, type.number));
  make_bool(m.code, m.omitted);
}

void make_bool(Emitter& code, const verdict::Omissions& omitted) {
  code.int32(1);
  code.emit(Opcode::And);
  if (!omitted.keeps_to_csharp()) return;
  code.emit(Opcode::LdcI40);
  code.emit(Opcode::CgtUn);
}

void value_for(Method& m, const Type& type, Transfer transfer, bool nullable) {
  m.insists([&] {
    if (type.is_number()) return number_for(m, type, transfer);
    if (type.category == Category::Pointer)
      return (transfer == Transfer::Return ? lasting_address : address_of)(m, *type.element);
    if (nullable) return reference_or_null(m, type);
    composite(m, type);
  });
}

void simple_composite(Method& m, const Type& type) {
  const Want want = Want::instance_of(type).never_null();
  std::optional<Place> place = m.random.percent(75) ? open_variable(m, want) : std::nullopt;
  if (!place) place = open_static(m, want);
  if (!place) return new_instance(m, type);
  load(m, *place);
}

void reference_or_null(Method& m, const Type& type) {
  if (m.depth > 0 && m.random.percent(35)) {
    const Scoped deeper(m.depth, m.depth - 1);
    if (const std::optional<Place> place = open_place(m, Want::instance_of(type).nullable()))
      return load(m, *place);
  }
  if (!m.sometimes(Feature::Branches, 80)) {
    return m.random.percent(25) ? m.code.emit(Opcode::Ldnull) : composite(m, type);
  }
  const Scoped deeper(m.depth, m.depth - 1);
  choose(
      m, [&](Label other) { branch_one_in(m, 4, other); }, [&] { composite(m, type); },
      [&] { m.code.emit(Opcode::Ldnull); });
}

void reference_to_use(Method& m, const Type& type) {
  if (!m.risk(kNullReference)) return composite(m, type);
  // A branch would make a compiler compute the operands that are waiting, and so leave it no order to get
  // wrong.
  const std::optional<Place> variable =
      m.random.percent(70) ? open_variable(m, Want::instance_of(type).nullable()) : std::nullopt;
  if (variable) return load(m, *variable);
  reference_or_null(m, type);
  // An array instruction takes its element type from the stack, which a bare null does not give.
  if (type.category != Category::Array) return;
  m.load(m.keep(type));
}

void reference_to_use_late(Method& m, const Type& type) {
  (m.has(Feature::LateNullChecks) ? reference_to_use : composite)(m, type);
}

void replace_null(Method& m, const Type& type) {
  const Label keep = m.code.new_label();
  m.code.emit(Opcode::Dup);
  m.code.jump(Opcode::Brtrue, keep);
  m.code.emit(Opcode::Pop);
  simple_composite(m, type);
  m.code.place(keep);
}

void is_not_null(Method& m, Kind kind) {
  m.code.emit(Opcode::Ldnull);
  m.code.emit(Opcode::CgtUn);
  convert(m, Kind::Int32, kind);
}

}  // namespace cilfuzz::generator
