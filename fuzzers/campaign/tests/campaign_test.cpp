// Seeds, counting, and whole campaigns in which nothing fails.
#include "fuzzers/campaign/campaign.hpp"

#include <gmock/gmock.h>

#include "fuzzers/campaign/avoidance.hpp"
#include "fuzzers/campaign/job.hpp"
#include "fuzzers/campaign/triggers.hpp"
#include "oracles/compare/tests/runtimes.hpp"
#include "oracles/interpreter/interpreter.hpp"
#include "oracles/verdict/runtime_engines.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/formats/tests/scratch.hpp"

namespace cilfuzz::campaign {
namespace {

using store::Coverage;
using store::Summary;
using testing::ElementsAre;

std::vector<uint64_t> seeds_of(uint64_t first, std::optional<uint64_t> length, Shard shard = {}) {
  SeedSequence sequence(first, length, shard);
  std::vector<uint64_t> seeds;
  while (const auto seed = sequence.next()) seeds.push_back(*seed);
  return seeds;
}

TEST(Seeds, AreSplitAmongShardsByTheirRemainders) {
  EXPECT_THAT(seeds_of(10, 3), ElementsAre(10, 11, 12));
  EXPECT_THAT(seeds_of(10, 7, {1, 3}), ElementsAre(12, 15));
  EXPECT_THAT(seeds_of(10, 7, {2, 3}), ElementsAre(10, 13, 16));
  EXPECT_THAT(seeds_of(10, 7, {3, 3}), ElementsAre(11, 14));
  EXPECT_THAT(seeds_of(10, 1, {3, 3}), ElementsAre());
  EXPECT_THAT(seeds_of(10, 0), ElementsAre());
}

TEST(Seeds, EndAtTheLargest) {
  EXPECT_THAT(seeds_of(UINT64_MAX - 1, std::nullopt), ElementsAre(UINT64_MAX - 1, UINT64_MAX));
  EXPECT_THAT(seeds_of(UINT64_MAX - 1, 100, {1, 2}), ElementsAre(UINT64_MAX - 1));
}

Plan small_programs() { return {compare::lineup_of({"interp"}), {.seed = 5, .size = 200}}; }

TEST(Job, CountsOnlyTheCodeUnderTest) {
  const TrialRequest request = request_for(small_programs(), 5);
  const Trial trial = Job(small_programs()).run(request);
  EXPECT_EQ(trial.coverage.generated, generator::generate(request.program).subject_instructions);
  EXPECT_GT(trial.coverage.executed, 0);
  EXPECT_LE(trial.coverage.executed, trial.coverage.generated);
  EXPECT_FALSE(trial.failed);
}

TEST(Job, BlamesTheHarnessWhenNoProgramIsMade) {
  Job job(small_programs());
  TrialRequest request = request_for(small_programs(), 5);
  request.program.size = 0;
  EXPECT_EQ(job.run(request).failed.value().verdicts.at(0).family, triage::kHarnessName);
  EXPECT_FALSE(job.run(request_for(small_programs(), 5)).failed);
}

TEST(Job, SavesTheProgramWhenTheHarnessFailsAfterMakingIt) {
  TrialRequest request = request_for(small_programs(), 5);
  request.engines = {{"an engine that the worker does not know"}};
  const Trial trial = Job(small_programs()).run(request);
  EXPECT_EQ(trial.failed.value().verdicts.at(0).family, triage::kHarnessName);
  EXPECT_EQ(trial.il, formats::print_ilasm(generator::generate(request.program).module));
}

class StopAfter final : public Observer {
 public:
  explicit StopAfter(uint64_t programs) : wanted_(programs) {}

  void progress(const Summary& summary) override { seen_ = summary.programs; }
  void found(const store::Bucket& /*bucket*/) override {}
  bool wants_to_stop() const override { return seen_ >= wanted_; }

