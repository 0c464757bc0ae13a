// The oracle: runs a program by the letter of ECMA-335, and says where the standard gives no single answer.
//
//   Interpreter oracle;
//   const vm::RunResult result = vm::run_program(oracle.vm(), program);
//   if (!oracle.open_behaviour().empty()) ...
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "oracles/interpreter/options.hpp"
#include "oracles/interpreter/rules.hpp"
#include "reference-runtime/vm/run.hpp"

namespace cilfuzz::interpreter {

class Machine;

struct MethodCoverage {
  const cil::MethodDef* method = nullptr;
  /// Parallel to its MethodBody::code, and joined over its instantiations. Label marks are never set.
  std::vector<bool> executed;
};

struct Judgement {
  /// Why the program is undefined or indeterminate. No difference on it means anything, on any engine.
  std::optional<Mark> violation;
  /// Of the first checked run. If that ended as Unsupported or LimitExceeded, the rest is unchecked.
  vm::RunResult result;

  bool is_well_defined() const { return !violation; }
};

/// Costly to make and cheap to reuse: keep one, and run any number of programs on it.
class Interpreter {
 public:
  explicit Interpreter(const Options& options = {}, const vm::Target& target = vm::kX86_64);
  ~Interpreter();
  Interpreter(const Interpreter&) = delete;
  Interpreter& operator=(const Interpreter&) = delete;

  vm::Vm& vm();
  const Options& options() const;
  /// Takes effect from the next run.
  void set_options(const Options& options);

  // These describe the last run, and hold until the next one starts.

  /// IL instructions executed, the core library's included. An exception may leave the rest of its basic
  /// block counted, so this is a close upper bound.
  uint64_t steps() const;
  /// One mark for each rule of Standing::Open that applied, in order.
  const std::vector<Mark>& open_behaviour() const;
  /// The same for Standing::DeFacto.
  const std::vector<Mark>& de_facto_behaviour() const;
  /// The methods of the program that were entered, if Options::coverage is set.
  std::vector<MethodCoverage> coverage() const;

  /// Runs the program in the checking mode, several times over with other variations, within the step limit
  /// each time. Open behaviour is no violation: open_behaviour() has it afterwards. `options.print` is not
  /// called.
  Judgement check(const cil::Module& program, vm::RunOptions options = {});

 private:
  std::unique_ptr<Machine> machine_;
};

}  // namespace cilfuzz::interpreter
