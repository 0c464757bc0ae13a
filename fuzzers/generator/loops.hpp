// Emits a loop as it was planned, in any of the shapes that compilers give loops.
#pragma once

#include <functional>

#include "fuzzers/generator/loop_plan.hpp"

namespace cilfuzz::generator {

struct LoopBody {
  uint32_t size = 0;
  std::optional<VariableId> array;  ///< If the plan is of a loop over one.
  /// Begins each trip, with the counter. Other statements follow it.
  std::function<void(VariableId counter)> start;
};

/// The body may read the counter, but not write it.
void emit_loop(Method& m, const LoopPlan& plan, const LoopBody& body);

}  // namespace cilfuzz::generator
