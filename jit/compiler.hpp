// Runs the pipeline of stages.def on one method at a time.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "jit/compilation.hpp"
#include "jit/feedback.hpp"

namespace cilfuzz::jit {

class Compiler {
 public:
  /// Sees the compilation after each stage, whether or not that is switched off.
  using Observer = std::function<void(Stage, Compilation&)>;

  Compiler(const Environment& environment, CodeHeap& heap);

  Options options;
  /// See Breadcrumb, in engine.hpp.
  std::function<void(std::string_view method, std::string_view stage)> breadcrumb;
  /// If set, hears about each of the program's own methods.
  Feedback feedback;

  /// Takes a method that is its own canonical form, and installs its code. Raises the method's failure, if it
  /// cannot run.
  CompiledMethod& compile(vm::Method& method, const Observer& observer = {});

 private:
  void run_pipeline(Compilation& compilation, const Observer& observer) const;

  Environment environment_;
  CodeHeap& heap_;
  std::vector<std::byte> arena_buffer_;
};

}  // namespace cilfuzz::jit
