// The clock behind a machine's watchdog.
#pragma once

#include <chrono>
#include <csignal>
#include <ctime>
#include <optional>

namespace cilfuzz::machines {

class Interruptible {
 public:
  /// Runs in a signal handler, on the thread that made the timer.
  virtual void interrupt(ucontext_t& context) noexcept = 0;

 protected:
  ~Interruptible() = default;
};

/// Interrupts `target` once the calling thread has used `allowance` of CPU time, and then every few
/// milliseconds, so that an interruption which comes at a bad moment can be ignored. Zero means never.
/// It uses the signal SIGRTMIN + 1 and no thread.
class CpuTimer {
 public:
  CpuTimer(std::chrono::milliseconds allowance, Interruptible& target);
  ~CpuTimer();
  CpuTimer(const CpuTimer&) = delete;
  CpuTimer& operator=(const CpuTimer&) = delete;

 private:
  std::optional<timer_t> timer_;
};

}  // namespace cilfuzz::machines
