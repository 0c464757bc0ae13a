#include "fuzzers/targets/checks/block_feedback.hpp"

#include "jit/feedback.hpp"
#include "oracles/coverage/blocks.hpp"

namespace cilfuzz::targets {

std::unique_ptr<BlockFeedback> BlockFeedback::of(const compare::Lineup& lineup, verdict::Feedback count) {
  std::vector<std::string> paths;
  for (const verdict::Runtime& engine : lineup.engines)
    paths.insert(paths.end(), engine.traced.begin(), engine.traced.end());
  const coverage::BlockMap map(paths, coverage::find_blocks);
  return map.size() > 0 && count ? std::make_unique<BlockFeedback>(map, std::move(count)) : nullptr;
}

void BlockFeedback::report() {
  // A hit costs a signal, so common blocks are let go. AFL++ first runs a new input several times over, and
  // would distrust a block that did not come each time.
  constexpr uint8_t kMostHits = 16;
  for (const coverage::Block block : trace_.take_hits()) {
    count_(jit::kFeedbackCounters + block % kBlockCounters);
    if (++hits_[block] == kMostHits) watched_[block] = 0;
  }
  trace_.watch(watched_);
}

}  // namespace cilfuzz::targets
