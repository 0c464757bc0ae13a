// The blocks of outside runtimes, as counters for libFuzzer or AFL++.
#pragma once

#include "oracles/compare/compare.hpp"
#include "oracles/coverage/trace.hpp"

namespace cilfuzz::targets {

/// They come after the JIT's own counters. .NET 10's JIT has fewer blocks than this.
inline constexpr size_t kBlockCounters = size_t{1} << 18;

class BlockFeedback {
 public:
  /// Null if none of the engines can be traced. Throws BadInput.
  static std::unique_ptr<BlockFeedback> of(const compare::Lineup& lineup, verdict::Feedback count);

  BlockFeedback(const coverage::BlockMap& map, verdict::Feedback count)
      : count_(std::move(count)), trace_(map), hits_(map.size()), watched_(map.size(), 1) {}

  const std::string& trace_path() const { return trace_.path(); }
  /// Counts the blocks that were reached since the last call.
  void report();

 private:
  verdict::Feedback count_;
  coverage::Trace trace_;
  std::vector<uint8_t> hits_;
  std::vector<uint8_t> watched_;
};

}  // namespace cilfuzz::targets
