// For LD_PRELOAD. It overwrites the first byte of each watched block with an invalid instruction. The handler
// of that signal notes the hit and puts the byte back, so a block costs one signal, and then nothing.
//
// The signal is SIGILL, since SIGTRAP belongs to debuggers, and to a JIT's own assertions. The process can
// neither block it nor take it over: its own handler gets whatever is not a breakpoint.
//
// A resident process reads its standard input between programs. That is when the breakpoints are brought up
// to date.
#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <ucontext.h>
#include <unistd.h>

#include "oracles/coverage/trace_layout.hpp"

namespace {

using namespace cilfuzz::coverage;

/// `push es`, which 64-bit code does not have.
constexpr uint8_t kBreakpoint = 0x06;

/// It is all zero until start() has run, whenever the process's constructors do.
struct State {
  TraceView trace;
  std::array<uint8_t*, kMostBinaries> bases;
  std::array<bool, kMostBinaries> is_loaded;
  uint8_t* armed;
  uint8_t* replaced;  ///< The byte under each breakpoint.
  bool has_signal;
  struct sigaction their_action;
};
constinit State state{};

template <class Function>
Function* original(Function* /*ours*/, const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

int real_sigaction(int number, const struct sigaction* action, struct sigaction* old) {
  static auto* const next = original(sigaction, "sigaction");
  return next(number, action, old);
}

const sigset_t* without_ours(const sigset_t* signals, sigset_t& copy) {
  if (signals == nullptr) return nullptr;
  copy = *signals;
  sigdelset(&copy, SIGILL);
  return &copy;
}

void update_block(volatile uint8_t& code, uint32_t block) {
  if (state.trace.watched[block] != 0) {
    state.replaced[block] = code;
    state.armed[block] = 1;
    code = kBreakpoint;
  } else if (code == kBreakpoint) {  // If not, another tool has a breakpoint on top of ours.
    code = state.replaced[block];
    state.armed[block] = 0;
  }
}

void update_breakpoints(size_t binary) {
  constexpr uint32_t kStride = 256;
  const TraceHeader::Binary& row = state.trace.header->binaries[binary];
  for (uint32_t first = row.begin; first < row.end; first += kStride) {
    const uint32_t end = std::min(first + kStride, row.end);
    if (std::memcmp(state.trace.watched + first, state.armed + first, end - first) == 0) continue;
    for (uint32_t block = first; block < end; ++block) {
      if (state.trace.watched[block] != state.armed[block])
        update_block(state.bases[binary][state.trace.addresses[block]], block);
    }
  }
}

/// Returns whether the instruction at that address should be tried again.
bool take_breakpoint(uintptr_t address) {
  // Another thread may have taken it first. An instruction that is itself invalid comes here twice.
  static thread_local __attribute__((tls_model("initial-exec"))) uintptr_t last_unarmed = 0;
  for (size_t binary = 0; binary < kMostBinaries; ++binary) {
    if (!state.is_loaded[binary]) continue;
    const TraceHeader::Binary& row = state.trace.header->binaries[binary];
    const uintptr_t offset = address - reinterpret_cast<uintptr_t>(state.bases[binary]);
    const uint32_t* const end = state.trace.addresses + row.end;
    const uint32_t* const found =
        std::lower_bound<const uint32_t*>(state.trace.addresses + row.begin, end, offset);
    if (found == end || *found != offset) continue;
    const auto block = static_cast<size_t>(found - state.trace.addresses);
    const bool is_armed = state.armed[block] != 0;
    if (is_armed) {
      state.bases[binary][offset] = state.replaced[block];
      std::atomic_signal_fence(std::memory_order_seq_cst);
      state.armed[block] = 0;
      state.trace.hits[block] = 1;
    }
    const bool is_repeat = !is_armed && last_unarmed == address;
    last_unarmed = is_armed ? 0 : address;
    return !is_repeat;
  }
  return false;
}

void on_signal(int number, siginfo_t* info, void* context) {
  const auto address = static_cast<uintptr_t>(static_cast<ucontext_t*>(context)->uc_mcontext.gregs[REG_RIP]);
  if (info->si_code > 0 && take_breakpoint(address)) return;
  const struct sigaction& theirs = state.their_action;
  if (theirs.sa_handler == SIG_DFL || theirs.sa_handler == SIG_IGN) {
    real_sigaction(SIGILL, &theirs, nullptr);
    raise(SIGILL);
  } else if ((theirs.sa_flags & SA_SIGINFO) != 0) {
    theirs.sa_sigaction(number, info, context);
  } else {
    theirs.sa_handler(number);
  }
}

void take_signal() {
  if (state.has_signal) return;
  struct sigaction ours {};
  ours.sa_sigaction = on_signal;
  ours.sa_flags = SA_SIGINFO | SA_NODEFER | SA_RESTART;
  real_sigaction(SIGILL, &ours, &state.their_action);
  state.has_signal = true;
}

void attach(size_t binary, uintptr_t base) {
  const TraceHeader::Binary& row = state.trace.header->binaries[binary];
  const auto page = static_cast<uintptr_t>(getpagesize());
  const uintptr_t first = (base + state.trace.addresses[row.begin]) / page * page;
  if (mprotect(reinterpret_cast<void*>(first), base + state.trace.addresses[row.end - 1] + 1 - first,
               PROT_READ | PROT_WRITE | PROT_EXEC) != 0)
    return;
  take_signal();
  state.bases[binary] = reinterpret_cast<uint8_t*>(base);
  state.is_loaded[binary] = true;
  update_breakpoints(binary);
}

int attach_if_traced(dl_phdr_info* object, size_t /*size*/, void* /*unused*/) {
  struct stat file {};
  if (stat(*object->dlpi_name != 0 ? object->dlpi_name : "/proc/self/exe", &file) != 0) return 0;
  for (size_t binary = 0; binary < kMostBinaries; ++binary) {
    const TraceHeader::Binary& row = state.trace.header->binaries[binary];
    if (!state.is_loaded[binary] && row.begin < row.end && row.device == file.st_dev &&
        row.inode == file.st_ino)
      attach(binary, object->dlpi_addr);
  }
  return 0;
}

[[gnu::constructor]] void start() {
  const char* const path = std::getenv(kTraceVariable);
  const int file = path != nullptr ? open(path, O_RDWR) : -1;
  if (file < 0) return;
  void* const memory = mmap(nullptr, static_cast<size_t>(lseek(file, 0, SEEK_END)), PROT_READ | PROT_WRITE,
                            MAP_SHARED, file, 0);
  close(file);
  if (memory == MAP_FAILED) return;
  const size_t blocks = static_cast<TraceHeader*>(memory)->block_count;
  state.armed = static_cast<uint8_t*>(std::calloc(blocks, 2));
  if (state.armed == nullptr) return;
  state.replaced = state.armed + blocks;
  state.trace = {memory, blocks};
  dl_iterate_phdr(attach_if_traced, nullptr);
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

extern "C" void* dlopen(const char* path, int flags) noexcept {
  static auto* const next = original(dlopen, "dlopen");
  // A traced library must stay where its breakpoints are.
  void* const library = next(path, flags | RTLD_NODELETE);
  if (library != nullptr && state.trace.header != nullptr) dl_iterate_phdr(attach_if_traced, nullptr);
  return library;
}

extern "C" ssize_t read(int file, void* bytes, size_t count) {
  static auto* const next = original(read, "read");
  const ssize_t result = next(file, bytes, count);
  for (size_t binary = 0; file == STDIN_FILENO && binary < kMostBinaries; ++binary) {
    if (state.is_loaded[binary]) update_breakpoints(binary);
  }
  return result;
}

extern "C" int sigaction(int number, const struct sigaction* action, struct sigaction* old) noexcept {
  struct sigaction copy {};
  if (action != nullptr) copy = *action;
  sigdelset(&copy.sa_mask, SIGILL);
  if (number != SIGILL || !state.has_signal)
    return real_sigaction(number, action != nullptr ? &copy : nullptr, old);
  if (old != nullptr) *old = state.their_action;
  if (action != nullptr) state.their_action = copy;
  return 0;
}

extern "C" sighandler_t signal(int number, sighandler_t handler) noexcept {
  struct sigaction action {};
  struct sigaction old {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  return sigaction(number, &action, &old) == 0 ? old.sa_handler : SIG_ERR;
}

extern "C" int sigprocmask(int how, const sigset_t* signals, sigset_t* old) noexcept {
  static auto* const next = original(sigprocmask, "sigprocmask");
  sigset_t copy;
  return next(how, without_ours(signals, copy), old);
}

extern "C" int pthread_sigmask(int how, const sigset_t* signals, sigset_t* old) noexcept {
  static auto* const next = original(pthread_sigmask, "pthread_sigmask");
  sigset_t copy;
  return next(how, without_ours(signals, copy), old);
}

extern "C" int sigsuspend(const sigset_t* signals) {
  static auto* const next = original(sigsuspend, "sigsuspend");
  sigset_t copy;
  return next(without_ours(signals, copy));
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
