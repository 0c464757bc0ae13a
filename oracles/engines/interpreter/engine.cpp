#include "oracles/engines/interpreter/engine.hpp"

#include <map>

#include <fmt/format.h>

#include "oracles/interpreter/interpreter.hpp"
#include "oracles/verdict/runtime_engines.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::engines {
namespace {

using namespace verdict;

class InterpreterEngine final : public Engine {
 public:
  Observation run(const EngineSpec& spec, const cil::Module& program, vm::RunOptions options,
                  Budget budget) override {
    const vm::Target target = target_of(spec);
    interpreter::Interpreter& interpreter =
        interpreters_.try_emplace(target.architecture, interpreter::Options(), target).first->second;
    interpreter.set_options({.step_limit = budget.fuel});
    vm::RunResult result =
        vm::run_program(interpreter.vm(), program, with_runtime_options(std::move(options), spec));
    return observation_of(std::move(result), interpreter.steps() >= budget.fuel);
  }

 private:
  std::map<vm::Architecture, interpreter::Interpreter> interpreters_;
};

void check_options(const EngineSpec& spec) {
  for (const std::string& option : spec.options) {
    if (is_runtime_option(option) || option == kX86Option || option == kArm64Option) continue;
    throw BadInput(fmt::format("unknown {} option '{}'; the options are {}, {}, {} and {}", spec.name, option,
                               kGcStressOption, kCheckHeapOption, kX86Option, kArm64Option));
  }
  if (spec.has(kX86Option) && spec.has(kArm64Option))
    throw BadInput(fmt::format("{} takes only one of {} and {}", spec.name, kX86Option, kArm64Option));
}

}  // namespace

EngineType interpreter_engine_type() {
  return {.name = kOracleName,
          .description = "the interpreter, which is the oracle",
          .check_options = check_options,
          .create = [](Breadcrumb& /*breadcrumb*/) { return std::make_unique<InterpreterEngine>(); },
          .describe = describe_reference_runtime};
}

}  // namespace cilfuzz::engines
