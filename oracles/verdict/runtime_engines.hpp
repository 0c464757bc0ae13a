// What the engines on the reference runtime have in common.
#pragma once

#include "oracles/verdict/runtime.hpp"
#include "reference-runtime/vm/run.hpp"

namespace cilfuzz::verdict {

inline constexpr std::string_view kGcStressOption = "gc-stress";
inline constexpr std::string_view kCheckHeapOption = "check-heap";
inline constexpr std::string_view kX86Option = "x86";
inline constexpr std::string_view kArm64Option = "arm64";

Observation observation_of(vm::RunResult result, bool out_of_steps);

/// The options that the runtime gives to all its engines.
bool is_runtime_option(std::string_view option);
vm::RunOptions with_runtime_options(vm::RunOptions options, const EngineSpec& spec);

/// The one that its options choose.
vm::Target target_of(const EngineSpec& spec);
/// The oracle for a target, as a user would name it.
EngineSpec oracle_for(const vm::Target& target);

/// Fills in what follows from running on it.
void describe_reference_runtime(Runtime& runtime);

}  // namespace cilfuzz::verdict
