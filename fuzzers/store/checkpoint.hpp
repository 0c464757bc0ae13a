// How far a campaign has got, kept in OUT/campaigns so that the same command can go on from there.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "fuzzers/store/out_folder.hpp"
#include "fuzzers/store/summary.hpp"

namespace cilfuzz::store {

/// The totals of a campaign at one time.
struct Sample {
  Seconds elapsed{};
  uint64_t programs = 0;
  uint64_t il_generated = 0;
  size_t opcodes = 0;
  size_t blocks = 0;

  static Sample of(const Summary& summary);
};

/// Each seed before `next_seed` is either counted in the summary, or unfinished.
struct Checkpoint {
  /// The options that decide which programs run, and for how long, except for the first seed.
  std::string plan;
  /// Of all else on which a verdict depends: the binaries, and what counts as known.
  std::string fingerprint;
  bool is_finished = false;
  std::optional<uint64_t> next_seed;
  std::set<uint64_t> unfinished_seeds;
  Summary summary;
  std::vector<Sample> timeline;

  /// Adds to the timeline, ever less often, so that a day takes about 250 samples.
  void sample();

  /// "1000000-1a2b3c4d": of its file, and in the counts of a finding.
  std::string name() const;
  void save(const OutFolder& out) const;
};

/// Throws BadInput.
Checkpoint read_checkpoint(const std::string& path);

/// That of an unfinished campaign with the plan of `fresh`, and its first seed if `needs_same_seed`, which no
/// other process is running. It is claimed for this one. Throws BadInput if it cannot be read.
std::optional<Checkpoint> claim_unfinished(const OutFolder& out, const Checkpoint& fresh,
                                           bool needs_same_seed);

}  // namespace cilfuzz::store
