#include "oracles/verdict/runtime_engines.hpp"

#include <fmt/core.h>

#include "oracles/interpreter/interpreter.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::verdict {
namespace {

Outcome outcome_of(vm::Ending ending, bool out_of_steps) {
  switch (ending) {
    case vm::Ending::Exited: return Outcome::Exited;
    case vm::Ending::UnhandledException: return Outcome::UnhandledException;
    case vm::Ending::Unsupported: return Outcome::Unsupported;
    case vm::Ending::LimitExceeded: return out_of_steps ? Outcome::OutOfSteps : Outcome::LimitExceeded;
    case vm::Ending::Fault: return Outcome::Fault;
    case vm::Ending::InternalError: break;
  }
  return Outcome::Assertion;
}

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

}  // namespace

Observation observation_of(vm::RunResult result, bool out_of_steps) {
  return {.outcome = outcome_of(result.ending, out_of_steps),
          .exit_code = result.exit_code,
          .output = std::move(result.output),
          .error_output = std::move(result.error_output),
          .exception = std::move(result.exception),
          .observed_collector = result.observed_collector,
          .reason = std::move(result.reason),
          .report = std::move(result.report),
          .stack = std::move(result.stack)};
}

bool is_runtime_option(std::string_view option) {
  return option == kGcStressOption || option == kCheckHeapOption;
}

vm::RunOptions with_runtime_options(vm::RunOptions options, const EngineSpec& spec) {
  options.gc_stress = spec.has(kGcStressOption);
  options.check_heap = spec.has(kCheckHeapOption);
  return options;
}

void check_interpreter_options(const EngineSpec& spec) {
  for (const std::string& option : spec.options) {
    if (is_runtime_option(option)) continue;
    throw BadInput(fmt::format("unknown {} option '{}'; the options are {} and {}", spec.name, option,
                               kGcStressOption, kCheckHeapOption));
  }
}

std::unique_ptr<Engine> create_interpreter_engine(Breadcrumb& /*breadcrumb*/) {
  return std::make_unique<InterpreterEngine>();
}

}  // namespace cilfuzz::verdict
