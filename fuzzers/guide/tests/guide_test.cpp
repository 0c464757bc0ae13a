#include "fuzzers/guide/guide.hpp"

#include <map>

#include <gmock/gmock.h>

#include "oracles/external/temporary_folder.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/folders.hpp"

namespace cilfuzz::guide {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

constexpr Cost kCost{Seconds(0.01)};

class Guided : public testing::Test {
 protected:
  /// A program whose whole content is its name passes, and hits these blocks.
  void run(const std::string& name, size_t instructions, std::vector<Block> hits,
           Source source = Source::Fresh) {
    ++seed_;
    guide_.learn({source, {seed_, seed_}}, {std::move(hits), name, {.instructions = instructions}, true},
                 kCost);
  }

  std::vector<std::string> saved() const {
    std::vector<std::string> contents;
    for (const std::string& path : files_below(folder_.path())) contents.push_back(formats::read_file(path));
    return contents;
  }

  /// Fresh programs find nothing, until the guide turns to another source.
  Recipe reach_plateau(Guide& guide, const generator::FeatureSet& unavoided = {}) {
    Recipe recipe;
    for (int count = 0; count < 9 && (recipe = guide.next(++seed_, unavoided)).source == Source::Fresh;
         ++count)
      guide.learn(recipe, {}, kCost);
    return recipe;
  }

  /// How often each source comes up, when only `paying` finds new blocks.
  std::map<Source, int> shares(Guide& guide, std::optional<Source> paying) {
    std::map<Source, int> counts;
    for (Block block = 10; block < 1000; ++block) {
      const Recipe recipe = guide.next(++seed_);
      ++counts[recipe.source];
      guide.learn(recipe, {recipe.source == paying ? std::vector{block} : std::vector<Block>()}, kCost);
    }
    return counts;
  }