 private:
  uint64_t wanted_;
  uint64_t seen_ = 0;
};

Summary campaign_with(Options options, uint64_t stop_after = UINT64_MAX) {
  const formats::ScratchFolder folder;
  options.plan = small_programs();
  options.out = folder / "out";
  StopAfter observer(stop_after);
  return run_campaign(options, observer);
}

auto totals_of(uint64_t programs, const Coverage& coverage) {
  return std::tuple(programs, coverage.generated, coverage.executed, coverage.opcodes);
}

TEST(Campaign, CountsTheSameWithAnyNumberOfJobsOrShards) {
  const Summary whole = campaign_with({.runs = 21});
  EXPECT_EQ(whole.programs, 21);
  EXPECT_FALSE(whole.interrupted);

  const Summary parallel = campaign_with({.runs = 21, .jobs = 3});
  EXPECT_EQ(totals_of(parallel.programs, parallel.coverage), totals_of(21, whole.coverage));

  Summary first = campaign_with({.runs = 21, .shard = {1, 2}});
  const Summary second = campaign_with({.runs = 21, .shard = {2, 2}});
  EXPECT_EQ(totals_of(first.programs + second.programs, first.coverage += second.coverage),
            totals_of(21, whole.coverage));
}

TEST(Campaign, CountsTheSameWhenItIsStoppedAndResumed) {
  const Summary whole = campaign_with({.runs = 21});
  const formats::ScratchFolder folder;
  Options options{.plan = small_programs(), .runs = 21, .jobs = 3, .out = folder / "out"};
  const auto run_until = [&](uint64_t programs) {
    StopAfter observer(programs);
    return run_campaign(options, observer);
  };
  ASSERT_TRUE(run_until(4).interrupted);
  options.jobs = 1;
  options.is_seed_given = false;
  options.plan.program.seed = 999;
  const Summary resumed = run_until(UINT64_MAX);
  EXPECT_TRUE(resumed.was_resumed);
  EXPECT_EQ(totals_of(resumed.programs, resumed.coverage), totals_of(21, whole.coverage));
  EXPECT_EQ(run_until(UINT64_MAX).first_seed, 999) << "one that has finished is not resumed";
}

TEST(Campaign, FinishesWhatItHasStartedWhenTimeIsUp) {
  const Summary summary = campaign_with({.time = Seconds(1e-9), .jobs = 2});
  EXPECT_EQ(summary.programs, 2);
  EXPECT_FALSE(summary.interrupted);
}

TEST(Campaign, StopsWhenAsked) {
  const Summary summary = campaign_with({}, 3);
  EXPECT_TRUE(summary.interrupted);
  EXPECT_THAT(summary.programs, testing::AnyOf(3, 4));
}

/// From its third program on, it adds a line to the output of any that has a `mul`.
class Forgetful final : public verdict::Engine {
 public:
  verdict::Observation run(const verdict::EngineSpec& /*spec*/, const cil::Module& program,
                           vm::RunOptions options, verdict::Budget budget) override {
    interpreter_.set_options({.step_limit = budget.fuel});
    verdict::Observation seen =
        verdict::observation_of(vm::run_program(interpreter_.vm(), program, std::move(options)), false);
    if (++runs_ > 2 && formats::print_ilasm(program).find(" mul\n") != std::string::npos)
      seen.output += "stale\n";
    return seen;
  }

