// Drops parameters, `this` and results, from a method and from every call of it.
#include <algorithm>

#include "fuzzers/editing/cutting.hpp"
#include "fuzzers/reducer/code.hpp"
#include "fuzzers/reducer/passes.hpp"
#include "fuzzers/reducer/signatures.hpp"

namespace cilfuzz::reducer {
namespace {

using Family = std::vector<MethodIndex>;

bool is_call(const Instruction& instruction) {
  return instruction.opcode() == Opcode::Call || instruction.opcode() == Opcode::Callvirt ||
         instruction.opcode() == Opcode::Newobj;
}

/// The code of the argument that has `later` arguments after it.
std::optional<Fragment> argument_of(const Module& program, Use call, size_t later) {
  const CodeMap map(program, call.method);
  uint32_t gap = call.at;
  while (gap > 0 && instruction_at(program, {call.method, gap - 1}).info().flow == cil::Flow::Prefix) --gap;
  std::optional<Fragment> argument = expression_before(map, gap);
  for (; argument && later > 0; --later) argument = expression_before(map, argument->begin);
  return argument;
}

/// The argument becomes a local, if it is used.
Variable forget_argument(MethodBody& body, uint32_t number, cil::TypeId type) {
  const Variable local{false, static_cast<uint32_t>(body.locals.size())};
  for (Instruction& instruction : body.code) {
    const std::optional<Variable> used = Variable::used_by(instruction);
    if (!used || !used->is_argument || used->number < number) continue;
    if (used->number == number && body.locals.size() == local.number) editing::add_local(body, type);
    instruction = (used->number == number ? local : Variable{true, used->number - 1}).like(instruction);
  }
  return local;
}

/// `number` counts `this`. With `moves`, the first call's argument is computed in the method instead.
void drop_argument(Module& program, const Family& family, uint32_t number, bool moves) {
  const cil::Signature signature = program[method_at(program, family.front()).signature];
  const uint32_t hidden = signature.has_this ? 1 : 0;
  const std::vector<Use> calls = uses_of(program, family);
  std::vector<Fragment> arguments;
  for (const Use call : calls) {
    const std::optional<Fragment> argument =
        argument_of(program, call, signature.parameters.size() + hidden - 1 - number);
    if (!is_call(instruction_at(program, call)) || !argument) return;
    // One call may be within the argument of another.
    if (!arguments.empty() && calls[arguments.size() - 1].method == call.method &&
        call.at >= arguments.back().begin)
      return;
    arguments.push_back(*argument);
  }
  std::optional<editing::Cutting> moved;
  if (moves) {
    if (calls.empty() || !is_closed(*method_at(program, calls.back().method).body, arguments.back())) return;
    moved.emplace(*method_at(program, calls.back().method).body, arguments.back());
  }

  const bool is_this = number < hidden;
  for (size_t i = 0; i < calls.size(); ++i) {
    if (is_this) instruction_at(program, calls[i]).set_opcode(Opcode::Call);
    editing::replace(*method_at(program, calls[i].method).body, arguments[i], {});
  }
  for (const MethodIndex index : family) {
    MethodDef& method = method_at(program, index);
    if (is_this) method.flags |= cil::method_flags::kStatic;
    if (!is_this && number - hidden < method.parameters.size())
      method.parameters.erase(method.parameters.begin() + (number - hidden));
    if (!method.body) continue;
    const cil::TypeId type = is_this ? type_of_this(program, own_type(program, program.types[index.type]))
                                     : program[method.signature].parameters[number - hidden];
    const Variable local = forget_argument(*method.body, number, type);
    if (!moved) continue;
    Code code = editing::Cutting(*moved).plant(*method.body);
    code.push_back(local.store());
    make_room(*method.body, static_cast<uint32_t>(code.size()));
    editing::insert(*method.body, 0, code);
  }
  change_signature(program, family, [&](cil::Signature& changed) {
    if (is_this) changed.has_this = false;
    if (!is_this) changed.parameters.erase(changed.parameters.begin() + (number - hidden));
    if (!is_this && changed.sentinel) --*changed.sentinel;
  });
}

/// Where every caller does the same with the result, the method does that itself.
void drop_result(Module& program, const Family& family) {
  const std::vector<Use> calls = uses_of(program, family);
  const auto consumer_of = [&](Use call) { return instruction_at(program, {call.method, call.at + 1}); };
  if (calls.empty() || !is_call(instruction_at(program, calls.front()))) return;
  const Instruction consumer = consumer_of(calls.front());
  const auto is_alike = [&](Use call) {
    return is_call(instruction_at(program, call)) && consumer_of(call) == consumer;
  };
  if (consumer.is_label() || Variable::used_by(consumer) ||
      !std::all_of(calls.begin(), calls.end(), is_alike))
    return;
  if (consumer.opcode() != Opcode::Pop && consumer.opcode() != Opcode::Call &&
      consumer.opcode() != Opcode::Stsfld)
    return;

  for (const Use call : calls)
    editing::replace(*method_at(program, call.method).body, {call.at + 1, call.at + 2}, {});
  for (const MethodIndex index : family) {
    std::optional<MethodBody>& body = method_at(program, index).body;
    for (uint32_t at = body ? static_cast<uint32_t>(body->code.size()) : 0; at-- > 0;) {
      if (body->code[at].opcode() == Opcode::Ret) editing::insert(*body, at, {&consumer, 1});
    }
  }
  change_signature(program, family,
                   [](cil::Signature& changed) { changed.result = cil::builtin(TypeKind::Void); });
}

/// Each `newobj` becomes a call and a default value, and the constructor a static method.
void make_static(Module& program, const Family& family) {
  const std::vector<Use> uses = uses_of(program, family);
  const auto creates = [&](Use use) { return instruction_at(program, use).opcode() == Opcode::Newobj; };
  MethodDef& method = method_at(program, family.front());
  if (!method.body || is_generic(program, family.front()) || !std::all_of(uses.begin(), uses.end(), creates))
    return;

  const cil::TypeId type = own_type(program, program.types[family.front().type]);
  cil::Signature signature = program[method.signature];
  signature.has_this = false;
  method.signature = program.intern(std::move(signature));
  method.name = "Construct";
  method.flags = cil::access::kPublic | cil::method_flags::kStatic;
  forget_argument(*method.body, 0, type_of_this(program, type));
  const Instruction call(Opcode::Call, program.intern(cil::MethodRef{type, method.name, method.signature}));
  for (const Use use : uses) {
    MethodBody& body = *method_at(program, use.method).body;
    const bool is_popped = body.code[use.at + 1].opcode() == Opcode::Pop;
    Code code{call};
    if (!is_popped) append(code, default_value(program, body, type));
    editing::replace(body, {use.at, use.at + (is_popped ? 2 : 1)}, code);
  }
}

/// Its result is the exit code, and stays.
void propose_for_entry_point(const Module& program, std::vector<Edit>& edits) {
  const std::optional<MethodIndex> entry =
      program.entry_point ? resolve(program, *program.entry_point) : std::nullopt;
  if (entry && !program[method_at(program, *entry).signature].parameters.empty()) {
    edits.emplace_back([entry](Module& copy) { drop_argument(copy, {*entry}, 0, false); });
  }
}

std::vector<Edit> propose(const Module& program) {
  std::vector<Edit> edits;
  propose_for_entry_point(program, edits);
  for (const Family& family : all_families(program)) {
    const MethodDef& method = method_at(program, family.front());
    const cil::Signature& signature = program[method.signature];
    const bool needs_this = signature.has_this && (method.is_virtual() || method.name == ".ctor");
    for (auto number = static_cast<uint32_t>(signature.parameters.size() + (signature.has_this ? 1 : 0));
         number-- > (needs_this ? 1 : 0);) {
      for (const bool moves : {false, true})
        edits.emplace_back([=](Module& copy) { drop_argument(copy, family, number, moves); });
    }
    if (method.name == ".ctor") edits.emplace_back([=](Module& copy) { make_static(copy, family); });
    if (signature.result != cil::builtin(TypeKind::Void))
      edits.emplace_back([=](Module& copy) { drop_result(copy, family); });
  }
  return edits;
}

}  // namespace

void drop_parameters(Session& session) {
  session.exhaust([&] { return propose(session.best()); });
}

}  // namespace cilfuzz::reducer
