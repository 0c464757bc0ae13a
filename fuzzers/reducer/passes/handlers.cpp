// Drops exception clauses, and turns the rest into plainer ones.
#include "fuzzers/reducer/code.hpp"
#include "fuzzers/reducer/passes.hpp"

namespace cilfuzz::reducer {
namespace {

using cil::ClauseKind;
using cil::ExceptionClause;

/// Once a `leave` leaves nothing, it can be a `br`, and then perhaps go altogether.
void drop_clause(MethodBody& body, size_t index) {
  body.clauses.erase(body.clauses.begin() + static_cast<ptrdiff_t>(index));
  const cil::LabelPositions labels(body);
  for (uint32_t at = 0; at < body.code.size(); ++at) {
    if (body.code[at].operation() != Operation::Leave) continue;
    bool leaves = false;
    for (const ExceptionClause& clause : body.clauses) {
      for (const Span region : {Span{labels[clause.try_begin], labels[clause.try_end]},
                                Span{labels[clause.handler_begin], labels[clause.handler_end]}}) {
        leaves = leaves || (region.contains(at) && !region.contains(labels[body.code[at].label()]));
      }
    }
    if (!leaves) body.code[at].set_opcode(Opcode::BrS);
  }
  remove_dead_code(body);
}

/// The try block runs on into what was its finally handler.
void run_in_sequence(MethodBody& body, size_t index) {
  const ExceptionClause clause = body.clauses[index];
  const cil::LabelPositions labels(body);
  Instruction& exit = body.code[labels[clause.try_end] - 1];
  Instruction& end = body.code[labels[clause.handler_end] - 1];
  if (exit.operation() != Operation::Leave || end.opcode() != Opcode::Endfinally) return;
  end = std::exchange(exit, {Opcode::BrS, clause.handler_begin});
  drop_clause(body, index);
}

/// The handler runs in place of the try block, with null for its exception.
void run_handler_alone(MethodBody& body, size_t index) {
  const ExceptionClause clause = body.clauses[index];
  const uint32_t start = cil::LabelPositions(body)[clause.try_begin];
  editing::insert(body, start, Code{Opcode::Ldnull, {Opcode::BrS, clause.handler_begin}});
  drop_clause(body, index);
}

void catch_everything(MethodBody& body, size_t index) {
  ExceptionClause& clause = body.clauses[index];
  clause.kind = ClauseKind::Catch;
  clause.catch_type = cil::builtin(TypeKind::Object);
  remove_dead_code(body);
}

/// The exception on the stack keeps the start of a filter or a catch handler out of every fragment.
void propose_plain_blocks(MethodEdits& site, const ExceptionClause& clause) {
  const cil::LabelPositions labels(site.body);
  const auto inside = [&](Label begin, Label end) {
    Span span{labels[begin], labels[end]};
    while (span.size() > 0 && site.body.code[span.begin].is_label()) ++span.begin;
    while (span.size() > 0 && site.body.code[span.end - 1].is_label()) --span.end;
    if (span.size() > 0) --span.end;
    return span;
  };
  if (clause.kind == ClauseKind::Filter) {
    for (const Opcode verdict : {Opcode::LdcI40, Opcode::LdcI41})
      site.replace(inside(clause.filter_begin, clause.handler_begin), {Opcode::Pop, verdict});
  }
  site.change([handler = inside(clause.handler_begin, clause.handler_end)](Module& program,
                                                                           MethodBody& body) {
    editing::replace(body, handler, Code{Opcode::LdcI41, console_call(program, "WriteLine", TypeKind::I4)});
  });
}

void propose(MethodEdits& site) {
  for (size_t index = 0; index < site.body.clauses.size(); ++index) {
    const ClauseKind kind = site.body.clauses[index].kind;
    site.change([index](Module&, MethodBody& body) { drop_clause(body, index); });
    if (kind == ClauseKind::Finally)
      site.change([index](Module&, MethodBody& body) { run_in_sequence(body, index); });
    if (kind != ClauseKind::Catch && kind != ClauseKind::Filter) continue;
    site.change([index](Module&, MethodBody& body) { run_handler_alone(body, index); });
    site.change([index](Module&, MethodBody& body) { catch_everything(body, index); });
    propose_plain_blocks(site, site.body.clauses[index]);
  }
}

}  // namespace

void drop_handlers(Session& session) { session.exhaust_each_method(propose); }

}  // namespace cilfuzz::reducer
