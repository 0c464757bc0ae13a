#include "oracles/engines/interpreter/engine.hpp"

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
    interpreter_.set_options({.step_limit = budget.fuel});
    vm::RunResult result =
        vm::run_program(interpreter_.vm(), program, with_runtime_options(std::move(options), spec));
    return observation_of(std::move(result), interpreter_.steps() >= budget.fuel);
  }

 private:
  interpreter::Interpreter interpreter_;
};

void check_options(const EngineSpec& spec) {
  for (const std::string& option : spec.options) {
    if (is_runtime_option(option)) continue;
    throw BadInput(fmt::format("unknown {} option '{}'; the options are {} and {}", spec.name, option,
                               kGcStressOption, kCheckHeapOption));
  }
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
