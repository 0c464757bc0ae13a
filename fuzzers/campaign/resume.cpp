#include "fuzzers/campaign/resume.hpp"

#include <fmt/format.h>

#include "oracles/library/catalog.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::campaign {
namespace {

using verdict::Runtime;

std::string plan_of(const Options& options) {
  const compare::Lineup& lineup = options.plan.lineup;
  std::string plan;
  for (const Runtime& engine : lineup.engines) plan += fmt::format("--engine {} ", engine.to_string());
  if (lineup.reference) plan += fmt::format("--reference {} ", lineup.reference->to_string());
  if (lineup.baseline) plan += fmt::format("--baseline {} ", lineup.baseline->to_string());
  if (options.runs) plan += fmt::format("--runs {} ", *options.runs);
  if (options.time) plan += fmt::format("--time {}s ", options.time->count());
  if (!options.plan.vary) plan += "--no-vary ";
  if (!options.is_guided && !options.runs) plan += "--no-guide ";
  for (const std::string& aim : options.aims) plan += fmt::format("--aim {} ", aim);
  generator::Options program = options.plan.program;
  program.features = program.features | options.plan.rare;
  return plan + fmt::format("--shard {}/{} {}", options.shard.index, options.shard.count,
                            store::generator_flags(program));
}

std::string fingerprint_of(const Options& options, const buckets::KnownFindings& known) {
  const Plan& plan = options.plan;
  // The oracle, the generator and any engine that is built in.
  const size_t own_binary = std::hash<std::string>()(formats::read_file("/proc/self/exe"));
  std::string parts = fmt::format("{} {} {}", own_binary, known.fingerprint(), plan.rare.to_string());
  for (const Runtime& runtime : plan.lineup.running()) {
    parts += fmt::format(" {} {}", runtime.version.description,
                         runtime.type->fingerprint ? runtime.type->fingerprint(runtime.spec) : 0);
  }
  for (const SuiteProgram& program : options.suite) parts += stable_hash(program.assembly);
  return stable_hash(parts);
}

store::Checkpoint beginning_at(uint64_t seed, const Options& options, std::string fingerprint) {
  store::Checkpoint fresh{.plan = plan_of(options),
                          .fingerprint = std::move(fingerprint),
                          .next_seed = SeedSequence(seed, options.runs, options.shard).peek(),
                          .summary = {.first_seed = seed}};
  const compare::Lineup& lineup = options.plan.lineup;
  for (const Runtime& engine : lineup.engines) {
    fresh.summary.engines.push_back(engine.to_string());
    fresh.summary.versions.push_back(engine.version.description);
  }
  if (lineup.baseline) fresh.summary.baseline = lineup.baseline->to_string();
  if (options.plan.catalog) fresh.summary.coverage.library.classes = options.plan.catalog->classes();
  for (const Plan::Weakness& weakness : options.plan.known_bugs)
    add_once(fresh.summary.known_bugs, weakness.bug.id);
  return fresh;
}

}  // namespace

store::Checkpoint resume_or_begin(const store::OutFolder& out, const Options& options,
                                  const buckets::KnownFindings& known) {
  store::Checkpoint fresh = beginning_at(options.plan.program.seed, options, fingerprint_of(options, known));
  std::optional<store::Checkpoint> earlier = claim_unfinished(out, fresh, options.is_seed_given);
  if (!earlier) {
    if (out.claim(fresh.name())) return fresh;
    throw BadInput(fmt::format("{}: another process is running this very campaign there", options.out));
  }
  if (earlier->fingerprint != fresh.fingerprint) {
    earlier = beginning_at(earlier->summary.first_seed, options, fresh.fingerprint);
    earlier->summary.was_restarted = true;
  }
  earlier->summary.was_resumed = true;
  return std::move(*earlier);
}

}  // namespace cilfuzz::campaign
