#include "fuzzers/store/checkpoint.hpp"

#include <fmt/format.h>

#include "fuzzers/store/json/checkpoint.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/folders.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::store {

Sample Sample::of(const Summary& summary) {
  return {summary.elapsed, summary.programs, summary.coverage.generated, summary.coverage.opcodes.count(),
          summary.blocks_reached()};
}

std::string Checkpoint::name() const { return fmt::format("{}-{}", summary.first_seed, stable_hash(plan)); }

void Checkpoint::sample() {
  constexpr Seconds kShortestGap{0.05};
  const Seconds last = timeline.empty() ? Seconds() : timeline.back().elapsed;
  if (summary.elapsed < last + std::max(kShortestGap, last / 20)) return;
  timeline.push_back(Sample::of(summary));
}

void Checkpoint::save(const OutFolder& out) const {
  out.write(fmt::format("{}/{}.json", kCampaignsFolder, name()), json::print(*this));
}

Checkpoint read_checkpoint(const std::string& path) {
  return json::checkpoint_in(formats::read_file(path), path);
}

std::optional<Checkpoint> claim_unfinished(const OutFolder& out, const Checkpoint& fresh,
                                           bool needs_same_seed) {
  if (!is_folder(out / kCampaignsFolder)) return std::nullopt;
  const std::string ending = needs_same_seed ? fmt::format("/{}.json", fresh.name())
                                             : fmt::format("-{}.json", stable_hash(fresh.plan));
  for (const std::string& path : files_below(out / kCampaignsFolder)) {
    if (!path.ends_with(ending)) continue;
    Checkpoint earlier = read_checkpoint(path);
    if (!earlier.is_finished && earlier.plan == fresh.plan && out.claim(earlier.name())) return earlier;
  }
  return std::nullopt;
}

}  // namespace cilfuzz::store
