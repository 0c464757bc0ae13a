// Where a campaign begins.
#pragma once

#include "fuzzers/campaign/campaign.hpp"

namespace cilfuzz::campaign {

/// The checkpoint of an unfinished campaign with these options which no other process is running; or else a
/// new one. Earlier verdicts are kept only if nothing that they depend on has changed. Throws BadInput if a
/// checkpoint cannot be read, or the very same campaign is running.
store::Checkpoint resume_or_begin(const store::OutFolder& out, const Options& options,
                                  const buckets::KnownFindings& known);

}  // namespace cilfuzz::campaign
