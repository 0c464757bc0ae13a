#include "fuzzers/buckets/patterns.hpp"

#include <fmt/format.h>

#include "reference-runtime/support/text.hpp"

namespace cilfuzz::buckets {
namespace {

constexpr std::string_view kSpace = " \t\r";

std::string_view trimmed(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(kSpace), line.size()));
  return line.substr(0, line.find_last_not_of(kSpace) + 1);
}

/// A signature has the same mark in its constants, "(#16, #32, div)", and for the numbers of a message, "at
/// #,".
std::string_view without_comment(std::string_view line) {
  for (size_t at = line.find('#'); at != std::string_view::npos; at = line.find('#', at + 1)) {
    if (at == 0) return {};
    const bool is_of_signature =
        line.substr(0, at).ends_with(", ") || line.find_first_of(",:)*$", at) == at + 1;
    if (kSpace.find(line[at - 1]) != std::string_view::npos && !is_of_signature)
      return trimmed(line.substr(0, at));
  }
  return line;
}

}  // namespace

std::vector<std::string> patterns_in(std::string_view content, std::string_view file_name) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (content.find('\0') != std::string_view::npos)
    throw BadInput(fmt::format("{}: suppression patterns must be UTF-8 text", file_name));
  if (content.starts_with(kByteOrderMark)) content.remove_prefix(kByteOrderMark.size());
  std::vector<std::string> patterns;
  size_t number = 0;
  for (const std::string_view line :
       split(content, content.find('\n') != std::string_view::npos ? '\n' : '\r')) {
    ++number;
    const std::string_view pattern = without_comment(trimmed(line));
    if (pattern.empty()) continue;
    if (pattern.find_first_not_of("*^$() \t") == std::string_view::npos)
      throw BadInput(fmt::format("{}:{}: the pattern '{}' names no bug, and would hide them all", file_name,
                                 number, pattern));
    patterns.emplace_back(pattern);
  }
  return patterns;
}

bool matches(std::string_view pattern, std::string_view text) {
  const bool at_start = pattern.starts_with('^');
  if (at_start) pattern.remove_prefix(1);
  const bool at_end = pattern.ends_with('$');
  if (at_end) pattern.remove_suffix(1);

  const std::vector<std::string_view> pieces = split(pattern, '*');
  if (at_start && !text.starts_with(pieces.front())) return false;
  if (at_start && at_end && pieces.size() == 1) return text == pattern;
  for (size_t i = 0; i < pieces.size(); ++i) {
    if (at_end && i + 1 == pieces.size()) return text.ends_with(pieces[i]);
    const size_t found = text.find(pieces[i]);
    if (found == std::string_view::npos) return false;
    text.remove_prefix(found + pieces[i].size());
  }
  return true;
}

bool matches(std::string_view pattern, const triage::Signature& signature) {
  triage::Signature shown = signature;
  if (!signature.is_reduced && signature.stability != triage::Stability::Flaky) {
    // Only what a whole reduction would have left as it is: the end of the text is still to come.
    shown.is_reduced = true;
    return !pattern.ends_with('$') && matches(pattern, shown.to_string());
  }
  if (matches(pattern, shown.to_string())) return true;
  if (!shown.passes.empty()) shown.passes = {std::string(triage::kOptimizer)};
  return matches(pattern, shown.to_string());
}

}  // namespace cilfuzz::buckets
