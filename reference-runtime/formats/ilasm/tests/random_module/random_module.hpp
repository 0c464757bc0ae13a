// Random modules, for round trips through a file format.
#pragma once

#include <cstdint>
#include <string>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::formats::testing {

/// Uses every part of the metadata model and every opcode, with awkward names, strings and floats. Each
/// reference into the module has a definition, but the code is not meant to verify. `size` is about the
/// number of types, and of members in each.
cil::Module random_module(uint64_t seed, unsigned size = 4);

/// Everything that a module means, a fact on each line, for comparing two modules. It shares no code with
/// any format. Left out is what a format may change: ids, the order of types, of overrides and of unrelated
/// clauses, the names of locals and data blocks, the content of resources, and `valuetype` in a token.
std::string list_facts(const cil::Module& module);

}  // namespace cilfuzz::formats::testing
