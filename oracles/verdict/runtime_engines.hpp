// What the engines on the reference runtime have in common, and the plainest of them: the interpreter.
#pragma once

#include <memory>
#include <string_view>

#include "oracles/verdict/breadcrumb.hpp"
#include "oracles/verdict/engine.hpp"
#include "oracles/verdict/engine_spec.hpp"
#include "reference-runtime/vm/run.hpp"

namespace cilfuzz::verdict {

Observation observation_of(vm::RunResult result, bool out_of_steps);

/// The options that the runtime gives to all its engines.
bool is_runtime_option(std::string_view option);
vm::RunOptions with_runtime_options(vm::RunOptions options, const EngineSpec& spec);

void check_interpreter_options(const EngineSpec& spec);
std::unique_ptr<Engine> create_interpreter_engine(Breadcrumb& breadcrumb);

}  // namespace cilfuzz::verdict
