// Exception clauses, and the instructions that throw or leave them. support/handlers.hpp says how they run.
//
// C++ cannot jump into a try block, and IL can. So a function has one, around all its statements. Its handler
// notes which clause is due and starts the block again, where a switch goes to that clause's code.
#include <algorithm>

#include <fmt/core.h>

#include "jit/aot/code/writer.hpp"

namespace cilfuzz::aot {
namespace {

using cil::ClauseKind;

/// In place of the number of a `leave`: an exception started the block.
constexpr std::string_view kUnwinding = "-1";

std::string clause_name(int clause) { return clause == kNoClause ? "kNoClause" : std::to_string(clause); }
/// The variable that says where a `finally` block goes when it ends.
std::string after(int clause) { return fmt::format("after_finally{}", clause); }
std::string return_label(const Body& body, uint32_t leave, int clause) {
  return fmt::format("{}_after{}", body.label_at(leave), clause);
}
std::string caught_by(int clause) { return fmt::format("clauses[{}].caught.exception", clause); }

const Clause& clause_numbered(const Body& body, int clause) {
  return body.clauses[static_cast<size_t>(clause)];
}

/// Those that belong to the writer's function, and that can be entered.
std::vector<int> live_clauses(const Writer& writer) {
  std::vector<int> live;
  for (int number = 0; const Clause& clause : writer.body.clauses) {
    if (writer.body.filter_at(clause.try_begin) == writer.own_filter &&
        writer.body.resolved.stacks.is_reachable(clause.handler_begin))
      live.push_back(number);
    ++number;
  }
  return live;
}

// The instructions.

/// III.3.46: empties the stack, and runs the `finally` of each try block that it leaves.
void write_leave(Writer& writer) {
  const Body& body = writer.body;
  Stack& stack = writer.stack;
  stack.discard(stack.size());
  for (const int clause : body.finally_clauses_of(writer.at())) {
    const uint32_t handler = clause_numbered(body, clause).handler_begin;
    stack.emit(enter_region(body, handler));
    stack.emit(fmt::format("{} = {};", after(clause), writer.at()));
    stack.emit(fmt::format("goto {};", body.label_at(handler)));
    stack.emit(return_label(body, writer.at(), clause) + ":");
  }
  const uint32_t target = body.place_of(writer.instruction().label());
  if (writer.has_clauses()) stack.emit(enter_region(body, target));
  for (const std::string& statement : writer.jump_to(target)) writer.end_with(statement);
}

/// III.3.35
void write_endfinally(Writer& writer) {
  const Body& body = writer.body;
  const int clause = body.handler_at(writer.at());
  const Clause& ended = clause_numbered(body, clause);
  writer.stack.discard(writer.stack.size());
  for (uint32_t at = ended.try_begin; at < ended.try_end; ++at) {
    if (body.il.code[at].operation() != Operation::Leave || !body.resolved.stacks.is_reachable(at)) continue;
    const std::vector<int> due = body.finally_clauses_of(at);
    if (std::find(due.begin(), due.end(), clause) != due.end())
      writer.stack.emit(
          fmt::format("if ({} == {}) goto {};", after(clause), at, return_label(body, at, clause)));
  }
  writer.end_with(fmt::format("handlers.resume({});", clause));
}

// What stands around them.

void write_clause_table(Lines& lines, const Body& body) {
  lines.open("Clause clauses[] =");
  for (int number = 0; const Clause& clause : body.clauses) {
    lines.add(fmt::format("{{Clause::{}, {}}},  // {} to {}", clause.cleans_up() ? "Cleanup" : "Catch",
                          clause_name(body.region_at(clause.try_begin, ++number)),
                          body.label_at(clause.try_begin), body.label_at(clause.try_end)));
  }
  lines.close("};");
}

/// A C++ bool. A class that cannot be loaded matches nothing.
std::string test_for(Writer& writer, int clause) {
  const Body& body = writer.body;
  if (clause_numbered(body, clause).kind == ClauseKind::Filter)
    return fmt::format("filter{}(exception) == 1", clause);
  vm::Class* type = body.resolved.catch_types[static_cast<size_t>(clause)];
  std::string test = "false";
  if (type == nullptr) return test;
  vm::failure_of([&] {
    test =
        fmt::format("is_instance(exception, {})",
                    type->is_canonical ? fmt::format("rgctx(method, {})", body.context_slot_of_clause(clause))
                                       : writer.names.record(*type));
  });
  return test;
}

/// Puts the function on the chain of handlers.
void write_first_pass(Lines& lines, Writer& writer, const std::vector<int>& clauses) {
  Lines cases;
  for (const int clause : clauses) {
    const Clause& found = clause_numbered(writer.body, clause);
    if (found.kind == ClauseKind::Finally) lines.add(fmt::format("int {};", after(clause)));
    if (found.kind == ClauseKind::Filter) {
      lines.open(fmt::format("const auto filter{} = [&](Object exception) -> int32_t", clause));
      lines.append(Writer(writer.names, writer.body, clause).write());
      lines.close("};");
    }
    if (!found.cleans_up()) cases.add(fmt::format("case {}: return {};", clause, test_for(writer, clause)));
  }
  if (cases.text().empty()) return lines.add("Handlers handlers(clauses);");
  lines.open("const auto catches = [&](int clause, Object exception)");
  lines.open("switch (clause)");
  lines.append(cases);
  lines.add("default: return false;");
  lines.close();
  lines.close("};");
  lines.add("Handlers handlers(clauses, catches);");
}

void write_landing(Lines& lines, Writer& writer, int clause) {
  const Body& body = writer.body;
  const Clause& entered = clause_numbered(body, clause);
  std::string set_up;
  if (entered.kind == ClauseKind::Finally) set_up = fmt::format("{} = {}; ", after(clause), kUnwinding);
  if (!entered.cleans_up()) {
    writer.stack.start_with(body.resolved.stacks.stack(entered.handler_begin));
    set_up = fmt::format("{} = {}; ", writer.stack.pop().text, caught_by(clause));
  }
  lines.add(fmt::format("case {}: {}{} goto {};", clause, set_up, enter_region(body, entered.handler_begin),
                        body.label_at(entered.handler_begin)));
}

}  // namespace

std::string enter_region(const Body& body, uint32_t at) {
  return fmt::format("handlers.region = {};", clause_name(body.region_at(at)));
}

Lines with_handlers(Writer& writer, const Lines& statements) {
  const std::vector<int> clauses = live_clauses(writer);
  Lines lines;
  if (writer.own_filter == kNoClause) write_clause_table(lines, writer.body);
  write_first_pass(lines, writer, clauses);
  lines.add("enter:");
  lines.open("try");
  lines.open("switch (handlers.landing)");
  for (const int clause : clauses) write_landing(lines, writer, clause);
  lines.close();
  lines.append(statements);
  lines.close("} catch (const Unwinding& unwinding) {");
  lines.add("handlers.land(unwinding);");
  lines.close();
  lines.add("goto enter;");
  return lines;
}

void write_exception(Writer& writer) {
  switch (writer.operation()) {
    case Operation::Throw:
      return writer.end_with(fmt::format("raise_exception({});", writer.stack.pop().text));
    case Operation::Rethrow:
      return writer.end_with(
          fmt::format("raise_exception({});", caught_by(writer.body.handler_at(writer.at()))));
    case Operation::Leave: return write_leave(writer);
    case Operation::Endfinally: return write_endfinally(writer);
    default: return writer.end_with(fmt::format("return {};", writer.stack.pop().text));
  }
}

}  // namespace cilfuzz::aot
