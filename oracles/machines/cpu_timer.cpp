#include "oracles/machines/cpu_timer.hpp"

#include <atomic>

#include <unistd.h>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::machines {
namespace {

constexpr std::chrono::milliseconds kRepeat{2};

/// Not carried in the signal, which could outlive its timer.
thread_local std::atomic<Interruptible*> current_target = nullptr;

void on_expiry(int /*signal*/, siginfo_t* /*info*/, void* context) {
  if (Interruptible* target = current_target) target->interrupt(*static_cast<ucontext_t*>(context));
}

int install_handler() {
  struct sigaction action {};
  action.sa_sigaction = on_expiry;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
  ensure(sigaction(SIGRTMIN + 1, &action, nullptr) == 0, "the watchdog's signal can be handled");
  return SIGRTMIN + 1;
}

timespec as_timespec(std::chrono::milliseconds time) {
  return {.tv_sec = time.count() / 1000, .tv_nsec = time.count() % 1000 * 1'000'000};
}

}  // namespace

// A kernel timer belongs to one thread and does not survive a fork, so each run makes its own.
CpuTimer::CpuTimer(std::chrono::milliseconds allowance, Interruptible& target) {
  if (allowance.count() <= 0) return;
  static const int signal = install_handler();
  sigevent event{};
  event.sigev_notify = SIGEV_THREAD_ID;
  event.sigev_signo = signal;
  event._sigev_un._tid = gettid();
  timer_t timer{};
  if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) != 0) {
    throw LimitExceeded("the kernel has no timer left for the watchdog");
  }
  timer_ = timer;
  current_target = &target;
  const itimerspec times{.it_interval = as_timespec(kRepeat), .it_value = as_timespec(allowance)};
  ensure(timer_settime(timer, 0, &times, nullptr) == 0, "the watchdog's timer can be set");
}

CpuTimer::~CpuTimer() {
  if (!timer_) return;
  current_target = nullptr;
  timer_delete(*timer_);
}

}  // namespace cilfuzz::machines
