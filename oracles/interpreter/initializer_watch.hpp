// A `beforefieldinit` constructor may run at any time before the first use of a static field, and may run
// even if none is ever used (I.8.9.5). The interpreter runs it at that first use. This class marks the run if
// the choice shows: the constructor prints, throws, or touches state that others can change.
#pragma once

#include <vector>

#include "oracles/interpreter/journal.hpp"

namespace cilfuzz::interpreter {

/// Whether a method of the core library prints, or ends the program.
bool acts_outside_program(const vm::Method& method);

class InitializerWatch {
 public:
  explicit InitializerWatch(Machine& machine) : machine_(machine) {}

  void reset();
  /// Whether such a constructor may be running.
  bool is_watching() const { return !running_.empty(); }

  /// A method has been called that belongs to the class, or has an instruction which would start its
  /// constructor.
  void see_mention(vm::Class& type, Place place);
  void see_start(vm::Class& type, const Step& step);
  void see_static_access(const Step& step);
  void see_effect();
  /// Marks the run if one of them failed.
  void forget_finished();
  /// Looks at the constructors that were mentioned but never ran, which another runtime may run.
  void finish();

  struct Trigger {
    vm::Class* type = nullptr;
    Place place;
  };

  /// Those of them whose code shows no effect. They may still throw.
  const std::vector<Trigger>& never_run() const { return never_run_; }

 private:
  bool may_have_effects(vm::Class& type);
  void mark(const Trigger& trigger);

  Machine& machine_;
  /// A `beforefieldinit` constructor, and then all that have started inside it.
  std::vector<Trigger> running_;
  std::vector<Trigger> mentioned_;
  std::vector<Trigger> never_run_;
};

}  // namespace cilfuzz::interpreter
