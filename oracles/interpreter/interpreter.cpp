#include "oracles/interpreter/interpreter.hpp"

#include <unordered_map>

#include "oracles/interpreter/checking/reruns.hpp"
#include "oracles/interpreter/machine.hpp"

namespace cilfuzz::interpreter {
namespace {

void add_executed(const Code& code, std::vector<bool>& executed) {
  const std::vector<cil::Instruction>& il = code.body->il->code;
  executed.resize(il.size());
  for (const Step& step : code.steps) {
    if (!step.has_run) continue;
    for (uint32_t back = 0; back < step.weight; ++back) executed[step.at - back] = true;
  }
}

}  // namespace

Interpreter::Interpreter(const Options& options, const vm::Target& target)
    : machine_(std::make_unique<Machine>(options, target)) {}

Interpreter::~Interpreter() = default;

vm::Vm& Interpreter::vm() { return machine_->vm(); }

const Options& Interpreter::options() const { return machine_->next_options; }

void Interpreter::set_options(const Options& options) { machine_->next_options = options; }

uint64_t Interpreter::steps() const { return machine_->steps(); }

const std::vector<Mark>& Interpreter::open_behaviour() const { return machine_->journal().open(); }

const std::vector<Mark>& Interpreter::de_facto_behaviour() const { return machine_->journal().de_facto(); }

std::vector<MethodCoverage> Interpreter::coverage() const {
  std::vector<MethodCoverage> methods;
  if (!machine_->options().coverage) return methods;
  std::unordered_map<const cil::MethodDef*, size_t> indices;
  for (const std::unique_ptr<Code>& code : machine_->all_code()) {
    if (!code->is_program) continue;
    const size_t index = indices.try_emplace(code->method->definition, methods.size()).first->second;
    if (index == methods.size()) methods.push_back({code->method->definition});
    add_executed(*code, methods[index].executed);
  }
  return methods;
}

Judgement Interpreter::check(const cil::Module& program, vm::RunOptions options) {
  return check_with_reruns(*machine_, program, std::move(options));
}

}  // namespace cilfuzz::interpreter
