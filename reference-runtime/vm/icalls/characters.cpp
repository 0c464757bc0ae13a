#include "reference-runtime/vm/icalls/characters.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "reference-runtime/vm/icalls/table.hpp"

namespace cilfuzz::vm::icalls {
namespace {

/// Every `step`th character from `first` to `last` changes case by adding `shift`.
struct CaseRun {
  char16_t first, last;
  int32_t step, shift;
};

// kCategoryRuns covers every code unit in order. A run is its length, unless that is 1, and then the letter
// at the place of its UnicodeCategory here.
constexpr std::string_view kCategoryLetters = "abcdefghijklmnopqrstuvwxyzABCD";
constexpr int32_t kSpaceSeparator = 11, kParagraphSeparator = 13;

#include "reference-runtime/vm/icalls/unicode_tables.inc"

std::vector<uint8_t> expand_categories() {
  std::vector<uint8_t> categories;
  size_t length = 0;
  for (const char c : kCategoryRuns) {
    if (c >= '0' && c <= '9') {
      length = length * 10 + (c - '0');
    } else {
      categories.insert(categories.end(), std::max<size_t>(length, 1), kCategoryLetters.find(c));
      length = 0;
    }
  }
  return categories;
}

int32_t category_of(char16_t c) {
  static const std::vector<uint8_t> categories = expand_categories();
  return categories[c];
}

char16_t change_case(std::span<const CaseRun> runs, char16_t c) {
  const auto run =
      std::partition_point(runs.begin(), runs.end(), [&](const CaseRun& r) { return r.last < c; });
  const bool changes = run != runs.end() && c >= run->first && (c - run->first) % run->step == 0;
  return changes ? static_cast<char16_t>(c + run->shift) : c;
}

}  // namespace

bool is_white_space(char16_t c) {
  if (c <= 0x85) return c == ' ' || (c >= '\t' && c <= '\r') || c == 0x85;
  return category_of(c) >= kSpaceSeparator && category_of(c) <= kParagraphSeparator;
}

char16_t to_upper(char16_t c) { return change_case(kToUpper, c); }
char16_t to_lower(char16_t c) { return change_case(kToLower, c); }

std::u16string in_upper_case(std::u16string_view text) {
  std::u16string result(text);
  for (char16_t& c : result) c = to_upper(c);
  return result;
}

std::u16string_view without_white_space(std::u16string_view text) {
  while (!text.empty() && is_white_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_white_space(text.back())) text.remove_suffix(1);
  return text;
}

void add_characters(Table& table) {
  table.begin_class("System.Char");
  table.add<category_of>("CategoryOf");
  table.add<is_white_space>("IsWhiteSpace");
  table.add<to_upper>("ToUpper");
  table.add<to_lower>("ToLower");
}

}  // namespace cilfuzz::vm::icalls
