// The runtime library of a translated program.
#pragma once

#include <span>
#include <string_view>

#include "jit/aot/support/interface.hpp"
#include "reference-runtime/formats/metadata/metadata.hpp"
#include "reference-runtime/vm/run.hpp"

namespace cilfuzz::aot {

/// The two halves of one translation.
struct CompiledUnit {
  const support::Unit* code = nullptr;
  formats::GlobalMetadata metadata;
};

/// Reads a unit's global-metadata.dat. Throws as formats::read_metadata() does, and BadInput if the file is
/// that of other code.
CompiledUnit open_unit(const support::Unit& code, std::string_view content, std::string_view file_name);

/// The first unit is the program's. Any other holds more of its functions, and no modules. Translated code
/// keeps guest addresses in its own variables, so a process can do this only once.
vm::RunResult run(std::span<const CompiledUnit> units, vm::RunOptions options);

}  // namespace cilfuzz::aot
