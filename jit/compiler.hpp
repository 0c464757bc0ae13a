// Runs the pipeline of stages.def on one method at a time.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "jit/compilation.hpp"
#include "jit/feedback.hpp"
#include "jit/tiers/profile.hpp"
#include "jit/tiers/read_only_statics.hpp"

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
  Observer observer;
  /// The code of tier 0 fills it in.
  Profile profile;

  /// Forgets what it knows of the last run.
  void reset();

  /// Zero for a method that is to be compiled again once it is hot, and otherwise None.
  Tier first_tier(const vm::Method& method) const;

  /// Takes a method that is its own canonical form, and installs its code. Raises the method's failure, if it
  /// cannot run.
  CompiledMethod& compile(vm::Method& method, Tier tier);

 private:
  void run_pipeline(Compilation& compilation);
  void run_with_faults(Stage stage, Compilation& compilation);
  void run(Stage stage, Compilation& compilation);

  Environment environment_;
  CodeHeap& heap_;
  ReadOnlyStatics read_only_;
  std::vector<std::byte> arena_buffer_;
};

}  // namespace cilfuzz::jit
