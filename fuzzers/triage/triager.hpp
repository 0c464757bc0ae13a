// Triage in a worker process, so that its supervisor can attend to other things, and outlives it.
#pragma once

#include <optional>

#include "fuzzers/triage/triage.hpp"
#include "oracles/verdict/worker.hpp"

namespace cilfuzz::triage {

class Triager {
 public:
  Triager();

  /// The last report must have been collected.
  void start(Failure failure);
  /// The report if it is ready, without waiting. If triage itself fails, the report is of the program as it
  /// was, and says why.
  std::optional<Report> collect();

  verdict::Worker& worker() { return worker_; }

 private:
  verdict::Worker worker_;
  Failure failure_;
};

}  // namespace cilfuzz::triage
