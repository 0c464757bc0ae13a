#include "fuzzers/triage/warm_up.hpp"

#include <set>

#include "fuzzers/editing/labels.hpp"
#include "fuzzers/reducer/reducer.hpp"

namespace cilfuzz::triage {
namespace {

using cil::Instruction;
using cil::Label;
using cil::Opcode;
using cil::TypeKind;
using editing::Code;
using editing::Variable;

// .NET replaces a method after 10,000 turns of a loop. It counts calls only after 100 ms in which it has
// compiled nothing, and promotes a method twice, after 30 calls each time.
constexpr int32_t kIdleTurns = 50'000;
constexpr int32_t kRounds = 6;
constexpr int32_t kCallsInRound = 50;
constexpr int32_t kPauseMilliseconds = 150;

/// `if (++counter < limit) goto head;`
Code count_up(Variable counter, int32_t limit, Label head) {
  return {counter.load(), Opcode::LdcI41,         Opcode::Add,        counter.store(),
          counter.load(), {Opcode::LdcI4, limit}, {Opcode::Blt, head}};
}

Variable add_counter(cil::MethodBody& body) { return editing::add_local(body, cil::builtin(TypeKind::I4)); }

/// The gaps before the instructions that a branch goes back to with an empty stack, the last first.
std::set<uint32_t, std::greater<>> loop_heads(const cil::MethodBody& body, const editing::CodeMap& map) {
  const cil::LabelPositions labels(body);
  std::set<uint32_t, std::greater<>> heads;
  for (uint32_t at = 0; at < map.size(); ++at) {
    editing::for_each_target(body, body.code[at], [&](Label target) {
      uint32_t head = labels[target];
      while (body.code[head].is_label()) ++head;
      if (head <= at && map.is_reachable(head) && map.depth(head) == 0) heads.insert(head);
    });
  }
  return heads;
}

Instruction call_of(cil::Module& program, std::string_view owner, std::string name,
                    cil::Signature signature) {
  const Opcode opcode = signature.has_this ? Opcode::Callvirt : Opcode::Call;
  return {opcode, program.intern(cil::MethodRef{editing::core_class(program, owner), std::move(name),
                                                program.intern(std::move(signature))})};
}

Instruction printing(cil::Module& program, TypeKind type) {
  return call_of(program, "System.Console", "WriteLine",
                 {cil::builtin(TypeKind::Void), {cil::builtin(type)}});
}

void add_reported_call(cil::MethodBody& body, cil::Module& program, cil::MethodRefId test) {
  const cil::Signature signature = program[program[test].signature];
  const cil::ExceptionClause clause{.try_begin = body.new_label(),
                                    .try_end = body.new_label(),
                                    .handler_begin = body.new_label(),
                                    .handler_end = body.new_label(),
                                    .catch_type = editing::core_class(program, "System.Exception")};
  const Instruction leave{Opcode::Leave, clause.handler_end};
  body.place(clause.try_begin);
  if (!signature.parameters.empty())
    editing::append(body.code, Code{Opcode::LdcI40, {Opcode::Newarr, cil::builtin(TypeKind::String)}});
  body.code.emplace_back(Opcode::Call, test);
  if (signature.result != cil::builtin(TypeKind::Void)) body.code.push_back(printing(program, TypeKind::I4));
  body.code.push_back(leave);
  body.place(clause.try_end);
  body.place(clause.handler_begin);
  cil::Signature get_type{editing::core_class(program, "System.Type")};
  get_type.has_this = true;
  editing::append(body.code, Code{call_of(program, "System.Object", "GetType", get_type),
                                  printing(program, TypeKind::Object), leave});
  body.place(clause.handler_end);
  body.clauses.push_back(clause);
}

}  // namespace

cil::Module with_long_loops(cil::Module program) {
  for (const editing::MethodIndex index : editing::methods_with_code(program)) {
    cil::MethodBody& body = *method_at(program, index).body;
    editing::separate_labels(body);
    for (const uint32_t head : loop_heads(body, editing::CodeMap(program, index))) {
      const Label idle = body.new_label();
      Code code{Instruction::mark(idle)};
      editing::append(code, count_up(add_counter(body), kIdleTurns, idle));
      body.code.insert(body.code.begin() + head, code.begin(), code.end());
      body.max_stack = std::max<uint16_t>(body.max_stack, 2);
    }
  }
  return program;
}

cil::Module with_many_calls(cil::Module program, bool pauses) {
  const editing::MethodIndex old = reducer::resolve(program, *program.entry_point).value();
  cil::MethodRef test = program[*program.entry_point];
  const cil::MethodRef entry{test.owner, "Main",
                             program.intern(cil::Signature{cil::builtin(TypeKind::Void)})};
  test.name = method_at(program, old).name = "Test";

  cil::MethodBody body;
  const Variable rounds = add_counter(body);
  const Variable calls = add_counter(body);
  const Label round = body.new_label();
  const Label call = body.new_label();
  body.code = {Instruction::mark(round), Opcode::LdcI40, calls.store(), Instruction::mark(call)};
  add_reported_call(body, program, program.intern(test));
  editing::append(body.code, count_up(calls, kCallsInRound, call));
  if (pauses) {
    editing::append(body.code, Code{{Opcode::LdcI4, kPauseMilliseconds},
                                    call_of(program, "System.Threading.Thread", "Sleep",
                                            {cil::builtin(TypeKind::Void), {cil::builtin(TypeKind::I4)}})});
  }
  editing::append(body.code, count_up(rounds, kRounds, round));
  body.code.emplace_back(Opcode::Ret);

  program.types[old.type].methods.push_back({.name = entry.name,
                                             .signature = entry.signature,
                                             .flags = cil::access::kPublic | cil::method_flags::kStatic,
                                             .body = std::move(body)});
  program.entry_point = program.intern(entry);
  return program;
}

}  // namespace cilfuzz::triage
