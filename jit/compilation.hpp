// One method on its way through the pipeline.
#pragma once

#include "jit/import/import.hpp"
#include "jit/options.hpp"
#include "jit/regalloc/allocation.hpp"
#include "jit/trampolines/code_heap.hpp"

namespace cilfuzz::jit {

struct Compilation {
  Environment environment;
  CodeHeap& heap;
  const Options& options;
  Tier tier;
  Function function;
  Allocation allocation{};             ///< From `linear-scan` on.
  Code code{};                         ///< After `emit`. Linking moves it into `compiled`.
  CompiledMethod* compiled = nullptr;  ///< After `link`.
};

}  // namespace cilfuzz::jit
