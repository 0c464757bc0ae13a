#include "fuzzers/campaign/checkpoint.hpp"

#include <fmt/core.h>

#include "fuzzers/campaign/folders.hpp"
#include "fuzzers/campaign/json/checkpoint.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::campaign {
namespace {

std::string plan_of(const Options& options) {
  std::string plan;
  for (const verdict::EngineSpec& engine : options.plan.engines)
    plan += fmt::format("--engine {} ", engine.to_string());
  if (options.plan.reference != verdict::kOracleName)
    plan += fmt::format("--reference {} ", options.plan.reference);
  if (options.runs) plan += fmt::format("--runs {} ", *options.runs);
  if (options.time) plan += fmt::format("--time {}s ", options.time->count());
  if (!options.plan.vary) plan += "--no-vary ";
  return plan + fmt::format("--shard {}/{} {}", options.shard.index, options.shard.count,
                            generator_flags(options.plan.program));
}

}  // namespace

std::string Checkpoint::name() const { return fmt::format("{}-{}", summary.first_seed, stable_hash(plan)); }

void Checkpoint::sample() {
  constexpr verdict::Seconds kShortestGap{0.05};
  const verdict::Seconds last = timeline.empty() ? verdict::Seconds() : timeline.back().elapsed;
  if (summary.elapsed < last + std::max(kShortestGap, last / 20)) return;
  timeline.push_back(
      {summary.elapsed, summary.programs, summary.coverage.generated, summary.coverage.opcodes.count()});
}

void Checkpoint::save(const OutFolder& out) const {
  out.write(fmt::format("{}/{}.json", kCampaignsFolder, name()), to_json(*this));
}

Checkpoint resume_or_begin(const OutFolder& out, const Options& options) {
  const uint64_t seed = options.plan.program.seed;
  Checkpoint fresh{.plan = plan_of(options),
                   .next_seed = SeedSequence(seed, options.runs, options.shard).peek(),
                   .summary = {.first_seed = seed}};
  for (const verdict::EngineSpec& engine : options.plan.engines)
    fresh.summary.engines.push_back(engine.to_string());

  const std::string ending = options.is_seed_given ? fmt::format("/{}.json", fresh.name())
                                                   : fmt::format("-{}.json", stable_hash(fresh.plan));
  for (const std::string& path :
       is_folder(out / kCampaignsFolder) ? files_below(out / kCampaignsFolder) : std::vector<std::string>()) {
    if (!path.ends_with(ending)) continue;
    Checkpoint earlier = checkpoint_in(formats::read_file(path), path);
    if (earlier.is_finished || earlier.plan != fresh.plan || !out.claim(earlier.name())) continue;
    earlier.summary.was_resumed = true;
    return earlier;
  }
  if (!out.claim(fresh.name()))
    throw BadInput(fmt::format("{}: another process is running this very campaign there", options.out));
  return fresh;
}

}  // namespace cilfuzz::campaign
