// Which methods a program can come to run.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::aot {

/// The methods that need code, in the order in which they are found, and with shared ones in their canonical
/// form. It starts from the loaded program's entry point, or from `method` if that is named as in
/// vm::RunOptions.
///
/// Every class that the code mentions is taken to have instances, and a virtual call reaches its
/// implementation in each. A generic expansion that has no end is followed only so far.
std::vector<vm::Method*> reachable_methods(vm::MetadataCache& metadata, std::string_view method);

/// Every method of the core library but those of vectors, in the form that all its instantiations over
/// reference types share.
std::vector<vm::Method*> core_methods(vm::MetadataCache& metadata);
/// Whether core_methods() has it.
bool is_core_method(const vm::MetadataCache& metadata, const vm::Method& method);

}  // namespace cilfuzz::aot
