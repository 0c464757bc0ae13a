// Has the entry point call one method directly, with numbers that it was seen to get. That skips whatever led
// there.
#include "fuzzers/reducer/code.hpp"
#include "fuzzers/reducer/passes.hpp"
#include "fuzzers/reducer/probes.hpp"
#include "fuzzers/reducer/signatures.hpp"

namespace cilfuzz::reducer {
namespace {

struct Callee {
  MethodIndex method;
  size_t first_probe = 0;  ///< There is one for each numeric parameter.
};

/// `numbers` are for the numeric parameters. The others, and `this`, get a default value.
void call_from_entry(Module& program, MethodIndex callee, const std::vector<int64_t>& numbers) {
  const MethodDef& method = method_at(program, callee);
  const cil::Signature& signature = program[method.signature];
  MethodDef& entry = method_at(program, *resolve(program, *program.entry_point));
  MethodBody body{.max_stack = static_cast<uint16_t>(signature.parameters.size() + 8)};
  const cil::TypeId owner = own_type(program, program.types[callee.type]);
  if (signature.has_this) body.code = default_value(program, body, type_of_this(program, owner));
  auto number = numbers.begin();
  for (const cil::TypeId parameter : signature.parameters) {
    const std::optional<StackKind> kind = editing::numeric_kind(parameter);
    append(body.code, kind ? constant(*kind, *number++) : default_value(program, body, parameter));
  }
  body.code.emplace_back(Opcode::Call, program.intern(cil::MethodRef{owner, method.name, method.signature}));
  if (const std::optional<StackKind> kind = editing::numeric_kind(signature.result)) {
    append(body.code, print(program, *kind));
  } else if (signature.result != cil::builtin(TypeKind::Void)) {
    body.code.emplace_back(Opcode::Pop);
  }
  append(body.code, default_value(program, body, program[entry.signature].result));
  body.code.emplace_back(Opcode::Ret);
  entry.body = std::move(body);
  remove_unreferenced(program);
}

std::vector<Edit> propose(Session& session) {
  const Module& program = session.best();
  const std::optional<MethodIndex> entry = resolve(program, *program.entry_point);
  std::vector<Callee> callees;
  std::vector<Probe> probes;
  for (const MethodIndex index : editing::methods_with_code(program)) {
    const MethodDef& method = method_at(program, index);
    if (index == entry || is_generic(program, index) || method.name == ".cctor") continue;
    callees.push_back({index, probes.size()});
    const cil::Signature& signature = program[method.signature];
    for (uint32_t i = 0; i < signature.parameters.size(); ++i) {
      const std::optional<StackKind> kind = editing::numeric_kind(signature.parameters[i]);
      if (kind) probes.push_back({index, 0, Variable{true, signature.has_this ? i + 1 : i}.load(), *kind});
    }
  }

  const std::vector<std::vector<int64_t>> values = values_at(session, probes);
  std::vector<Edit> edits;
  for (const Callee& callee : callees) {
    for (const bool is_first_call : {true, false}) {
      std::vector<int64_t> numbers;
      for (size_t i = callee.first_probe; i < probes.size() && probes[i].method == callee.method; ++i) {
        numbers.push_back(values[i].empty() ? 0 : (is_first_call ? values[i].front() : values[i].back()));
      }
      edits.emplace_back(
          [method = callee.method, numbers](Module& copy) { call_from_entry(copy, method, numbers); });
    }
  }
  return edits;
}

}  // namespace

void enter_directly(Session& session) {
  session.exhaust([&] { return propose(session); });
}

}  // namespace cilfuzz::reducer
