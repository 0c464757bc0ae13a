// Loops. Each has a counter that its body may read but not write, and a trip count that the method's budget
// of steps can pay for, so every loop ends.
#include <algorithm>

#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/instances.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {
namespace {

/// What counting and testing add to each trip, with an allowance for a body that overruns its size.
constexpr uint32_t kLoopOverhead = 16;
constexpr uint32_t kMostTrips = 40;

struct Loop {
  VariableId counter{};
  Kind kind = Kind::Int32;
  int64_t step = 1;
  uint32_t trips = 0;  ///< At most.
  uint32_t body_size = 0;
  bool may_be_empty = false;          ///< The counter may fail its first test.
  Opcode continues_if = Opcode::Blt;  ///< Compares the counter with the bound.
};

Opcode opposite(Opcode comparison) {
  switch (comparison) {
    case Opcode::Blt: return Opcode::Bge;
    case Opcode::Ble: return Opcode::Bgt;
    case Opcode::Bgt: return Opcode::Ble;
    case Opcode::Bge: return Opcode::Blt;
    case Opcode::BltUn: return Opcode::BgeUn;
    default: return Opcode::Beq;
  }
}

/// Emits a loop whose counter is set. `start` begins each trip.
template <class Bound, class Start>
void emit_loop(Method& m, const Loop& loop, Bound push_bound, Start start) {
  Emitter& code = m.code;
  const Label next = code.new_label();
  const Label test = code.new_label();
  const Label done = code.new_label();
  const Label side_entry = code.new_label();
  const bool stack_is_empty = code.depth() == 0;
  const bool tests_first = m.random.percent(25) || (loop.may_be_empty && !stack_is_empty);
  const bool is_irreducible = !loop.may_be_empty && m.sometimes(Feature::IrreducibleLoops, 35);
  const auto compare = [&](Opcode opcode, Label target) {
    m.load(loop.counter);
    push_bound();
    code.jump(opcode, target);
  };

  if (is_irreducible) branch_one_in(m, 2, side_entry);
  // Code that only a backward branch reaches must start with an empty stack (ECMA-335 III.1.7.5).
  if (!tests_first && stack_is_empty && (loop.may_be_empty || m.random.percent(60)))
    code.jump(Opcode::Br, test);
  const Scoped repeats(code.repeats, code.repeats * loop.trips);
  const Label head = code.here();
  if (tests_first) compare(opposite(loop.continues_if), done);
  {
    const Pushed counter(m.visible, loop.counter);
    const size_t outer_exits = m.exits.size();
    if (stack_is_empty) m.exits.push_back({m.random.coin() ? next : done, m.regions});
    m[loop.counter].unread = true;
    start();
    if (is_irreducible) nested_block(m, loop.body_size / 2);
    code.place(side_entry);
    nested_block(m, is_irreducible ? loop.body_size / 2 : loop.body_size);
    m.exits.resize(outer_exits);
  }
  code.place(next);
  m.load(loop.counter);
  code.integer(loop.kind, std::abs(loop.step));
  code.emit(loop.step > 0 ? Opcode::Add : Opcode::Sub);
  m.store(loop.counter);
  code.place(test);
  tests_first ? code.jump(Opcode::Br, head) : compare(loop.continues_if, head);
  code.place(done);
}

/// Where a counter starts that is to travel `distance`: sometimes so as to end at the very limit of its type.
int64_t first_count(Method& m, Kind kind, int64_t distance) {
  const Range range = signed_bits(width_of(kind));
  switch (m.random.below(8)) {
    case 0: return (distance > 0 ? range.greatest() : range.least()) - distance;
    case 1:
      return m.random.pick<int64_t>({0, 128, 256, 65536, range.bits == 64 ? int64_t{1} << 32 : -128}) -
             distance / 2;
    case 2: return m.random.between(-20, 20);
    default: return distance > 0 ? 0 : -distance;
  }
}

/// An expression of variables that the loop does not change. It may be hoisted, unless it throws: then not
/// past the store before it, nor out of a loop that is never entered.
void invariant(Method& m, const std::vector<VariableId>& unchanged) {
  std::optional<Scoped<int>> harmless;
  if (!m.has(Feature::FaultingInvariants)) harmless.emplace(m.hazards, 0);
  const Kind kind = any_number_kind(m);
  if (m.hazards > 0 || m.random.coin()) {
    const Scoped no_hazard(m.hazards, 0);
    const Scoped shallow(m.depth, 0);
    assign_number(m);
  }
  {
    const Scoped only(m.visible, unchanged);
    const Scoped flat(m.nesting, 0);
    const Scoped depth(m.depth, m.random.between(1, 2));
    const Scoped whole(m.max_depth, m.depth);
    m.eager = m.hazards > 0;
    value(m, kind);
    m.eager = false;
  }
  consume(m, m.types.number(type_of(kind)));
}

/// Copies of a few variables, which nothing else can change.
std::vector<VariableId> snapshot(Method& m) {
  std::vector<VariableId> copies;
  for (int count = 0; count < 2 && !m.visible.empty(); ++count) {
    const VariableId original = m.random.pick(m.visible);
    m.load(original);
    copies.push_back(m.keep(*m[original].type));
    m[copies.back()].nullable = m[original].nullable;
  }
  return copies;
}

/// `i * c + d`, perhaps widened first: a compiler may keep it as a second counter.
void induction(Method& m, const Loop& loop) {
  const Kind kind = any_integer_kind(m);
  const bool widens_first = m.random.coin();
  const Kind own = widens_first ? kind : loop.kind;
  m.load(loop.counter);
  convert(m, loop.kind, own);
  for (const Opcode opcode : {Opcode::Mul, Opcode::Add}) {
    constant(m, own);
    m.code.emit(opcode);
  }
  convert(m, own, kind);
  consume(m, m.types.number(type_of(kind)));
}

bool counted_loop(Method& m) {
  Loop loop{.kind = any_integer_kind(m), .step = m.random.pick({1, 1, 1, 1, -1, -1, 2, 3, -2, 8})};
  loop.body_size = std::min(m.room(), m.random.pick({10U, 25U, 50U, 90U}));
  const uint64_t affordable = m.spare_steps() / (loop.body_size + kLoopOverhead);
  if (affordable < 2) return false;
  const auto most_trips =
      static_cast<int>(std::min<uint64_t>(affordable, m.random.pick({4U, 8U, 16U, kMostTrips})));
  loop.trips = static_cast<uint32_t>(m.random.between(2, most_trips));

  const int64_t first = first_count(m, loop.kind, loop.step * loop.trips);
  int64_t bound = first + loop.step * loop.trips;
  const bool rises = loop.step > 0;
  loop.continues_if = m.random.pick({rises ? Opcode::Blt : Opcode::Bgt, rises ? Opcode::Ble : Opcode::Bge,
                                     rises && first >= 0 ? Opcode::BltUn : Opcode::BneUn});
  if (loop.continues_if == Opcode::Ble || loop.continues_if == Opcode::Bge) bound -= loop.step;

  const Type& type = m.types.number(type_of(loop.kind));
  std::optional<VariableId> variable_bound;
  if (m.random.percent(40)) {
    const Scoped shallow(m.depth, 1);
    m.code.integer(loop.kind, bound);
    // A few trips fewer; or all or none.
    loop.may_be_empty =
        m.random.percent(25) && loop.continues_if != Opcode::Ble && loop.continues_if != Opcode::Bge;
    value_within(m, loop.kind, unsigned_bits(loop.trips > 4 && !loop.may_be_empty ? 2 : 1));
    m.code.integer(loop.kind, loop.step * (loop.may_be_empty ? loop.trips : 1));
    m.code.emit(Opcode::Mul);
    m.code.emit(Opcode::Sub);
    m.store(variable_bound.emplace(m.add_temporary(type)));
  }
  const std::vector<VariableId> unchanged =
      m.eager || m.random.percent(45) ? snapshot(m) : std::vector<VariableId>();
  m.code.integer(loop.kind, first);
  loop.counter = m.keep(type);
  emit_loop(
      m, loop, [&] { variable_bound ? m.load(*variable_bound) : m.code.integer(loop.kind, bound); },
      [&] {
        if (!unchanged.empty()) invariant(m, unchanged);
        if (m.random.percent(25)) induction(m, loop);
      });
  if (m.random.percent(20)) observe(m, {&loop.counter, 1});
  return true;
}

/// The loop in which a compiler removes bounds checks; and, as a hazard, the same loop going one too far.
bool array_loop(Method& m) {
  Loop loop{
      .step = m.random.pick({1, 1, 1, 2, -1}), .trips = kMaxLength + 1, .body_size = std::min(m.room(), 25U)};
  if (m.scope.arrays.empty() || m.spare_steps() < uint64_t{loop.trips} * (loop.body_size + kLoopOverhead))
    return false;
  const Type& type = *m.random.pick(m.scope.arrays);
  const bool overruns = loop.step > 0 && m.risk(kIndexOutOfRange);
  const VariableId array = m.add_temporary(type);
  const auto push_length = [&] {
    m.load(array);
    m.code.emit(Opcode::Ldlen);
    m.code.emit(Opcode::ConvI4);
  };
  composite(m, type);
  m.store(array);

  loop.counter = m.add_temporary(m.types.number(TypeKind::I4));
  loop.continues_if = loop.step < 0 ? Opcode::Bge : (overruns ? Opcode::Ble : Opcode::Blt);
  if (loop.step < 0) push_length();
  m.code.int32(loop.step < 0 ? 1 : m.random.pick({0, 0, 0, 1}));
  if (loop.step < 0) m.code.emit(Opcode::Sub);
  m.store(loop.counter);

  // As another hazard, the loop is over one array and indexes a second.
  const bool strays = !overruns && m.risk(kIndexOutOfRange);
  if (strays) new_instance(m, type);
  const SafeIndex element{strays ? m.keep(type) : array, loop.counter};
  const Pushed in_range(m.safe_indices, element);
  emit_loop(
      m, loop, [&] { loop.step < 0 ? m.code.int32(0) : push_length(); }, [&] { use_element(m, element); });
  return true;
}

constexpr Idiom kIdioms[] = {
    {counted_loop, Feature::Loops, 6, kNests | kFaults},
    {array_loop, Feature::Loops, 3, kNests | kFaults},
};

}  // namespace

IdiomTable loop_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
