// The JIT as an engine of the runtime:
//
//   jit::Engine engine(machines::make_unicorn(), jit::parse_options(words));
//   engine.set_limits({.fuel = 1'000'000, .watchdog = std::chrono::seconds(2)});
//   const vm::RunResult result = vm::run_program(engine.vm(), program);
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "jit/feedback.hpp"
#include "jit/machine.hpp"
#include "jit/options.hpp"
#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::jit {

struct Limits {
  static constexpr uint64_t kUnlimitedFuel = INT64_MAX;

  /// For a whole program. A correct run needs no more than the number of IL instructions that it executes.
  uint64_t fuel = kUnlimitedFuel;
  /// CPU time, for code so wrong that it escapes the fuel. Zero means none.
  std::chrono::milliseconds watchdog{0};
};

/// Compiled code was stopped. The message is one line that names the cause, the method and the IL offset; the
/// report adds the registers and a disassembly.
struct MachineFault : vm::GuestFault {
  enum class Kind : uint8_t {
    Cpu,      ///< A bad access, a write to read-only memory or an invalid instruction.
    Runtime,  ///< The code gave the runtime a bad address, object or record.
    OutOfFuel,
    Watchdog,
  };

  MachineFault(Kind which, const std::string& message, std::string details)
      : GuestFault(message, std::move(details)), kind(which) {}

  Kind kind;
};

/// Called as each stage of a compilation begins, and with two empty strings when the compilation is over.
using Breadcrumb = std::function<void(std::string_view method, std::string_view stage)>;

/// What dump() takes: the stages in order, then "graph" for Graphviz, and last "asm".
std::vector<std::string_view> stage_names();

/// One compilation of a method, as it stood after one stage.
struct Dump {
  Tier tier = Tier::None;
  std::string text;
};

class Engine final : public vm::Engine {
 public:
  /// Compiles for the machine's target. Throws Unsupported if there is no back end for that.
  explicit Engine(std::unique_ptr<Machine> machine, Options options = {});
  ~Engine() override;

  vm::Vm& vm();

  // These hold for every later run.
  void set_options(Options options);
  void set_limits(Limits limits);
  void set_breadcrumb(Breadcrumb breadcrumb);
  void set_feedback(Feedback feedback);

  // These describe the last run, until the next program is loaded.
  /// In the order of their first calls. Shared generic code is listed once, as its canonical method.
  std::vector<const vm::Method*> compiled_methods() const;
  /// Only those that were compiled in one tier, in that order.
  std::vector<const vm::Method*> compiled_methods(Tier tier) const;
  /// How often the magic trampoline was entered.
  uint64_t trampoline_entries() const;
  uint64_t fuel_used() const;
  /// Every compiled method, as it stands in guest memory.
  std::span<const std::byte> machine_code() const;
  /// What stopped the run, if it ended as vm::Ending::Fault in compiled code.
  std::optional<MachineFault::Kind> fault_kind() const;

  /// Compiles a method of the loaded program, without running it or binding any call to it.
  void compile(vm::Method& method);
  /// A method of the loaded program as it is after one stage. Throws BadInput for an unknown stage, or a
  /// method that cannot be compiled.
  std::string dump(vm::Method& method, std::string_view stage);
  /// Runs a program, and dumps each compilation of the methods that `is_wanted` accepts. Tier 1 depends on
  /// what has run before it, so only this can show it. Throws BadInput for an unknown stage.
  std::vector<Dump> dump_run(const cil::Module& program, vm::RunOptions options, std::string_view stage,
                             const std::function<bool(const vm::Method&)>& is_wanted);

  void reset() override;
  vm::GuestAddress invoke(vm::Method& method, std::span<const uint64_t> arguments) override;
  void scan_roots(const vm::RootScanner& scan) override;
  std::vector<vm::FrameInfo> frames() override;
  vm::GuestAddress initial_code(vm::Method& method) override;

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace cilfuzz::jit
