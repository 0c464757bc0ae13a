#include "fuzzers/generator/edges.hpp"

#include <limits>

#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/operators.hpp"

namespace cilfuzz::generator {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

}  // namespace

void edge_constant(Method& m, Kind kind) {
  if (is_float(kind))
    return m.code.real(kind, m.random.percent(30) ? boundary_float(m.random, kind)
                                                  : m.random.pick({0.0, 0.0, -0.0, 1.0, -1.0}));
  const Range range = signed_bits(m.width_of(kind));
  m.code.integer(kind,
                 m.random.pick<int64_t>({0, 0, 0, 1, -1, 2, range.least(), range.least(), range.greatest()}));
}

void edge_value(Method& m, Kind kind) {
  const Scoped plain(m.at_edges, false);
  const Scoped leaves_only(m.depth, 0);
  if (is_float(kind)) {
    // Zero times these is a zero of either sign, or NaN.
    value_near(m, Kind::Int32, 0);
    convert(m, Kind::Int32, kind);
    m.code.real(kind, m.random.percent(25) ? boundary_float(m.random, kind)
                                           : m.random.pick({1.0, -1.0, -1.0, kInfinity, kInfinity}));
    return m.code.emit(Opcode::Mul);
  }
  // The sign and two low bits give the eight values nearest to zero and to the limits.
  value(m, kind);
  m.code.integer(kind, signed_bits(m.width_of(kind)).least() | 3);
  m.code.emit(Opcode::And);
  m.code.integer(kind, 2);
  m.code.emit(Opcode::Sub);
}

void probe_edges(Method& m) {
  const Kind kind =
      m.random.pick(m.scope.float_kinds.empty() || m.eager || m.random.coin() ? m.scope.integer_kinds
                                                                              : m.scope.float_kinds);
  {
    const Scoped edges(m.at_edges, true);
    const Scoped depth(m.depth, 1);
    const Scoped whole(m.max_depth, 1);
    m.random.percent(60) ? any_operation(m, kind) : value(m, kind);
  }
  const Observing observing(m);
  m.observer.trace_number(m.code, kind);
}

}  // namespace cilfuzz::generator
