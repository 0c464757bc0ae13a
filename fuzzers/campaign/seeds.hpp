// Which seeds a campaign runs.
#pragma once

#include <cstdint>
#include <optional>

namespace cilfuzz::campaign {

struct Shard {
  uint64_t index = 1;  ///< From 1.
  uint64_t count = 1;
};

/// Those of `first`, `first + 1`... that belong to a shard. A seed's shard depends on the seed alone, so
/// shards never overlap, even where they start from different seeds.
class SeedSequence {
 public:
  /// `length` counts the seeds of all shards together.
  SeedSequence(uint64_t first, std::optional<uint64_t> length, Shard shard);

  std::optional<uint64_t> next();
  std::optional<uint64_t> peek() const { return next_; }
  /// Goes on from what peek() gave in a sequence with the same arguments.
  void resume_at(std::optional<uint64_t> seed) { next_ = seed; }

 private:
  void advance(uint64_t distance);

  std::optional<uint64_t> next_;
  uint64_t last_ = UINT64_MAX;
  uint64_t stride_;
};

}  // namespace cilfuzz::campaign
