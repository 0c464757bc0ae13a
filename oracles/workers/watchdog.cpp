#include "oracles/workers/watchdog.hpp"

#include <array>
#include <charconv>

#include <fcntl.h>
#include <unistd.h>

#include "oracles/external/group_usage.hpp"

namespace cilfuzz::workers {
namespace {

/// Zero for a process that has just died, which its socket reports.
uint64_t resident_bytes(pid_t process) {
  const int file = open(("/proc/" + std::to_string(process) + "/statm").c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return 0;
  std::array<char, 64> buffer{};
  const ssize_t size = read(file, buffer.data(), buffer.size());
  close(file);
  if (size <= 0) return 0;
  const std::string_view fields(buffer.data(), static_cast<size_t>(size));
  const std::string_view second = fields.substr(fields.find(' ') + 1);
  uint64_t pages = 0;
  std::from_chars(second.data(), second.data() + second.size(), pages);
  return pages * static_cast<uint64_t>(sysconf(_SC_PAGESIZE));
}

}  // namespace

bool Watchdog::LegTimer::overran(Breadcrumb::Leg leg, Seconds cpu_before, Seconds cpu_after) {
  if (number_ == leg.number) return cpu_before - start_ > leg.allowance;
  number_ = leg.number;
  start_ = cpu_after;
  return false;
}

std::optional<Death> Watchdog::inspect() {
  const auto now = std::chrono::steady_clock::now();
  if (now - last_look_ < kPeriod) return std::nullopt;
  last_look_ = now;

  // The supervisor can be descheduled between any two of these readings. With the clock read on both sides
  // of the breadcrumb, no time from outside a leg is ever charged to it.
  const Seconds before = external::cpu_time_of(process_);
  const Breadcrumb::Leg run = breadcrumb_.run();
  const Breadcrumb::Leg stage = breadcrumb_.stage();
  const Seconds after = external::cpu_time_of(process_);

  if (stage_.overran(stage, before, after)) {
    return Death{.cause = Death::Cause::Hang, .allowance = stage.allowance};
  }
  if (run_.overran(run, before, after)) return Death{.cause = Death::Cause::Hang, .allowance = run.allowance};
  if (resident_bytes(process_) > kMemoryLimit) return Death{.cause = Death::Cause::Memory};
  return std::nullopt;
}

}  // namespace cilfuzz::workers
