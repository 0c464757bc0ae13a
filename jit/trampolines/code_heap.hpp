// The guest's code region for one run: the trampolines, the compiled methods, and the patches between them.
//
// A method starts out as its specific trampoline, which names the method and jumps to the generic trampoline.
// That enters the gate, which keeps every register, and the host's handler is the magic trampoline.
#pragma once

#include <array>
#include <deque>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "jit/backend/backend.hpp"
#include "jit/tiers/tier.hpp"

namespace cilfuzz::vm {
class Vm;
}

namespace cilfuzz::jit {

struct CompiledMethod {
  vm::Method* method = nullptr;  ///< For shared code, the canonical one.
  Tier tier = Tier::None;
  vm::GuestAddress address{};
  Code code;  ///< As it was linked. Calls are patched in guest memory only.

  vm::Extent extent() const { return {address, code.bytes.size()}; }
  /// For the instruction that holds an address.
  const Span& span_at(vm::GuestAddress inside) const;
};

class CodeHeap {
 public:
  /// The VM may still be under construction.
  CodeHeap(vm::Vm& vm, Backend& backend, Machine& machine);

  Backend& backend() const { return backend_; }
  Machine& machine() const { return machine_; }

  /// After the machine has been reset.
  void reset();

  /// What the outermost frame returns to.
  static constexpr vm::GuestAddress kReturnToHost = vm::regions::kCode.begin;
  /// Takes a method that has its record.
  vm::GuestAddress add_trampoline(const vm::Method& method);
  static vm::GuestAddress trampoline_of(const vm::Method& method);
  /// Whether a call may go there.
  bool is_entry_point(vm::GuestAddress address) const;
  /// Nothing unless this is a gate instruction.
  std::optional<Service> service_entered_by(std::span<const uint8_t> instruction) const;

  /// Resolves the patches, and copies the code into guest memory.
  CompiledMethod& install(vm::Method& method, Tier tier, Code code);
  /// Makes every direct call of a method's trampoline go to its code. Patching them one at a time, as each is
  /// reached, would have Unicorn translate each caller twice.
  void patch_calls(const vm::Method& method, vm::GuestAddress code);

  /// As they stand in guest memory.
  std::span<uint8_t> bytes_of(const CompiledMethod& method) const;
  /// Null outside every method.
  const CompiledMethod* find(vm::GuestAddress inside) const;
  const std::deque<CompiledMethod>& methods() const { return methods_; }
  vm::Extent used_by_methods() const;

 private:
  uint32_t resolve(const Patch& patch, vm::GuestAddress method);
  void write(vm::GuestAddress address, std::span<const uint8_t> bytes);
  void write_gate(vm::GuestAddress address, Service service);

  vm::Vm& vm_;
  Backend& backend_;
  Machine& machine_;
  std::array<uint64_t, kServiceCount> gates_{};  // The bytes of each one's instruction.
  std::deque<CompiledMethod> methods_;           // In order of address.
  /// The operands of the calls that still go to a trampoline, by the callee's id.
  std::unordered_multimap<uint32_t, vm::GuestAddress> waiting_calls_;
};

}  // namespace cilfuzz::jit
