// A campaign's use of coverage: what it traces, what it runs for each seed, and what its summary says of the
// blocks.
#pragma once

#include "fuzzers/campaign/campaign.hpp"
#include "fuzzers/guide/guide.hpp"

namespace cilfuzz::campaign {

class Guidance {
 public:
  /// Throws BadInput if a binary or the corpus cannot be read, or an aim is not found.
  explicit Guidance(const Options& options);

  /// Empty if nothing is traced.
  const coverage::BlockMap& map() const { return map_; }
  std::span<const uint8_t> watched() const { return guide_ ? guide_->watched() : not_reached_; }
  /// Whether learn() has a use for the programs themselves.
  bool keeps_programs() const { return guide_.has_value(); }

  /// It depends on the seed alone, unless the campaign is guided.
  guide::Recipe recipe_for(uint64_t seed, const store::Summary& summary);
  /// Throws BadInput if the corpus cannot be saved.
  void learn(const guide::Recipe& recipe, guide::Harvest harvest, guide::Cost cost, store::Summary& summary);

  /// Keeps what a resumed campaign had reached.
  void begin(store::Summary& summary);
  /// Lists the functions that were never entered.
  void finish(store::Summary& summary) const;

 private:
  bool is_reached(coverage::Block block, const store::Summary& summary) const;

  const Options& options_;
  coverage::BlockMap map_;
  std::vector<coverage::Block> aimed_;
  std::vector<uint8_t> not_reached_ = std::vector<uint8_t>(map_.size(), 1);
  uint64_t first_seed_ = 0;
  std::string folder_;
  std::optional<guide::Guide> guide_;
};

}  // namespace cilfuzz::campaign
