// The functions of support::Runtime.
#pragma once

#include "jit/aot/runtime/linker.hpp"
#include "reference-runtime/vm/objects/object_queries.hpp"

namespace cilfuzz::aot {

/// While one exists, it is the runtime of all the units' code.
struct Services : support::Runtime {
  /// The program must be loaded.
  Services(vm::Vm& owner, std::span<const CompiledUnit> units);
  Services(const Services&) = delete;
  Services& operator=(const Services&) = delete;

  vm::Vm& vm;
  Linker linker;
  vm::ObjectQueries queries;
};

}  // namespace cilfuzz::aot
