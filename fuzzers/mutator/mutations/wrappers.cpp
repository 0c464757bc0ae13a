// Puts statements inside a loop, a condition or a try block.
#include <algorithm>

#include "fuzzers/mutator/mutations.hpp"

namespace cilfuzz::mutator {
namespace {

using cil::ClauseKind;

void surround(const Site& site, const Fragment& statement, const Code& before, const Code& after) {
  site.reserve_stack(3);
  editing::insert(site.body(), statement.end, after);
  editing::insert(site.body(), statement.begin, before);
}

/// Changes a variable, which shows whether the handler ran.
Code handler_code(const Site& site) {
  const std::optional<Variable> variable = site.find_variable([](cil::TypeId type) {
    return editing::numeric_kind(type).value_or(Kind::NativeInt) != Kind::NativeInt;
  });
  if (!variable) return {};
  Code code{variable->load()};
  append(code, site.operand(*editing::numeric_kind(*type_of(site.program, site.method(), *variable))));
  append(code, {Opcode::Add, variable->store()});
  return code;
}

cil::TypeId any_exception(const Site& site) {
  return editing::core_class(
      site.program, site.random.pick({"System.Exception", "System.Exception", "System.Object",
                                      "System.ArithmeticException", "System.NullReferenceException"}));
}

/// It goes after the clauses that it encloses, and before those that enclose it.
void add_clause(cil::MethodBody& body, const Fragment& statement, const cil::ExceptionClause& clause) {
  const cil::LabelPositions labels(body);
  const auto is_inside = [&](const cil::ExceptionClause& other) {
    return statement.contains(labels[other.try_begin]);
  };
  body.clauses.insert(std::stable_partition(body.clauses.begin(), body.clauses.end(), is_inside), clause);
}

bool wrap_in_trips(Subject& subject, int count) {
  const Site site(subject);
  const auto statement =
      site.find_statement([&](const Fragment& found) { return site.map.depth(found.begin) == 0; });
  if (!statement) return false;
  const Variable counter = editing::add_local(site.body(), cil::builtin(TypeKind::I4));
  const Label head = site.body().new_label();
  const Instruction trips = Instruction::shortest(Opcode::LdcI4, count);
  surround(site, *statement, {Opcode::LdcI40, counter.store(), Instruction::mark(head)},
           {counter.load(),
            Opcode::LdcI41,
            Opcode::Add,
            counter.store(),
            counter.load(),
            trips,
            {Opcode::Blt, head}});
  return true;
}

/// An idle one catches nothing, and does nothing.
bool protect(Subject& subject, bool is_idle) {
  const Site site(subject);
  const auto statement = site.find_statement([&](const Fragment& found) {
    return !found.is_anchored && site.map.depth(found.begin) == 0 && !site.map.is_in_filter(found.begin);
  });
  if (!statement) return false;

  cil::MethodBody& body = site.body();
  const ClauseKind kind = is_idle
                              ? site.random.pick({ClauseKind::Filter, ClauseKind::Finally, ClauseKind::Fault})
                              : site.random.pick({ClauseKind::Catch, ClauseKind::Catch, ClauseKind::Filter,
                                                  ClauseKind::Finally, ClauseKind::Fault});
  const bool catches = kind == ClauseKind::Catch || kind == ClauseKind::Filter;
  cil::ExceptionClause clause{kind, body.new_label(), body.new_label(), body.new_label(), body.new_label()};
  const Instruction leave(Opcode::Leave, clause.handler_end);
  Code after{leave, Instruction::mark(clause.try_end)};
  if (kind == ClauseKind::Catch) clause.catch_type = any_exception(site);
  if (kind == ClauseKind::Filter) {
    clause.filter_begin = clause.try_end;
    append(after, is_idle ? Code{Opcode::Pop, Opcode::LdcI40}
                          : Code{{Opcode::Isinst, any_exception(site)}, Opcode::Ldnull, Opcode::CgtUn});
    if (!is_idle) append(after, handler_code(site));
    after.emplace_back(Opcode::Endfilter);
  }
  after.push_back(Instruction::mark(clause.handler_begin));
  if (catches) after.emplace_back(Opcode::Pop);
  if (!is_idle) append(after, handler_code(site));
  append(after, {catches ? leave : Instruction(Opcode::Endfinally), Instruction::mark(clause.handler_end)});
  add_clause(body, *statement, clause);
  surround(site, *statement, {Instruction::mark(clause.try_begin)}, after);
  return true;
}

}  // namespace

bool wrap_in_loop(Subject& subject) { return wrap_in_trips(subject, subject.random.between(2, 4)); }

bool wrap_in_one_trip(Subject& subject) { return wrap_in_trips(subject, 1); }

bool wrap_in_condition(Subject& subject) {
  const Site site(subject);
  const auto statement = site.find_statement([](const Fragment&) { return true; });
  if (!statement) return false;
  const Kind kind = site.random.pick({Kind::Int32, Kind::Int32, Kind::Int64, Kind::Float64});
  const Label skip = site.body().new_label();
  Code test = site.operand(kind);
  append(test, site.operand(kind));
  test.emplace_back(site.random.pick({Opcode::Beq, Opcode::Blt, Opcode::Bge, Opcode::BgtUn, Opcode::BleUn}),
                    skip);
  surround(site, *statement, test, {Instruction::mark(skip)});
  return true;
}

bool wrap_in_handler(Subject& subject) { return protect(subject, false); }

bool wrap_in_idle_handler(Subject& subject) { return protect(subject, true); }

}  // namespace cilfuzz::mutator