 private:
  interpreter::Interpreter interpreter_;
  int runs_ = 0;
};

TEST(Campaign, SavesTheProgramsAfterWhichAnotherFails) {
  const engines::Registry registry(
      {{.name = "forgetful", .create = [](auto&) { return std::make_unique<Forgetful>(); }}});
  const formats::ScratchFolder folder;
  StopAfter observer(UINT64_MAX);
  const Summary summary =
      run_campaign({.plan = {{{registry.resolve("forgetful")}}, {.seed = 5, .size = 100, .features = {}}},
                    .runs = 12,
                    .out = folder / "out"},
                   observer);
  ASSERT_EQ(summary.new_findings(), 1);
  const store::Bucket& bucket = summary.buckets.front();
  EXPECT_EQ(bucket.signatures.front().stability, triage::Stability::AfterOthers);
  EXPECT_EQ(bucket.repros.front().earlier.size(), 2);
  EXPECT_LE(bucket.instructions, 6);
  EXPECT_EQ(bucket.programs, summary.failing);
  EXPECT_EQ(buckets::replay(bucket, std::nullopt, registry, {}).status(), "fails");
}

TEST(Avoidance, TakesInFrequentBugsAndThoseThatHaveCostTheirShare) {
  const triage::Signature common{.cures = {{triage::Rewrite::Kind::Outline, "div"}}};
  const triage::Signature costly{.cures = {{triage::Rewrite::Kind::Outline, "mul"}}};
  Summary summary;
  summary.programs = 160;
  summary.buckets.resize(2);
  summary.buckets[0].signatures = {common};
  summary.buckets[1].signatures = {costly};
  Avoidance avoidance;
  avoidance.charge(1, Seconds(4));
  EXPECT_THAT(avoidance.bugs(summary, Seconds(4)), ElementsAre());
  avoidance.charge(0, Seconds(1));
  EXPECT_THAT(avoidance.bugs(summary, Seconds(4)), ElementsAre(costly));
  EXPECT_THAT(avoidance.bugs(summary, Seconds(8)), ElementsAre()) << "the campaign has caught up";
  summary.buckets[0].programs = 10;
  EXPECT_THAT(avoidance.bugs(summary, Seconds(8)), ElementsAre(common));
}

TEST(Avoidance, RestsAFeatureAfterEachFailureOfItsKnownBug) {
  Plan plan{.rare = generator::parse_features("jmp,ckfinite,test-rings,optimized-observers")};
  plan.known_bugs = {{{.id = "a", .features = "jmp"}},
                     {{.id = "b", .features = "ckfinite"}},
                     {{.id = "of a feature that the user avoids", .features = "localloc"}},
                     {{.id = "hang", .features = "test-rings"}}};
  plan.known_bugs.back().bug.shown = {.kind = triage::Symptom::Kind::Hang};
  Summary summary;
  EXPECT_EQ(features_to_unavoid(plan, summary).to_string(), "ckfinite,jmp");
  store::Bucket& met = summary.buckets.emplace_back();
  met.id = "a";
  met.is_known = true;
  met.programs = 2;
  summary.sources["unavoided"] = 399;
  EXPECT_EQ(features_to_unavoid(plan, summary).to_string(), "ckfinite");
  summary.sources["unavoided"] = 400;
  EXPECT_EQ(features_to_unavoid(plan, summary).to_string(), "ckfinite,jmp");
  EXPECT_TRUE(
      plan.program_for(guide::Pedigree{.unavoided = plan.rare}).features.has(generator::Feature::TestRings));
  plan.lineup.baseline.emplace();
  EXPECT_EQ(features_to_unavoid(plan, summary).size(), 0);
}

TEST(Triggers, AreTheNarrowestFeaturesWithoutWhichABugIsRare) {
  using enum generator::Feature;
  const generator::FeatureSet all = generator::FeatureSet::portable();
  Triggers triggers;
  for (uint64_t seed = 0; seed < 300; ++seed) {
    const generator::FeatureSet mix = generator::generate({seed, 1, all}).features;
    std::set<size_t> buckets;
    if (mix.has(Casts)) buckets.insert(0);
    if (mix.has(Switch) || mix.has(Localloc)) buckets.insert(1);
    triggers.note(mix, buckets);
  }
  EXPECT_EQ((all - triggers.without_triggers_of(0, all)).to_string(), "casts");
  EXPECT_EQ((all - triggers.without_triggers_of(1, all)).to_string(), "switch,localloc");
  EXPECT_EQ(triggers.without_triggers_of(2, all).size(), all.size());
}

TEST(Plan, LeavesEachRareFeatureToAFewSeeds) {
  using generator::FeatureSet;
  const FeatureSet rare = generator::parse_features("jmp,ckfinite");
  const Plan plan{.program = {.features = FeatureSet::all() - rare}, .rare = rare};
  FeatureSet used;
  int seeds = 0;
  for (uint64_t seed = 0; seed < 1000; ++seed) {
    const FeatureSet more = plan.program_for(seed).features & rare;
    used = used | more;
    seeds += more.size() > 0 ? 1 : 0;
  }
  EXPECT_EQ(used, rare);
  EXPECT_LT(seeds, 100);
}

TEST(SelftestReport, CountsFaultsThatWereNotFoundInItsMedian) {
  const auto found_in = [](double seconds) {
    return FaultResult{.detection = Sighting(), .cpu_time = Seconds(seconds)};
  };
  SelftestReport report{.faults = {found_in(9), found_in(1), found_in(3)}};
  EXPECT_EQ(report.median_cpu_time(), Seconds(3));
  report.faults.emplace_back();
  EXPECT_EQ(report.median_cpu_time(), Seconds(6));
  report.faults.resize(6);
  EXPECT_EQ(report.median_cpu_time(), std::nullopt);
  EXPECT_EQ(report.found(), 3);
}

}  // namespace
}  // namespace cilfuzz::campaign
