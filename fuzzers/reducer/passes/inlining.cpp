// Puts the body of a method in place of its calls, and that of a static constructor at the program's start.
#include <algorithm>

#include "fuzzers/editing/cutting.hpp"
#include "fuzzers/reducer/code.hpp"
#include "fuzzers/reducer/passes.hpp"
#include "fuzzers/reducer/signatures.hpp"

namespace cilfuzz::reducer {
namespace {

/// The arguments are stored in new locals, which forward_variables() then removes where it can.
void inline_call(Module& program, Use call, MethodIndex callee) {
  const MethodDef method = method_at(program, callee);
  const cil::Signature& signature = program[method.signature];
  MethodBody& body = *method_at(program, call.method).body;

  std::vector<Variable> arguments;
  if (signature.has_this)
    arguments.push_back(
        editing::add_local(body, type_of_this(program, own_type(program, program.types[callee.type]))));
  for (const cil::TypeId parameter : signature.parameters)
    arguments.push_back(editing::add_local(body, parameter));
  const auto first_local = static_cast<uint32_t>(body.locals.size());
  for (const cil::Local& local : method.body->locals) editing::add_local(body, local.type);

  Code code;
  for (auto argument = arguments.rbegin(); argument != arguments.rend(); ++argument)
    code.push_back(argument->store());
  const Label end = body.new_label();
  for (const Instruction& instruction :
       editing::Cutting(*method.body, {0, static_cast<uint32_t>(method.body->code.size())}).plant(body)) {
    if (const std::optional<Variable> used = Variable::used_by(instruction)) {
      code.push_back(
          (used->is_argument ? arguments[used->number] : Variable{false, first_local + used->number})
              .like(instruction));
    } else if (instruction.opcode() != Opcode::Tail) {
      code.push_back(instruction.opcode() == Opcode::Ret ? Instruction(Opcode::BrS, end) : instruction);
    }
  }
  code.push_back(Instruction::mark(end));
  make_room(body, method.body->max_stack);
  editing::replace(body, {call.at, call.at + 1}, code);
}

void inline_everywhere(Module& program, MethodIndex callee) {
  const std::vector<Use> calls = uses_of(program, {&callee, 1});
  const auto is_plain = [&](Use call) {
    const Opcode opcode = instruction_at(program, call).opcode();
    return call.method != callee && (opcode == Opcode::Call || opcode == Opcode::Callvirt);
  };
  if (calls.empty() || !std::all_of(calls.begin(), calls.end(), is_plain)) return;
  for (const Use call : calls) inline_call(program, call, callee);
  for (const Use call : calls) remove_dead_code(*method_at(program, call.method).body);
  remove_methods(program, {&callee, 1});
}

/// Most static constructors are in a repro only to give a field its value.
void initialize_at_entry(Module& program, MethodIndex constructor) {
  TypeDef& type = program.types[constructor.type];
  for (cil::FieldDef& field : type.fields) field.flags &= ~cil::field_flags::kInitOnly;
  const MethodDef& method = method_at(program, constructor);
  const Code call{
      {Opcode::Call, program.intern(cil::MethodRef{own_type(program, type), method.name, method.signature})}};
  editing::insert(*method_at(program, *resolve(program, *program.entry_point)).body, 0, call);
  inline_everywhere(program, constructor);
}

}  // namespace

void inline_methods(Session& session) {
  session.exhaust([&] {
    std::vector<Edit> edits;
    for (const MethodIndex index : editing::methods_with_code(session.best())) {
      if (is_generic(session.best(), index)) continue;
      const auto edit =
          method_at(session.best(), index).name == ".cctor" ? initialize_at_entry : inline_everywhere;
      edits.emplace_back([=](Module& copy) { edit(copy, index); });
    }
    return edits;
  });
}

}  // namespace cilfuzz::reducer
