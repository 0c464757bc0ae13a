// A supervised, persistent worker process. The code under test can segfault, loop or eat memory, so it never
// runs in the process that reports on it.
//
// The worker is a fork of its supervisor, which must have only one thread. It answers one request at a time
// over a socket, and is forked again for the next request after a death. Hangs are judged by the worker's own
// CPU time, so a loaded or suspended machine raises no alarm. The kernel kills it when its supervisor dies.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "oracles/workers/breadcrumb.hpp"

namespace cilfuzz::workers {

struct Death {
  enum class Cause : uint8_t { Signal, Exit, Hang, Memory };

  Cause cause = Cause::Signal;
  int number = 0;       ///< The signal or the exit status.
  Seconds allowance{};  ///< Hang only.
  Breadcrumb::Place place;

  /// "killed by SIGSEGV in stage import of Program::Main"
  std::string describe() const;

  static auto fields(auto& self) { return std::tie(self.cause, self.number, self.allowance, self.place); }
};

/// The worker's answer, or its end.
using Reply = std::variant<std::string, Death>;

class Worker {
 public:
  /// Runs in the worker, where whatever it captures by value lasts from one request to the next.
  using Handler = std::function<std::string(std::string_view request, Breadcrumb& breadcrumb)>;

  explicit Worker(Handler handler);
  ~Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  /// The last request must have had its reply. Throws LimitExceeded if no process can be started.
  void send(std::string_view request);
  bool is_busy() const { return busy_; }
  /// The reply if it is there, without waiting. An error of cil/errors.hpp that left the handler is thrown
  /// again here; any other exception arrives as InternalError.
  std::optional<Reply> collect();
  /// Sends a request and waits for its reply.
  Reply ask(std::string_view request);
  /// Of all its processes so far.
  Seconds cpu_time() const;
  Seconds cpu_time_of_the_living() const { return cpu_time() - cpu_time_of_the_dead_; }

  /// Waits until one of the workers has news, a signal arrives, or it is time to look for hangs again.
  static void wait_for_any(std::span<Worker* const> workers);

 private:
  class Process;

  Handler handler_;
  std::unique_ptr<Process> process_;
  bool busy_ = false;
  Seconds cpu_time_of_the_dead_{};
};

}  // namespace cilfuzz::workers
