#include "oracles/machines/native/signals.hpp"

#include <cstring>
#include <utility>
#include <vector>

#include "oracles/machines/native/context_switch.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::machines::native {
namespace {

constexpr std::array kFaultSignals{SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGSYS};
constexpr size_t kSignalStackSize = 256 * 1024;

constexpr std::array<int, jit::x86::kGeneralRegisterCount> kGeneralRegisters{
    REG_RAX, REG_RCX, REG_RDX, REG_RBX, REG_RSP, REG_RBP, REG_RSI, REG_RDI,
    REG_R8,  REG_R9,  REG_R10, REG_R11, REG_R12, REG_R13, REG_R14, REG_R15};
/// Carry, parity, adjust, zero, sign, direction and overflow.
constexpr uint64_t kOrdinaryFlags = 0xcd5;

struct Fault {
  int signal = 0;
  Vector vector{};
  vm::GuestAddress address{};
};

// Signal handlers belong to the process, so their state does too.
std::array<struct sigaction, NSIG> earlier_actions;
std::optional<Fault> last_fault;

void hand_on(int signal, siginfo_t* info, void* context) {
  const struct sigaction& earlier = earlier_actions[signal];
  const bool was_sent = info->si_code <= 0;
  if (earlier.sa_handler == SIG_IGN && was_sent) return;
  if (earlier.sa_handler == SIG_DFL || earlier.sa_handler == SIG_IGN) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  } else if ((earlier.sa_flags & SA_SIGINFO) != 0) {
    earlier.sa_sigaction(signal, info, context);
  } else {
    earlier.sa_handler(signal);
  }
}

void on_fault(int signal, siginfo_t* info, void* raw_context) {
  if (!cilfuzz_switchboard.in_guest || info->si_code <= 0) return hand_on(signal, info, raw_context);
  auto& context = *static_cast<ucontext_t*>(raw_context);
  last_fault = Fault{signal, static_cast<Vector>(context.uc_mcontext.gregs[REG_TRAPNO]),
                     vm::GuestAddress{reinterpret_cast<uint64_t>(info->si_addr)}};
  abandon_guest(context);
}

class SignalStack {
 public:
  SignalStack() {
    stack_t stack{};
    if (sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE) == 0) return;
    memory_.resize(kSignalStackSize);
    stack = {.ss_sp = memory_.data(), .ss_size = memory_.size()};
    ensure(sigaltstack(&stack, nullptr) == 0, "signals can have their own stack");
  }
  ~SignalStack() {
    const stack_t none{.ss_flags = SS_DISABLE};
    if (!memory_.empty()) sigaltstack(&none, nullptr);
  }
  SignalStack(const SignalStack&) = delete;
  SignalStack& operator=(const SignalStack&) = delete;

 private:
  std::vector<std::byte> memory_;
};

}  // namespace

void catch_guest_faults() {
  struct sigaction action {};
  action.sa_sigaction = on_fault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  sigfillset(&action.sa_mask);
  for (const int signal : kFaultSignals) {
    struct sigaction earlier {};
    ensure(sigaction(signal, &action, &earlier) == 0, "faults can be handled");
    if (earlier.sa_sigaction != on_fault) earlier_actions[signal] = earlier;
  }
}

void provide_signal_stack() { thread_local const SignalStack stack; }

std::optional<jit::Stop> take_fault() {
  const std::optional<Fault> fault = std::exchange(last_fault, std::nullopt);
  if (!fault) return std::nullopt;
  // A system call and a breakpoint are reported after their instructions.
  uint64_t& program_counter = cilfuzz_switchboard.guest.program_counter;
  if (fault->signal == SIGSYS) {
    program_counter -= 2;
    return system_call_fault();
  }
  if (fault->vector == Vector::Breakpoint) --program_counter;
  return cpu_fault(fault->vector, vm::GuestAddress{program_counter}, fault->address);
}

void abandon_guest(ucontext_t& context) noexcept {
  mcontext_t& real = context.uc_mcontext;
  Registers& guest = cilfuzz_switchboard.guest;
  for (size_t i = 0; i < kGeneralRegisters.size(); ++i) {
    guest.values[i] = real.gregs[kGeneralRegisters[i]];
    std::memcpy(&guest.values[kGeneralRegisters.size() + i], &real.fpregs->_xmm[i], sizeof(uint64_t));
  }
  guest.program_counter = real.gregs[REG_RIP];
  guest.flags = Registers{}.flags | (real.gregs[REG_EFL] & kOrdinaryFlags);

  real.gregs[REG_RIP] = reinterpret_cast<greg_t>(&cilfuzz_leave_guest);
  real.gregs[REG_RSP] = static_cast<greg_t>(cilfuzz_switchboard.host_stack);
  real.gregs[REG_EFL] = static_cast<greg_t>(Registers{}.flags);
  cilfuzz_switchboard.in_guest = false;
}

}  // namespace cilfuzz::machines::native
