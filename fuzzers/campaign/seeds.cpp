#include "fuzzers/campaign/seeds.hpp"

#include <algorithm>

namespace cilfuzz::campaign {

SeedSequence::SeedSequence(uint64_t first, std::optional<uint64_t> length, Shard shard)
    : stride_(shard.count) {
  if (length == uint64_t{0}) return;
  if (length) last_ = first + std::min(*length - 1, UINT64_MAX - first);
  next_ = first;
  const uint64_t have = first % shard.count;
  const uint64_t want = shard.index - 1;
  advance(want >= have ? want - have : shard.count - (have - want));
}

std::optional<uint64_t> SeedSequence::next() {
  const std::optional<uint64_t> seed = next_;
  if (seed) advance(stride_);
  return seed;
}

void SeedSequence::advance(uint64_t distance) {
  next_ = distance <= last_ - *next_ ? std::optional(*next_ + distance) : std::nullopt;
}

}  // namespace cilfuzz::campaign
