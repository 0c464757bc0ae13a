// The process has one set of guest addresses and one switchboard. The machine that ran last is their tenant,
// and the others keep their registers to themselves until their turn.
//
// The gate instruction is `call [kGateTable + 8 * service]`. Every entry leads to the same place, and the
// service is read back from the instruction.
#include <algorithm>
#include <atomic>

#include <unistd.h>

#include "jit/x86/registers.hpp"
#include "oracles/machines/code_footprint.hpp"
#include "oracles/machines/cpu_timer.hpp"
#include "oracles/machines/native.hpp"
#include "oracles/machines/native/address_space.hpp"
#include "oracles/machines/native/context_switch.hpp"
#include "oracles/machines/native/signals.hpp"
#include "oracles/machines/native/system_calls.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::machines {
namespace {

using jit::Stop;
namespace x86 = jit::x86;
using jit::Register;
using native::cilfuzz_switchboard;
using native::Exit;
using vm::GuestAddress;

constexpr std::array<uint8_t, 3> kCallAbsolute{0xff, 0x14, 0x25};
constexpr uint8_t kGateInstructionSize = kCallAbsolute.size() + sizeof(uint32_t);

class NativeMachine final : public jit::Machine, Interruptible {
 public:
  NativeMachine() = default;
  NativeMachine(const NativeMachine&) = delete;
  NativeMachine& operator=(const NativeMachine&) = delete;

  ~NativeMachine() override {
    if (tenant != this) return;
    native::show_nothing();
    tenant = nullptr;
  }

  vm::Target target() const override { return vm::kX86_64; }

  void attach(vm::GuestMemory& memory) override {
    native::forbid_guest_system_calls();
    native::reserve_guest_addresses();
    native::catch_guest_faults();
    memory.make_shareable();
    memory_ = &memory;
    process_ = getpid();
  }

  void reset() override {
    ensure(getpid() == process_, "a native machine stays in the process that attached it");
    footprint_.erase(*memory_);
    *registers_ = {};
  }

  Stop run(jit::Gate& gate, std::chrono::milliseconds watchdog) override {
    ensure(tenant == nullptr || tenant->gate_ == nullptr, "one native machine runs at a time");
    native::forbid_guest_system_calls();
    native::provide_signal_stack();
    if (tenant != this) move_in();
    expired_ = false;
    stop_ = {Stop::Reason::Watchdog};
    const CpuTimer timer(watchdog, *this);
    gate_ = &gate;
    native::cilfuzz_enter_guest();
    gate_ = nullptr;
    return native::take_fault().value_or(stop_);
  }

  uint64_t read(Register reg) override { return (*registers_)[reg]; }
  void write(Register reg, uint64_t value) override { (*registers_)[reg] = value; }
  uint64_t flags() override { return registers_->flags; }
  GuestAddress program_counter() override { return GuestAddress{registers_->program_counter}; }
  void set_program_counter(GuestAddress address) override { registers_->program_counter = raw(address); }

  jit::GateInstruction gate_instruction(uint8_t service) const override {
    const auto entry = static_cast<uint32_t>(raw(native::kGateTable + service * sizeof(uint64_t)));
    jit::GateInstruction instruction{.size = kGateInstructionSize};
    std::ranges::copy(kCallAbsolute, instruction.bytes.begin());
    std::memcpy(&instruction.bytes[kCallAbsolute.size()], &entry, sizeof entry);
    return instruction;
  }

  void code_added(vm::Extent code) override { footprint_.add(code); }
  /// The processor watches physical addresses, so it notices a write through the host's view.
  void code_changed(vm::Extent /*code*/) override {}

 private:
  void move_in() {
    if (tenant != nullptr) tenant->keep_registers_in(tenant->own_registers_);
    tenant = nullptr;
    native::show(*memory_);
    keep_registers_in(cilfuzz_switchboard.guest);
    cilfuzz_switchboard.serve = []() noexcept { return tenant->serve(); };
    tenant = this;
  }

  void keep_registers_in(native::Registers& place) {
    place = *registers_;
    registers_ = &place;
  }

  /// A wild jump can reach the gate too, with anything at all for a return address.
  std::optional<uint8_t> requested_service() {
    const GuestAddress operand = program_counter() - sizeof(uint32_t);
    if (!vm::regions::kCode.contains(operand, sizeof(uint32_t))) return std::nullopt;
    const uint64_t service =
        (GuestAddress{memory_->read<uint32_t>(operand)} - native::kGateTable) / sizeof(uint64_t);
    if (service >= jit::Gate::kServiceCount) return std::nullopt;
    return service;
  }

  Exit serve() noexcept {
    const std::optional<uint8_t> service = requested_service();
    if (!service) [[unlikely]] {
      stop_ = {Stop::Reason::CpuFault, "jump into the gate"};
      return Exit::Leave;
    }
    if (!gate_->enter(*service)) {
      stop_.reason = Stop::Reason::Requested;
      return Exit::Leave;
    }
    if (expired_) return Exit::Leave;
    const GuestAddress slot = GuestAddress{read(x86::Rsp)} - sizeof(uint64_t);
    if (!vm::regions::kStack.contains(slot, sizeof(uint64_t))) return Exit::Jump;
    // Through the guest's view, which is the one that `ret` reads: the processor forwards a store by address.
    std::memcpy(reinterpret_cast<void*>(raw(slot)), &registers_->program_counter, sizeof(uint64_t));
    return Exit::Return;
  }

  void interrupt(ucontext_t& context) noexcept override {
    expired_ = true;
    const GuestAddress place{static_cast<uint64_t>(context.uc_mcontext.gregs[REG_RIP])};
    if (vm::regions::kCode.contains(place)) native::abandon_guest(context);
  }

  static inline NativeMachine* tenant = nullptr;

  vm::GuestMemory* memory_ = nullptr;
  pid_t process_ = 0;
  CodeFootprint footprint_;
  native::Registers own_registers_;
  native::Registers* registers_ = &own_registers_;

  jit::Gate* gate_ = nullptr;  ///< Null except during a run.
  Stop stop_;                  ///< Why the run ends, unless by a fault.
  std::atomic<bool> expired_ = false;
};

}  // namespace

std::unique_ptr<jit::Machine> make_native() { return std::make_unique<NativeMachine>(); }

}  // namespace cilfuzz::machines
