#include "fuzzers/guide/corpus.hpp"

namespace cilfuzz::guide {
namespace {

/// Each hit of a watched block costs a signal, and most blocks are common.
constexpr uint32_t kHitsOfCommonBlock = 3;

}  // namespace

Corpus::Corpus(size_t block_count, std::span<const Block> aimed)
    : notes_(block_count), watched_(block_count, 1) {
  for (const Block block : aimed) notes_[block].is_aimed = true;
}

Corpus::Change Corpus::add(std::span<const Block> hits, const std::shared_ptr<Entry>& entry,
                           bool is_independent) {
  Change change;
  for (const Block block : hits) {
    Notes& notes = notes_[block];
    if (notes.hits == 0) ++(notes.is_aimed ? change.new_aimed_blocks : change.new_blocks);
    if (notes.hits == 0 || is_independent) ++notes.hits;
    if (notes.hits >= kHitsOfCommonBlock && !notes.is_aimed) watched_[block] = 0;

    if (!entry || (notes.champion && notes.champion->profile.instructions <= entry->profile.instructions))
      continue;
    if (entry->blocks++ == 0) ++size_;
    const std::shared_ptr<Entry> old = std::exchange(notes.champion, entry);
    if (!old) (notes.is_aimed ? aimed_ : rare_).push_back(block);
    if (old && --old->blocks == 0) change.dropped.push_back(old);
  }
  size_ -= change.dropped.size();
  return change;
}

std::optional<Block> Corpus::any_of(std::vector<Block>& blocks, generator::Random& random) const {
  while (!blocks.empty()) {
    Block& drawn = blocks[random.below(blocks.size())];
    if (watched_[drawn] != 0) return drawn;
    drawn = blocks.back();
    blocks.pop_back();
  }
  return std::nullopt;
}

std::optional<Block> Corpus::pick(generator::Random& random) {
  constexpr int kContestants = 4;
  const auto attention = [&](Block block) { return notes_[block].hits + notes_[block].picks; };
  std::vector<Block>& blocks = !aimed_.empty() && random.percent(90) ? aimed_ : rare_;
  std::optional<Block> best = any_of(blocks, random);
  if (!best) return best;
  for (int round = 1; round < kContestants; ++round) {
    if (const Block other = *any_of(blocks, random); attention(other) < attention(*best)) best = other;
  }
  ++notes_[*best].picks;
  return best;
}

}  // namespace cilfuzz::guide