  external::TemporaryFolder folder_;
  Options options_{.block_count = 1000, .folder = folder_.path()};
  Guide guide_{options_};
  uint64_t seed_ = 0;
};

TEST_F(Guided, CorpusKeepsTheSmallestProgramForEachBlock) {
  run("large", 900, {1, 2});
  run("no better", 950, {1});
  run("half", 100, {1});
  EXPECT_THAT(saved(), UnorderedElementsAre("large", "half"));
  run("other half", 100, {2});
  EXPECT_THAT(saved(), UnorderedElementsAre("half", "other half"));
  EXPECT_EQ(guide_.corpus_size(), 2);
}

TEST_F(Guided, BlockIsWatchedUntilIndependentProgramsMakeItCommon) {
  run("first", 100, {1});
  for (int count = 0; count < 9; ++count) run("child", 200, {1}, Source::Mutant);
  EXPECT_EQ(guide_.watched()[1], 1);
  for (int count = 0; count < 2; ++count) run("stranger", 200, {1});
  EXPECT_EQ(guide_.watched()[1], 0);
  EXPECT_EQ(shares(guide_, std::nullopt).size(), 1) << "with no rare block, there is nothing to breed from";
}

TEST_F(Guided, TimeGoesToWhatPaysAndNoWayIsGivenUp) {
  for (const Source paying : {Source::Fresh, Source::Sibling, Source::Mutant}) {
    Guide guide({.block_count = 1000, .folder = folder_ / std::string(name_of(paying))});
    guide.learn({}, {{1}, "parent", {.instructions = 100}, true}, kCost);
    reach_plateau(guide);
    std::map<Source, int> counts = shares(guide, paying);
    EXPECT_GT(counts[paying], 650) << name_of(paying);
    for (const Source source : {Source::Fresh, Source::Sibling, Source::Mutant})
      EXPECT_GT(counts[source], 50);
  }
}

TEST_F(Guided, TriageCountsAgainstTheWayThatLedToIt) {
  run("parent", 100, {1});
  reach_plateau(guide_);
  std::map<Source, int> counts;
  for (Block block = 10; block < 1000; ++block) {
    const Recipe recipe = guide_.next(++seed_);
    ++counts[recipe.source];
    guide_.learn(recipe, {{block}}, {kCost.trial, Seconds(recipe.source == Source::Sibling ? 0.02 : 0)});
  }
  EXPECT_LT(4 * counts[Source::Sibling], counts[Source::Fresh]);
}

TEST_F(Guided, ProgramsStayFreshWhileEachFindsSomething) {
  run("parent", 100, {1});
  EXPECT_THAT(shares(guide_, Source::Fresh), ElementsAre(testing::Key(Source::Fresh)));
  EXPECT_NE(reach_plateau(guide_).source, Source::Fresh);
}

TEST_F(Guided, AvoidedFeaturesGetASixthOfTheTimeWithTheirTriage) {
  const generator::FeatureSet features{generator::Feature::Jmp};
  run("parent", 100, {1});
  std::map<bool, Seconds> times;
  for (int count = 0; count < 2000; ++count) {
    const Recipe recipe = guide_.next(++seed_, features);
    const bool is_unavoided = recipe.source == Source::Unavoided;
    EXPECT_EQ(recipe.pedigree.unavoided == features, is_unavoided);
    const Cost cost{kCost.trial, Seconds(is_unavoided ? 0.1 : 0)};
    guide_.learn(recipe, {}, cost);
    times[is_unavoided] += cost.trial + cost.triage;
  }
  EXPECT_NEAR(times[false] / times[true], 5, 0.3);
}

TEST_F(Guided, SiblingHasOnlyTheAvoidedFeaturesThatAreStillOnOffer) {
  using enum generator::Feature;
  // Its triage uses up the time for more such programs.
  reach_plateau(guide_);
  guide_.learn({Source::Unavoided, {.mix = 7, .seed = 7, .unavoided = {Jmp, Ckfinite}}},
               {{1}, "parent", {.instructions = 100}, true}, {.triage = Seconds(60)});
  const Recipe sibling = reach_plateau(guide_, {Jmp, Localloc});
  EXPECT_EQ(sibling.source, Source::Sibling);
  EXPECT_EQ(sibling.pedigree.mix, 7);
  EXPECT_EQ(sibling.pedigree.unavoided.to_string(), "jmp");
}

TEST(Schedule, OwesNothingToAWayThatWasClosed) {
  Schedule schedule(2);
  const auto turns_of_first = [&](const std::vector<size_t>& open) {
    int turns = 0;
    for (int count = 0; count < 100; ++count) {
      const size_t way = schedule.next(open);
      schedule.note(way, kCost.trial, 1);
      turns += way == 0 ? 1 : 0;
    }
    return turns;
  };
  EXPECT_EQ(turns_of_first({0}), 100);
  EXPECT_NEAR(turns_of_first({0, 1}), 50, 2);
}

TEST_F(Guided, OtherWaysShareTheTimeIfNoProgramIsFitToMutate) {
  guide_.learn({}, {{1}, "slow", {.instructions = 100, .steps = 100'000'000}, true}, kCost);
  std::map<Source, int> counts = shares(guide_, std::nullopt);
  EXPECT_GT(counts[Source::Fresh], 100);
  EXPECT_GT(counts[Source::Sibling], 100);
}

TEST_F(Guided, LargeProgramIsSplitBeforeItIsMutated) {
  run("large", 2000, {1});
  std::vector<uint32_t> parts;
  for (Recipe recipe; (recipe = guide_.next(++seed_)).source != Source::Mutant;
       guide_.learn(recipe, {}, kCost)) {
    if (recipe.source == Source::Part) parts.push_back(recipe.pedigree.part);
    if (recipe.source != Source::Fresh) {
      EXPECT_EQ(recipe.pedigree.mix, 1);
    }
  }
  EXPECT_THAT(parts, ElementsAre(1, 2, 3, 4, 5, 6, 7, 8));
}

TEST_F(Guided, MostOffspringAreOfProgramsThatReachTheAim) {
  options_.aimed = {2};
  Guide guide(options_);
  guide.learn({}, {{1, 3, 4, 5, 6, 7, 8}, "elsewhere", {.instructions = 100}, true}, kCost);
  for (int count = 0; count < 9; ++count) guide.learn({}, {{2}, "aimed", {.instructions = 100}, true}, kCost);
  std::map<std::string, int> parents;
  for (int count = 0; count < 600; ++count) {
    const Recipe recipe = guide.next(++seed_);
    ++parents[recipe.parent];
    guide.learn(recipe, {}, kCost);
  }
  EXPECT_GT(parents["aimed"], 4 * parents["elsewhere"]);
}

TEST_F(Guided, NextCampaignRunsTheCorpusAndDropsOnlyWhatPassesAndAddsNothing) {
  run("a", 10, {1});
  run("bb", 20, {2});
  run("ccc", 30, {3});
  formats::write_file_atomically(folder_ / "notes.exe", "the user's");

  Guide later(options_);
  EXPECT_EQ(later.corpus_size(), 3);
  std::vector<uint64_t> seeds;
  for (int count = 0; count < 9; ++count) {
    const Recipe recipe = later.next(100);
    const bool passes = recipe.source == Source::Stored && recipe.parent != "ccc";
    if (recipe.source == Source::Stored) seeds.push_back(recipe.pedigree.seed);
    later.learn(
        recipe,
        passes ? Harvest{{7}, recipe.parent, {.instructions = recipe.parent.size()}, true} : Harvest(),
        kCost);
  }
  EXPECT_THAT(seeds, ElementsAre(1, 2, 3));
  EXPECT_THAT(saved(), UnorderedElementsAre("a", "ccc", "the user's"));
}

TEST_F(Guided, CorpusIsKeptWholeIfTheRuntimeCannotBeTraced) {
  run("a", 10, {1});
  Guide later(options_);
  later.learn(later.next(100), {.has_passed = true}, kCost);
  EXPECT_THAT(saved(), ElementsAre("a"));
}

}  // namespace
}  // namespace cilfuzz::guide
