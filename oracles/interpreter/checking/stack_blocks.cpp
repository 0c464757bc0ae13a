#include "oracles/interpreter/checking/stack_blocks.hpp"

#include <algorithm>

#include "reference-runtime/vm/target.hpp"

namespace cilfuzz::interpreter {
namespace {

constexpr uint64_t kAlignment = 16;
/// How many bytes of later frames it takes before an address comes round again.
constexpr uint64_t kQuarantine = 64 << 20;
constexpr vm::GuestAddress kLastEnd = vm::regions::kStack.end() - kStackLimit;
/// How many bytes of frames a high stack has before it goes on from the bottom.
constexpr uint64_t kHighStretch = 8 << 20;

uint64_t footprint(uint64_t size) { return vm::align_up(size, kAlignment) + StackBlocks::kGap; }

}  // namespace

void StackBlocks::reset(const Variation& variation) {
  live_.clear();
  by_address_.clear();
  live_bytes_ = 0;
  // An odd multiple of the alignment, so that low and high bits of every address change.
  first_ = next_ = vm::regions::kStack.begin + kGap + variation.stack_layout % 64 * 0x11110;
  quarantine_ = variation.high_stack ? vm::regions::kStack.size : kQuarantine;
  if (variation.high_stack) next_ = kLastEnd - kHighStretch;
}

/// Goes round a ring, stepping over the blocks that are still live.
vm::GuestAddress StackBlocks::find_room(uint64_t size) {
  const vm::GuestAddress end = std::min(first_ + quarantine_ + 2 * (live_bytes_ + size), kLastEnd);
  for (int laps = 0; laps < 2;) {
    const auto above = by_address_.lower_bound(next_);
    if (next_ + size > end) {
      next_ = first_;
      ++laps;
    } else if (above != by_address_.end() && above->first < next_ + size) {
      next_ = above->first + footprint(live_[above->second].extent.size);
    } else {
      return next_;
    }
  }
  throw LimitExceeded("the checking mode has no room left for frames");
}

StackBlock& StackBlocks::add(size_t frame, uint32_t size) {
  const vm::GuestAddress begin = find_room(footprint(size));
  next_ = begin + footprint(size);
  live_bytes_ += footprint(size);
  by_address_.emplace(begin, live_.size());
  return live_.emplace_back(StackBlock{.extent = {begin, size}, .frame = frame});
}

void StackBlocks::release_from(size_t frame) {
  for (; !live_.empty() && live_.back().frame >= frame; live_.pop_back()) {
    by_address_.erase(live_.back().extent.begin);
    live_bytes_ -= footprint(live_.back().extent.size);
  }
}

StackBlock* StackBlocks::find(vm::GuestAddress address) {
  auto above = by_address_.upper_bound(address);
  if (above == by_address_.begin()) return nullptr;
  StackBlock& block = live_[(--above)->second];
  return address - block.extent.begin < footprint(block.extent.size) ? &block : nullptr;
}

}  // namespace cilfuzz::interpreter
