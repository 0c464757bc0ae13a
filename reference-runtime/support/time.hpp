// The one unit of time.
#pragma once

#include <chrono>

namespace cilfuzz {

using Seconds = std::chrono::duration<double>;
inline constexpr Seconds kNoTimeLimit = Seconds::max();

/// Time by the clock on the wall, since it was made.
class Stopwatch {
 public:
  Seconds elapsed() const { return std::chrono::steady_clock::now() - start_; }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace cilfuzz
