// Conditions whose outcome follows, or nearly follows, from an earlier one. Optimisers thread jumps through
// these, and drop the checks that a guard makes needless.
#include "fuzzers/generator/counting.hpp"
#include "fuzzers/generator/idioms/shared.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/operators.hpp"
#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {
namespace {

constexpr Opcode kComparisons[] = {Opcode::Beq, Opcode::BneUn, Opcode::Bge,   Opcode::Bgt,   Opcode::Ble,
                                   Opcode::Blt, Opcode::BgeUn, Opcode::BgtUn, Opcode::BleUn, Opcode::BltUn};

/// A new variable that later statements may use and change, holding an integer from -2 to 1 past `centre`.
VariableId variable_near(Method& m, Kind kind, int64_t centre) {
  const Scoped shallow(m.depth, m.eager ? 0 : 1);  // The hazard is for the code that it guards.
  value_near(m, kind, centre);
  const VariableId id = m.keep(kind);
  m[id].writable = true;
  return id;
}

void discard_hazard(Method& m) {
  const Scoped depth(m.depth, 1);
  const Scoped edges(m.at_edges, m.has(Feature::Edges));
  const Kind kind = any_integer_kind(m);
  m.eager = true;
  m.random.percent(70) ? any_operation(m, kind) : value(m, kind);
  m.eager = false;
  m.code.emit(Opcode::Pop);
}

/// Tests one variable two or three times, in sequence or nested. The arms may change it.
bool repeated_test(Method& m) {
  const Kind kind = any_integer_kind(m);
  const int64_t centre = m.random.coin() ? 0 : interesting_integer(m.random, m.width_of(kind));
  const VariableId tested = variable_near(m, kind, centre);
  const std::optional<VariableId> other =
      m.random.percent(35) ? std::optional(variable_near(m, kind, centre)) : std::nullopt;
  const Pushed in_scope(m.visible, tested);
  const Label end = m.code.new_label();
  Opcode comparison = m.random.pick(kComparisons);
  const int tests = m.random.between(2, 3);
  for (int count = 0; count < tests; ++count) {
    const bool is_nested = m.random.coin();
    const Label skip = is_nested ? end : m.code.new_label();
    m.load(tested);
    other ? m.load(*other)
          : m.code.integer(kind, static_cast<int64_t>(static_cast<uint64_t>(centre) - m.random.below(2)));
    if (count > 0 && m.hazards > 0 && m.sometimes(Feature::Disguises, 60)) disguise(m, kind);
    m.code.jump(comparison, skip);
    // An arm that seems to do nothing is one that a jump can be threaded past.
    if (m.hazards > 0 && m.random.percent(count == 0 ? 30 : 60)) {
      discard_hazard(m);
    } else {
      const Scoped kept_for_later(m.hazards, count == 0 ? 0 : m.hazards);
      nested_block(m, 6);
    }
    if (!is_nested) m.code.place(skip);
    if (m.random.percent(60)) comparison = m.random.pick(kComparisons);
  }
  m.code.place(end);
  return true;
}

/// Each arm leaves a constant, and the join tests it, perhaps after some other work that must not be skipped.
bool test_of_join(Method& m, Label target) {
  if (m.depth < 0) return false;
  choose(
      m, [&](Label other) { branch(m, other); },
      [&] {
        m.code.int32(m.random.pick({1, 1, 2, -1}));
      },
      [&] { m.random.percent(75) ? m.code.int32(0) : value_within(m, Kind::Int32, unsigned_bits(1)); });
  if (m.random.coin()) {
    const VariableId outcome = m.keep(Kind::Int32);
    if (m.random.percent(60)) discard_value(m);
    m.load(outcome);
  }
  m.code.jump(m.random.pick({Opcode::Brtrue, Opcode::Brfalse}), target);
  return true;
}

/// `low <= x && x <= high`, which one unsigned comparison can replace; or `x == a || x == b`.
bool interval_test(Method& m, Label target) {
  const Kind kind = any_integer_kind(m);
  const auto low = static_cast<uint64_t>(interesting_integer(m.random, m.width_of(kind)));
  const Label skip = m.code.new_label();
  const bool is_set = m.random.percent(35);
  const Shared x(m, kind, [&] { value_near(m, kind, static_cast<int64_t>(low + 1)); });
  m.code.integer(kind, static_cast<int64_t>(low));
  is_set ? m.code.jump(Opcode::Beq, target) : m.code.jump(m.random.pick({Opcode::Blt, Opcode::BltUn}), skip);
  x.push();
  m.code.integer(kind, static_cast<int64_t>(low + 1 + m.random.below(2)));
  m.code.jump(is_set ? Opcode::Beq : m.random.pick({Opcode::Ble, Opcode::Blt, Opcode::BleUn}), target);
  m.code.place(skip);
  return true;
}

/// `x == 3 || x == 5 || x == 9`, which a jump table or a test of one bit can replace.
bool set_test(Method& m, Label target) {
  const Kind kind = any_integer_kind(m);
  int64_t member = m.random.coin() ? m.random.between(0, 3) : near_landmark(m.random, m.scope.landmarks);
  const Scoped shallow(m.depth, std::min(m.depth, 1));
  // A mask has 32 or 64 bits.
  const bool is_large = m.room() > 100 && m.code.repeats == 1 && m.random.percent(25);
  value_within(m, kind, unsigned_bits(is_large ? 6 : 3));
  m.code.integer(kind, wrapping_sum(m.fixed(kind), member, is_large ? m.random.between(-1, 2) : -1));
  m.code.emit(Opcode::Add);
  const VariableId tested = m.keep(kind);
  const Label skip = m.code.new_label();
  const bool is_complement = m.random.coin();
  for (int count = is_large ? m.random.pick({31, 32, 33, 63, 64, 65}) : m.random.between(3, 6); count > 0;
       --count) {
    m.load(tested);
    m.code.integer(kind, member);
    m.code.jump(is_complement && count == 1 ? Opcode::BneUn : Opcode::Beq,
                is_complement && count > 1 ? skip : target);
    member = wrapping_sum(m.fixed(kind), member,
                          is_large ? (m.random.percent(3) ? 2 : 1) : m.random.pick({1, 1, 2, 2, 3, 29, 60}));
  }
  m.code.place(skip);
  return true;
}

/// The least or the greatest of two values, or a magnitude: what a conditional move is for.
bool select(Method& m, Kind kind) {
  const bool is_magnitude = m.random.percent(30);
  const Shared x(m, kind);
  const Shared y(m, kind, [&] {
    if (!is_magnitude) return value_or_constant(m, kind);
    is_float(kind) ? m.code.real(kind, 0) : m.code.integer(kind, 0);
  });
  choose(
      m, [&](Label other) { m.code.jump(m.random.pick(kComparisons), other); }, [&] { x.push(); },
      [&] {
        (is_magnitude ? x : y).push();
        if (is_magnitude) m.code.emit(Opcode::Neg);
      });
  return true;
}

/// `d > 0 ? x / d : y`. As a hazard, the guard lets zero through.
bool guarded_division(Method& m, Kind kind) {
  if (!m.has(Feature::Division)) return false;
  const bool is_flawed = m.risk(kDivideByZero);
  const VariableId divisor = variable_near(m, kind, 1);
  choose(
      m,
      [&](Label other) {
        m.load(divisor);
        m.code.integer(kind, 0);
        m.code.jump(is_flawed ? Opcode::Blt : Opcode::Ble, other);
      },
      [&] {
        value(m, kind);
        m.load(divisor);
        m.code.emit(m.random.pick({Opcode::Div, Opcode::DivUn, Opcode::Rem, Opcode::RemUn}));
      },
      [&] { value_or_constant(m, kind); });
  return true;
}

/// `if (o != null) o.f...`. As a hazard, the use comes after the arms have joined.
bool guarded_use(Method& m) {
  const Field* field = m.random.find(m.scope.fields, [](const Field& f) { return f.owner->is_reference(); });
  if (field == nullptr) return false;
  const Place place = field_of(*field);
  const Label skip = m.code.new_label();
  const Scoped shallow(m.depth, 1);
  reference_or_null(m, *field->owner);
  const VariableId object = m.keep(*field->owner);
  const auto use = [&] {
    m.load(object);
    read_or_update(m, place);
  };
  m.load(object);
  m.code.jump(Opcode::Brfalse, skip);
  use();
  m.code.place(skip);
  if (m.risk(kNullReference)) use();
  return true;
}

constexpr Idiom kIdioms[] = {
    {repeated_test, Feature::Correlations, 7, kNests | kFaults},
    {test_of_join, Feature::Correlations, 3},
    {interval_test, Feature::Correlations, 2},
    {set_test, Feature::Correlations, 1},
    {select, Feature::Correlations, 2, kNumbers},
    {guarded_division, Feature::Correlations, 1, kIntegers | kFaults},
    {guarded_use, Feature::Correlations, 2, kFaults},
};

}  // namespace

IdiomTable correlation_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
