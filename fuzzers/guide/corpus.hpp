// The programs that are worth breeding from. Each block that has been reached has a *champion*: the smallest
// program that was seen to reach it. A program stays for as long as it is the champion of some block, so the
// corpus is minimised as it grows.
//
// A block is *rare*, and watched, until a few independent programs have reached it. Offspring do not count,
// since they reach what their parent did.
#pragma once

#include <memory>

#include "fuzzers/generator/random.hpp"
#include "fuzzers/guide/recipe.hpp"
#include "oracles/coverage/block_map.hpp"

namespace cilfuzz::guide {

using coverage::Block;

struct Entry {
  Pedigree pedigree;
  std::string assembly;
  Profile profile;
  std::string path;     ///< If it is saved.
  uint32_t blocks = 0;  ///< Of which it is the champion.
  uint32_t parts_tried = 0;
};

class Corpus {
 public:
  /// An aimed block is always rare.
  Corpus(size_t block_count, std::span<const Block> aimed);

  struct Change {
    size_t new_blocks = 0;
    size_t new_aimed_blocks = 0;
    std::vector<std::shared_ptr<Entry>> dropped;
  };

  /// `entry` is null for a program that may not be kept. Afterwards its `blocks` says whether it was.
  Change add(std::span<const Block> hits, const std::shared_ptr<Entry>& entry, bool is_independent);

  /// A rare block with a champion, and most often an aimed one. Those that have had the least attention come
  /// first.
  std::optional<Block> pick(generator::Random& random);
  Entry& champion_of(Block block) { return *notes_[block].champion; }

  /// For coverage::Trace.
  std::span<const uint8_t> watched() const { return watched_; }
  size_t size() const { return size_; }

 private:
  struct Notes {
    std::shared_ptr<Entry> champion;
    uint32_t hits = 0;
    uint32_t picks = 0;
    bool is_aimed = false;
  };

  std::optional<Block> any_of(std::vector<Block>& blocks, generator::Random& random) const;

  std::vector<Notes> notes_;
  std::vector<uint8_t> watched_;
  // Those with a champion. A block that is no longer rare is taken out when it is next drawn.
  std::vector<Block> rare_;
  std::vector<Block> aimed_;
  size_t size_ = 0;
};

}  // namespace cilfuzz::guide
