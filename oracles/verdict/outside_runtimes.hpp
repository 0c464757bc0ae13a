// From the name of an outside engine to the runtime that it means.
//
// Each is looked for once in a process, and workers inherit the answer. So a campaign keeps to the engine
// file and the version that it began with.
#pragma once

#include "oracles/external/runtime.hpp"
#include "oracles/verdict/engine_spec.hpp"

namespace cilfuzz::verdict {

/// "@my.json" is short for "KIND=@my.json".
inline constexpr char kEngineFileMark = '@';

// These throw BadInput.
EngineSpec spec_for_file(std::string_view marked_path);
external::Settings settings_of(const EngineSpec& spec);
const external::Runtime& runtime_of(const EngineSpec& spec);
const external::Version& outside_version(const EngineSpec& spec);
void check_outside_options(const EngineSpec& spec);
std::vector<external::Switch> outside_switches(const EngineSpec& spec);

}  // namespace cilfuzz::verdict
