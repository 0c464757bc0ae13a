// The translation to C++ as an engine under test.
#pragma once

#include <memory>

#include "oracles/verdict/registry.hpp"

namespace cilfuzz::verdict {

void check_aot_options(const EngineSpec& spec);
std::unique_ptr<Engine> create_aot_engine(Breadcrumb& breadcrumb);
std::vector<Switch> aot_switches(const EngineSpec& spec);
const external::Settings& aot_settings(const EngineSpec& spec);
std::string aot_version(const EngineSpec& spec);
std::string show_cxx(const EngineSpec& spec, const cil::Module& program);
/// Compiles the core library, unless the cache has it. Throws BadInput if the compiler fails.
void prepare_aot(const EngineSpec& spec);

}  // namespace cilfuzz::verdict
