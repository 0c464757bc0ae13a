#include "oracles/engines/outside/coreclr/modes.hpp"

#include "oracles/external/programs.hpp"

namespace cilfuzz::engines::coreclr {
namespace {

using verdict::Mode;

/// Calls are counted only after this delay, which is more than four hours.
constexpr Knob kNeverCountCalls{"TC_CallCountingDelayMs", "FFFFFF"};
constexpr Knob kPromoteEarly{"TC_CallCountThreshold", "2"};
constexpr Knob kProfileFromFirstCall{"TieredPGO_InstrumentOnlyHotCode", "0"};

Mode named(std::string_view name, uint32_t weight) {
  return {.name = std::string(name), .option = std::string(name), .weight = weight};
}

Mode with(bool Mode::*property, Mode mode) {
  mode.*property = true;
  return mode;
}

Mode unoptimized(Mode mode) {
  mode.optimizes = false;
  return mode;
}

/// The runtime's clock decides nothing: calls are counted from the first, and the program waits for the JIT.
ModeSettings in_lockstep(Mode mode, std::vector<Knob> knobs) {
  knobs.insert(knobs.begin(),
               {{kTiering, "1"}, {"TC_CallCountingDelayMs", "0"}, {"TC_BackgroundWorkerTimeoutMs", "0"}});
  return {with(&Mode::has_tiers, std::move(mode)), std::move(knobs), true};
}

void add_tiers(std::vector<ModeSettings>& modes, const verdict::Version& version) {
  // Before that, on-stack replacement and profiles were experiments.
  const bool has_profiles = !version.is_before("7");
  modes.push_back(
      {unoptimized(named("tier0", 2)),
       {{kTiering, "1"}, {"TC_QuickJitForLoops", "1"}, {"OSR_HitLimit", "7FFFFFFF"}, kNeverCountCalls}});
  if (has_profiles) {
    modes.push_back({with(&Mode::is_always_tried, with(&Mode::has_tiers, named("osr", 14))),
                     {{kTiering, "1"},
                      {"TC_OnStackReplacement_InitialCounter", "1"},
                      {"OSR_HitLimit", "1"},
                      kProfileFromFirstCall,
                      kNeverCountCalls}});
  }
  modes.push_back(in_lockstep(named("tier1", 4), {kPromoteEarly, {"TieredPGO", "0"}}));
  if (has_profiles) {
    modes.push_back(in_lockstep(with(&Mode::is_always_tried, named("pgo", 16)),
                                {kPromoteEarly, {"TieredPGO", "1"}, kProfileFromFirstCall}));
  }
  if (!version.is_before("8")) {
    modes.push_back(in_lockstep(named("pgo-all", 5), {kPromoteEarly,
                                                      kProfileFromFirstCall,
                                                      {"JitProfileCasts", "1"},
                                                      {"JitConsumeProfileForCasts", "1"},
                                                      {"JitVTableProfiling", "1"},
                                                      {"JitGuardedDevirtualizationMaxTypeChecks", "3"},
                                                      {"JitEdgeProfiling", "0"}}));
    modes.push_back(in_lockstep(named("inline-by-profile", 2),
                                {kPromoteEarly, kProfileFromFirstCall, {"JitInlinePolicyProfile", "1"}}));
  }
  modes.push_back(in_lockstep(with(&Mode::is_always_tried, named("tiered", 5)), {}));
}

}  // namespace

std::vector<ModeSettings> modes_of(const verdict::Version& version, std::string_view jit) {
  std::vector<ModeSettings> modes{{with(&Mode::is_default, named(kFullOpts, 30)), {{kTiering, "0"}}},
                                  {unoptimized(named(kMinOpts, 2)), {{"JITMinOpts", "1"}}}};
  if (!version.number.empty() && !version.is_before("6")) add_tiers(modes, version);

  const ModeSettings stresses[] = {
      {named("const-cse", 3), {{"JitConstCSE", "3"}}},
      {named("greedy-cse", 2), {{"JitRLCSEGreedy", "1"}}},
      {named("opt-repeat", 4), {{"JitOptRepeat", "*"}}},
      {named("inline-all", 3), {{"JitAggressiveInlining", "1"}}},
      {named("inline-by-size", 2), {{"JitExtDefaultPolicy", "0"}}},
      {named("inline-by-model", 2), {{"JitInlinePolicyModel", "1"}}},
      {named("control-flow-guard", 2), {{"JitForceControlFlowGuard", "1"}}},
      {named("profiler-hooks", 2), {{"JitELTHookEnabled", "1"}}},
      // Only a checked build has these.
      {named("jitstress1", 8), {{"JitStress", "1"}}},
      {named("jitstress2", 8), {{"JitStress", "2"}}},
      {named("jitstressregs3", 6), {{"JitStressRegs", "3"}}},
      {named("jitstressregs8", 6), {{"JitStressRegs", "8"}}},
  };
  for (const ModeSettings& row : stresses) {
    if (external::has_string(jit, row.knobs.front().name)) modes.push_back(row);
  }
  // It races with the background compiler, so no campaign picks it.
  modes.push_back({with(&Mode::has_tiers, with(&Mode::is_as_shipped, named("defaults", 0))),
                   {{kTiering, ""}, {kStopAtFailedCheck, ""}}});
  return modes;
}

}  // namespace cilfuzz::engines::coreclr
