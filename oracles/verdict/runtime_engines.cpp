#include "oracles/verdict/runtime_engines.hpp"

#include <fmt/core.h>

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

}  // namespace

Observation observation_of(vm::RunResult result, bool out_of_steps) {
  return {.outcome = outcome_of(result.ending, out_of_steps),
          .exit_code = result.exit_code,
          .output = std::move(result.output),
          .error_output = std::move(result.error_output),
          .exception = std::move(result.exception),
          .observed_collector = result.observed_collector,
          .breakage = {.assertion = std::move(result.assertion)},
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

vm::Target target_of(const EngineSpec& spec) {
  return spec.has(kX86Option) ? vm::kX86 : spec.has(kArm64Option) ? vm::kArm64 : vm::kX86_64;
}

EngineSpec oracle_for(const vm::Target& target) {
  const EngineSpec oracle{std::string(kOracleName)};
  return target == vm::kX86_64 ? oracle : oracle.with(target.is_32_bit() ? kX86Option : kArm64Option);
}

void describe_reference_runtime(Runtime& runtime) {
  runtime.target = target_of(runtime.spec);
  runtime.library = Library::Reference;
  runtime.follows_open_rules = true;
  // Under stress, every allocation takes time in proportion to the heap.
  runtime.has_steady_pace = !runtime.spec.has(kGcStressOption);
}

}  // namespace cilfuzz::verdict
