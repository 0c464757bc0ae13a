#include "fuzzers/store/summary.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "reference-runtime/support/text.hpp"

namespace cilfuzz::store {
namespace {

constexpr std::string_view kDigits = "0123456789abcdef";

template <class Item>
void insert_sorted(std::vector<Item>& list, const Item& item) {
  const auto place = std::lower_bound(list.begin(), list.end(), item);
  if (place == list.end() || *place != item) list.insert(place, item);
}

template <class Item>
void unite(std::vector<Item>& list, const std::vector<Item>& more) {
  for (const Item& item : more) insert_sorted(list, item);
}

}  // namespace

void LibraryCoverage::add_call(const std::string& owner, std::string_view method) {
  insert_sorted(classes_reached, owner);
  insert_sorted(methods, static_cast<uint32_t>(std::stoul(stable_hash(method), nullptr, 16)));
}

std::vector<std::string> LibraryCoverage::classes_not_reached() const {
  std::vector<std::string> rest;
  std::set_difference(classes.begin(), classes.end(), classes_reached.begin(), classes_reached.end(),
                      std::back_inserter(rest));
  return rest;
}

Coverage& Coverage::operator+=(const Coverage& other) {
  generated += other.generated;
  executed += other.executed;
  opcodes |= other.opcodes;
  unite(library.classes, other.library.classes);
  unite(library.classes_reached, other.library.classes_reached);
  unite(library.methods, other.library.methods);
  return *this;
}

std::vector<std::string_view> Coverage::opcodes_not_executed() const {
  std::vector<std::string_view> mnemonics;
  for (size_t opcode = 0; opcode < cil::kOpcodeCount; ++opcode) {
    if (!opcodes[opcode]) mnemonics.push_back(cil::kOpcodeTable[opcode].mnemonic);
  }
  return mnemonics;
}

bool BinaryCoverage::reach(size_t block) {
  if (reached[block]) return false;
  reached[block] = true;
  ++blocks_reached;
  return true;
}

bool BinaryCoverage::absorb(const BinaryCoverage& other) {
  if (other.fingerprint != fingerprint || other.reached.size() != reached.size()) return false;
  for (size_t block = 0; block < reached.size(); ++block) {
    if (other.reached[block]) reach(block);
  }
  if (functions == 0) {
    functions = other.functions;
    never_entered = other.never_entered;
  } else if (other.functions > 0) {
    const std::set<std::string_view> theirs(other.never_entered.begin(), other.never_entered.end());
    std::erase_if(never_entered, [&](const std::string& name) { return !theirs.contains(name); });
  }
  return true;
}

std::string BinaryCoverage::digits() const {
  std::string text((reached.size() + 3) / 4, 0);
  for (size_t block = 0; block < reached.size(); ++block)
    text[block / 4] = static_cast<char>(text[block / 4] | (reached[block] ? 1 << block % 4 : 0));
  for (char& digit : text) digit = kDigits[static_cast<size_t>(digit)];
  return text;
}

void BinaryCoverage::read_digits(std::string_view digits, size_t blocks) {
  if (blocks > 4 * digits.size() || digits.find_first_not_of(kDigits) != std::string_view::npos)
    throw BadInput("the blocks that were reached in " + path + " are not listed whole");
  reached.assign(blocks, false);
  for (size_t block = 0; block < blocks; ++block) {
    if ((kDigits.find(digits[block / 4]) >> block % 4 & 1) != 0) reach(block);
  }
}

size_t Summary::blocks_reached() const {
  size_t sum = 0;
  for (const BinaryCoverage& binary : binaries) sum += binary.blocks_reached;
  return sum;
}

size_t count_new(const std::vector<Bucket>& buckets) {
  return static_cast<size_t>(
      std::count_if(buckets.begin(), buckets.end(), [](const Bucket& bucket) { return !bucket.is_known; }));
}

void Summary::add_doubt(const std::string& reason, uint64_t seed) {
  constexpr size_t kMostRows = 100;
  ++inconclusive;
  const std::string shown =
      doubts.size() < kMostRows || doubts.contains(without_numbers(reason)) ? reason : "other reasons";
  ++doubts.try_emplace(without_numbers(shown), Doubt{0, shown, seed}).first->second.programs;
}

std::vector<Doubt> Summary::doubts_by_frequency() const {
  std::vector<Doubt> sorted;
  for (const auto& entry : doubts) sorted.push_back(entry.second);
  std::stable_sort(sorted.begin(), sorted.end(),
                   [](const Doubt& a, const Doubt& b) { return a.programs > b.programs; });
  return sorted;
}

std::vector<std::string> Summary::shortcomings() const {
  std::vector<std::string> sentences;
  if (interrupted) sentences.emplace_back("The campaign has not run to its end.");
  if (programs == 0) {
    sentences.emplace_back("No program was run.");
  } else if (ended_by_time && programs < kFewestPrograms) {
    sentences.push_back(fmt::format("The time was enough for only {}, and {} must run.",
                                    counted(programs, "program"), kFewestPrograms));
  }
  if (untested > 0 && 100 * (untested + inconclusive) > kLeastPercentJudged * programs)
    sentences.push_back(fmt::format("The baseline got no result right in {} of {}.", with_commas(untested),
                                    counted(programs, "program")));
  if (100 * (programs - inconclusive) < kLeastPercentJudged * programs) {
    sentences.push_back(fmt::format("Only {} of {} got a verdict, and {}% must.",
                                    with_commas(programs - inconclusive), counted(programs, "program"),
                                    kLeastPercentJudged));
  }
  if (const uint64_t count = std::max<uint64_t>(unattributed, pending.size()); count > 0)
    sentences.push_back(counted(count, "failure") + " could not be put down to any bug.");
  return sentences;
}

Result Summary::result() const {
  if (new_findings() > 0 || !unreadable.empty()) return Result::Failed;
  return shortcomings().empty() ? Result::Passed : Result::Unproven;
}

}  // namespace cilfuzz::store
