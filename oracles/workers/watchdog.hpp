// Watches one process from outside, for a hang or for runaway memory.
#pragma once

#include <optional>

#include "oracles/workers/worker.hpp"

namespace cilfuzz::workers {

class Watchdog {
 public:
  /// How often inspect() should be called. It does nothing when called sooner.
  static constexpr std::chrono::milliseconds kPeriod{50};
  /// Three VMs with full heaps fit below this.
  static constexpr uint64_t kMemoryLimit = uint64_t{6} << 30;

  Watchdog(int process, const Breadcrumb& breadcrumb) : process_(process), breadcrumb_(breadcrumb) {}

  /// Why the process must be killed, if it must. The place is left for the caller to fill in.
  std::optional<Death> inspect();

 private:
  /// Times a leg from when it is first seen, which can only err in the worker's favour.
  class LegTimer {
   public:
    bool overran(Breadcrumb::Leg leg, Seconds cpu_before, Seconds cpu_after);

   private:
    std::optional<uint64_t> number_;
    Seconds start_{};
  };

  int process_;
  const Breadcrumb& breadcrumb_;
  std::chrono::steady_clock::time_point last_look_ = std::chrono::steady_clock::now();
  LegTimer run_;
  LegTimer stage_;
};

}  // namespace cilfuzz::workers
