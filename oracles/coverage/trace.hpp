// Which blocks of an unmodified runtime a program reaches. A process that is started with tracer.cpp
// preloaded, and with the path of a Trace in its environment, notes there each watched block that it runs.
#pragma once

#include "oracles/coverage/block_map.hpp"
#include "oracles/coverage/trace_layout.hpp"
#include "oracles/external/temporary_folder.hpp"

namespace cilfuzz::coverage {

/// tracer.cpp, compiled.
std::string_view tracer_library();

/// It is in shared memory, so a worker that is forked later has the same one.
class Trace {
 public:
  /// Every block is watched. Throws BadInput if its file cannot be made.
  explicit Trace(const BlockMap& map);
  ~Trace();
  Trace(const Trace&) = delete;
  Trace& operator=(const Trace&) = delete;

  const std::string& path() const { return path_; }

  /// From the next program on. `flags` has 0 or 1 for each block.
  void watch(std::span<const uint8_t> flags);
  /// Those since the last call, in order.
  std::vector<Block> take_hits();

 private:
  external::TemporaryFolder folder_;
  std::string path_ = folder_ / "trace";
  size_t size_;  ///< The process can write anything to the header.
  TraceView view_;
};

}  // namespace cilfuzz::coverage
