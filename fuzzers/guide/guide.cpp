#include "fuzzers/guide/guide.hpp"

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::guide {
namespace {

/// The ways of the schedule. A part is what it takes to get a good mutant.
enum Way : uint8_t { kFresh, kSibling, kOffspring, kWays };

Way way_of(Source source) {
  return source == Source::Fresh ? kFresh : source == Source::Sibling ? kSibling : kOffspring;
}

constexpr uint32_t kMissesOnPlateau = 3;
/// Most of the time that a mutant takes goes on the methods that it has not changed.
constexpr size_t kSmallEnoughToMutate = 400;
/// Each mutant goes through the oracle's checking mode, which is slow.
constexpr uint64_t kMostStepsToMutate = 100'000;
/// Enough to be worth the parts that came before them.
constexpr uint32_t kMutantsInARow = 12;

}  // namespace

Guide::Guide(const Options& options)
    : may_mutate_(options.may_mutate),
      corpus_(options.block_count, options.aimed),
      folder_(options.folder),
      schedule_(kWays),
      misses_to_plateau_(options.aimed.empty() ? kMissesOnPlateau : 0) {}

Recipe Guide::next(uint64_t seed, const generator::FeatureSet& unavoided) {
  // The corpus is the quickest way back to where the last campaign was. But a short campaign tries something
  // new too.
  constexpr double kStoredForEachOther = 3;
  if (stored_time_ <= kStoredForEachOther * other_time_) {
    if (std::optional<Recipe> stored = next_stored()) return std::move(*stored);
  }
  // Without a corpus, the runtime is not being traced.
  if (misses_to_plateau_ > 0 || corpus_.size() == 0) return {Source::Fresh, {seed, seed}};
  // These reach code that no others do. They also meet many known bugs, so the schedule would starve them.
  constexpr double kOthersForEachUnavoided = 5;
  if (unavoided.size() > 0 && kOthersForEachUnavoided * unavoided_time_ <= avoiding_time_)
    return {Source::Unavoided, {.mix = seed, .seed = seed, .unavoided = unavoided}};

  std::vector<size_t> open{kFresh, kSibling};
  if (may_mutate_) open.push_back(kOffspring);
  for (generator::Random random(~seed);;) {
    const size_t way = schedule_.next(open);
    if (way == kFresh) return {Source::Fresh, {seed, seed}};
    if (std::optional<Recipe> bred =
            way == kSibling ? next_sibling(seed, unavoided, random) : next_offspring(seed, random))
      return std::move(*bred);
    std::erase(open, way);
  }
}

std::optional<Recipe> Guide::next_sibling(uint64_t seed, const generator::FeatureSet& unavoided,
                                          generator::Random& random) {
  const std::optional<Block> rare = corpus_.pick(random);
  if (!rare) return std::nullopt;
  const Pedigree& other = corpus_.champion_of(*rare).pedigree;
  return Recipe{Source::Sibling, {.mix = other.mix, .seed = seed, .unavoided = other.unavoided & unavoided}};
}

std::optional<Recipe> Guide::next_stored() {
  while (!stored_.empty()) {
    const CorpusFolder::File file = std::move(stored_.back());
    stored_.pop_back();
    // Another campaign may have found a better one meanwhile.
    if (std::filesystem::exists(file.path))
      return Recipe{Source::Stored, file.pedigree, formats::read_file(file.path), {}, file.path};
  }
  return std::nullopt;
}

std::optional<Recipe> Guide::next_offspring(uint64_t seed, generator::Random& random) {
  if (mutants_left_ == 0) {
    const std::optional<Block> rare = corpus_.pick(random);
    if (!rare) return std::nullopt;
    focus_ = *rare;
    mutants_left_ = kMutantsInARow;
  }
  Entry& parent = corpus_.champion_of(focus_);
  if (parent.profile.steps > kMostStepsToMutate) {
    mutants_left_ = 0;
    return std::nullopt;
  }
  Pedigree pedigree = parent.pedigree;
  if (pedigree.is_generated && parent.profile.instructions > kSmallEnoughToMutate &&
      pedigree.part <= generator::kParts && parent.parts_tried < generator::kParts) {
    pedigree.part = pedigree.part * generator::kParts + ++parent.parts_tried;
    return Recipe{Source::Part, pedigree};
  }
  --mutants_left_;
  const std::optional<Block> donor = random.percent(30) ? corpus_.pick(random) : std::nullopt;
  return Recipe{Source::Mutant,
                {pedigree.mix, seed, 0, false},
                parent.assembly,
                donor ? corpus_.champion_of(*donor).assembly : "",
                {},
                parent.profile};
}

void Guide::learn(const Recipe& recipe, Harvest harvest, Cost cost) {
  const bool is_stored = recipe.source == Source::Stored;
  std::shared_ptr<Entry> entry;
  if (!harvest.assembly.empty())
    entry = std::make_shared<Entry>(Entry{recipe.pedigree, std::move(harvest.assembly),
                                          std::move(harvest.profile), is_stored ? recipe.path : ""});
  const bool is_offspring = recipe.source == Source::Part || recipe.source == Source::Mutant;
  const Corpus::Change change = corpus_.add(harvest.hits, entry, !is_offspring && !is_stored);

  if (entry && entry->blocks > 0 && !is_stored) {
    entry->path = folder_.save(entry->pedigree, entry->assembly);
    // An earlier campaign had the same seeds. Its file would seem to add nothing, and be removed.
    std::erase_if(stored_, [&](const CorpusFolder::File& file) { return file.path == entry->path; });
  }
  for (const std::shared_ptr<Entry>& dropped : change.dropped) CorpusFolder::remove(dropped->path);
  // If nothing at all has been hit, the runtime is not being traced, and the file may be as good as ever.
  if (is_stored && harvest.has_passed && corpus_.size() > 0 && (!entry || entry->blocks == 0))
    CorpusFolder::remove(recipe.path);

  (is_stored ? stored_time_ : other_time_) += cost.trial;
  if (misses_to_plateau_ == 0)
    (recipe.pedigree.unavoided.size() > 0 ? unavoided_time_ : avoiding_time_) += cost.trial + cost.triage;
  if (recipe.source == Source::Fresh && misses_to_plateau_ > 0)
    misses_to_plateau_ = change.new_blocks > 0 ? kMissesOnPlateau : misses_to_plateau_ - 1;
  constexpr size_t kWorthOfAimedBlock = 64;
  if (is_offspring || recipe.source == Source::Fresh || recipe.source == Source::Sibling)
    schedule_.note(way_of(recipe.source), cost.trial + cost.triage,
                   change.new_blocks + kWorthOfAimedBlock * change.new_aimed_blocks);
}

}  // namespace cilfuzz::guide
