#include "oracles/machines/native/system_calls.hpp"

#include <cerrno>
#include <cstddef>
#include <vector>

#include <fmt/core.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "oracles/machines/native.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::machines {
namespace {

constexpr std::array kWorkerCalls{
    // clang-format off
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise,
    SYS_read, SYS_write, SYS_writev, SYS_recvfrom, SYS_sendto, SYS_poll, SYS_close,
    SYS_clock_gettime, SYS_getrusage, SYS_timer_create, SYS_timer_settime, SYS_timer_delete,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_restart_syscall,
    SYS_futex, SYS_sched_yield, SYS_getpid, SYS_gettid, SYS_exit, SYS_exit_group,
    SYS_pipe, SYS_pipe2,  // The sanitizers find out whether memory is readable by writing it to a pipe.
    // clang-format on
};

/// A BPF program of the form "load a word; if it compares so, give this verdict; ...".
class Filter {
 public:
  void load(size_t offset) {
    code_.push_back(BPF_STMT(BPF_LD | BPF_W | BPF_ABS, static_cast<uint32_t>(offset)));
  }
  void when(uint16_t comparison, uint64_t value, uint32_t verdict) {
    add_test(comparison, value, true, verdict);
  }
  void unless(uint16_t comparison, uint64_t value, uint32_t verdict) {
    add_test(comparison, value, false, verdict);
  }

  void install(uint32_t otherwise) {
    give(otherwise);
    const sock_fprog program{static_cast<uint16_t>(code_.size()), code_.data()};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) != 0) {
      throw Unsupported(
          fmt::format("native execution needs seccomp filters, which this kernel does not offer: {}",
                      std::strerror(errno)));
    }
  }

 private:
  void give(uint32_t verdict) { code_.push_back(BPF_STMT(BPF_RET | BPF_K, verdict)); }
  void add_test(uint16_t comparison, uint64_t value, bool outcome, uint32_t verdict) {
    code_.push_back(BPF_JUMP(BPF_JMP | BPF_K | comparison, static_cast<uint32_t>(value), !outcome, outcome));
    give(verdict);
  }

  std::vector<sock_filter> code_;
};

}  // namespace

void native::forbid_guest_system_calls() {
  // A child process inherits both the filter and this flag.
  thread_local bool installed = false;
  if (installed) return;
  constexpr size_t kLowHalf = offsetof(seccomp_data, instruction_pointer);
  Filter filter;
  // The kernel cannot tell where a `sysenter` came from, but it is a 32-bit call and the host makes none.
  filter.load(offsetof(seccomp_data, arch));
  filter.unless(BPF_JEQ, AUDIT_ARCH_X86_64, SECCOMP_RET_TRAP);
  filter.load(kLowHalf + sizeof(uint32_t));
  filter.unless(BPF_JEQ, 0, SECCOMP_RET_ALLOW);
  filter.load(kLowHalf);
  filter.unless(BPF_JGE, raw(vm::regions::kCode.begin), SECCOMP_RET_ALLOW);
  filter.when(BPF_JGT, raw(vm::regions::kCode.end()), SECCOMP_RET_ALLOW);
  filter.install(SECCOMP_RET_TRAP);
  installed = true;
}

void confine_worker() {
  // No filter can be added afterwards. This one also rules out the 32-bit numbering of calls.
  native::forbid_guest_system_calls();
  constexpr uint32_t kRefuse = SECCOMP_RET_ERRNO | EPERM;
  Filter filter;
  filter.load(offsetof(seccomp_data, nr));
  for (const int call : kWorkerCalls) filter.when(BPF_JEQ, call, SECCOMP_RET_ALLOW);
  // abort() and raise() send a signal, which may go to this process only.
  filter.unless(BPF_JEQ, SYS_tgkill, kRefuse);
  filter.load(offsetof(seccomp_data, args));
  filter.when(BPF_JEQ, getpid(), SECCOMP_RET_ALLOW);
  filter.install(kRefuse);
}

}  // namespace cilfuzz::machines
