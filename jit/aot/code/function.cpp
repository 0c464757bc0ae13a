#include "jit/aot/code/function.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "jit/aot/code/writer.hpp"

namespace cilfuzz::aot {
namespace {

bool is_small(Declarations& names, vm::Class& type) {
  return names.variable_type(type) != names.passed_type(type);
}

/// A small argument arrives as an int32, under another name, and the callee truncates it (III.1.6).
std::string incoming_name(Declarations& names, vm::Method& method, size_t number) {
  const vm::Signature& signature = names.metadata.signature(method);
  return parameter_name(method, signature, number) +
         (is_small(names, *signature.parameters[number]) ? "_in" : "");
}

void open_function(Lines& lines, Declarations& names, vm::Method& method) {
  const vm::Signature& signature = names.metadata.signature(method);
  std::string parameters;
  for (size_t number = 0; vm::Class * type : signature.parameters)
    parameters += fmt::format("{} {}, ", names.passed_type(*type), incoming_name(names, method, number++));
  lines.add("");
  lines.add(comment(describe(method)));
  lines.open(fmt::format("{} {}({}Method{})", names.passed_type(*signature.result), *names.function(method),
                         parameters, method.is_canonical ? " method" : ""));
}

void write_internal_call(Lines& lines, Declarations& names, vm::Method& method) {
  const vm::Signature& signature = names.metadata.signature(method);
  std::vector<std::string> arguments{names.record(method)};
  for (size_t number = 0; number < signature.parameters.size(); ++number)
    arguments.push_back(incoming_name(names, method, number));
  const std::string call = fmt::format("call_internal({})", fmt::join(arguments, ", "));
  lines.add(signature.result->storage == vm::Storage::Void
                ? call + ";"
                : fmt::format("return from_word<{}>({});", names.passed_type(*signature.result), call));
}

bool makes_calls(const cil::MethodBody& il) {
  return std::any_of(il.code.begin(), il.code.end(), [](const cil::Instruction& instruction) {
    return instruction.operation() >= Operation::Call && instruction.operation() <= Operation::Jmp;
  });
}

/// Locals are zeroed even without `localsinit`, so that a result never depends on an earlier frame.
void write_prologue(Lines& lines, Declarations& names, const Body& body) {
  if (makes_calls(body.il)) lines.add("check_stack();");
  if (body.resolved.initializes_owner) {
    vm::Class& owner = *body.method.owner;
    lines.add(fmt::format("initialize({});", owner.is_canonical ? "owner_of(method)" : names.record(owner)));
  }
  for (const Variable& argument : body.arguments) {
    if (is_small(names, *argument.type))
      lines.add(fmt::format("auto {1} = static_cast<{0}>({1}_in);", names.variable_type(*argument.type),
                            argument.name));
  }
  for (const Variable& local : body.locals) {
    lines.add(fmt::format("{} {}{{}};", names.variable_type(*local.type), local.name));
    if (local.is_pinned) lines.add(fmt::format("pin({});", local.name));
  }
}

}  // namespace

Function write_function(Declarations& names, vm::Method& method) {
  Function function;
  Lines lines;
  open_function(lines, names, method);
  if (names.metadata.internal_call(method) != nullptr) {
    write_internal_call(lines, names, method);
  } else {
    const Body body(names.metadata, method);
    write_prologue(lines, names, body);
    lines.append(Writer(names, body, kNoClause).write());
    function.context = body.generic_context();
  }
  lines.close();
  function.text = lines.text();
  return function;
}

}  // namespace cilfuzz::aot
