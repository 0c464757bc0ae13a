// Runs compiled code on a machine, and answers it whenever it enters the gate.
#pragma once

#include <exception>
#include <optional>

#include "jit/engine.hpp"
#include "jit/runtime/services.hpp"
#include "jit/runtime/unwinder.hpp"
#include "jit/trampolines/magic_trampoline.hpp"

namespace cilfuzz::jit {

class Executor final : Gate {
 public:
  Executor(vm::Vm& vm, CodeHeap& heap, Compiler& compiler, Literals& literals);

  Limits limits;

  // As in vm::Engine.
  void reset();
  vm::GuestAddress invoke(vm::Method& method, std::span<const uint64_t> arguments);
  void scan_roots(const vm::RootScanner& scan) const;
  std::vector<vm::FrameInfo> frames() const;

  uint64_t trampoline_entries() const { return magic_trampoline_.entries(); }
  uint64_t fuel_used() const { return fuel_used_; }
  std::optional<MachineFault::Kind> fault_kind() const { return fault_kind_; }

 private:
  bool enter(uint8_t service) noexcept override;
  /// Returns whether the machine is to go on.
  bool serve(Service service);
  void raise(vm::GuestAddress exception);
  uint64_t fuel() const;
  void set_fuel(uint64_t fuel);
  void check_fuel() const;
  /// Sets the machine up as if compiled code had just made the call.
  void begin_call(vm::Method& method, std::span<const uint64_t> arguments);
  /// Throws a MachineFault for the instruction at `stopped_at_`.
  [[noreturn]] void fault(MachineFault::Kind kind, std::string_view cause);

  vm::Vm& vm_;
  CodeHeap& heap_;
  Machine& machine_;
  const Convention& convention_;
  MagicTrampoline magic_trampoline_;
  Unwinder unwinder_;
  Services services_;

  /// No C++ exception may pass through a machine, so one that ends the run waits here.
  std::exception_ptr pending_;
  std::optional<vm::GuestAddress> stopped_at_;
  std::optional<MachineFault::Kind> fault_kind_;
  uint64_t fuel_used_ = 0;
  bool is_running_ = false;
};

}  // namespace cilfuzz::jit
