// Lets a long command end early, and still say what it has done.
#pragma once

namespace cilfuzz::cli {

/// While one exists, SIGINT, SIGTERM and SIGHUP are only noted, and do not end the process.
class StopSignals {
 public:
  StopSignals();
  ~StopSignals();
  StopSignals(const StopSignals&) = delete;
  StopSignals& operator=(const StopSignals&) = delete;

  bool arrived() const;
};

}  // namespace cilfuzz::cli
