// How far a campaign has got, kept in OUT/campaigns so that the same command can go on from there.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "fuzzers/campaign/campaign.hpp"
#include "fuzzers/campaign/out_folder.hpp"

namespace cilfuzz::campaign {

/// The totals of a campaign at one time.
struct Sample {
  verdict::Seconds elapsed{};
  uint64_t programs = 0;
  uint64_t il_generated = 0;
  size_t opcodes = 0;
};

inline constexpr std::string_view kCampaignsFolder = "campaigns";

/// Each seed before `next_seed` is either counted in the summary, or unfinished.
struct Checkpoint {
  /// The options that decide which programs run, and for how long, except for the first seed.
  std::string plan;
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

/// That of an unfinished campaign with these options which no other process is running; or else a new one.
/// Throws BadInput if a checkpoint cannot be read, or the very same campaign is running.
Checkpoint resume_or_begin(const OutFolder& out, const Options& options);

}  // namespace cilfuzz::campaign
