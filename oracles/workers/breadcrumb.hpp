// What a worker is doing, kept in memory that it shares with its supervisor. When the worker dies or hangs,
// this is all that is left to say where. Updating it makes no system call.
#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

#include "reference-runtime/support/time.hpp"

namespace cilfuzz::workers {

class Breadcrumb {
 public:
  /// A piece of work that the supervisor times as a whole.
  struct Leg {
    uint64_t number = 0;
    Seconds allowance = kNoTimeLimit;
  };

  struct Place {
    std::optional<uint32_t> run;  ///< Which run of the request. None between runs.
    std::string method;
    std::string stage;

    static auto fields(auto& self) { return std::tie(self.run, self.method, self.stage); }
  };

  /// The worker hangs if it spends more CPU time than `allowance` on this run.
  void begin_run(uint32_t run, Seconds allowance);
  /// What follows is the harness's own work, such as generating or reading a program.
  void end_run();
  /// A stage of compiling one method takes far less than a run may, so with an allowance of its own a hang
  /// there is seen much sooner.
  void set_stage(std::string_view stage, std::string_view method = {}, Seconds allowance = kNoTimeLimit);

  /// Of the processes that the worker has started, which the kernel does not count as its own.
  void set_children_time(Seconds time) { children_time_ = time.count(); }
  Seconds children_time() const { return Seconds(children_time_); }

  Leg run() const { return run_.read(); }
  Leg stage() const { return stage_.read(); }
  /// For the worker itself, or once it has stopped. The memory may hold anything by then.
  Place place() const;

 private:
  class Timer {
   public:
    void begin(Seconds allowance);
    Leg read() const;

   private:
    std::atomic<uint64_t> number_{0};
    std::atomic<double> allowance_{kNoTimeLimit.count()};
  };

  class Text {
   public:
    void write(std::string_view text);
    std::string read() const;

   private:
    std::array<char, 248> characters_{};
    size_t size_ = 0;
  };

  static constexpr uint32_t kNoRun = UINT32_MAX;

  Timer run_;
  Timer stage_;
  std::atomic<double> children_time_{0};
  uint32_t run_index_ = kNoRun;
  Text method_;
  Text stage_name_;
};

}  // namespace cilfuzz::workers
