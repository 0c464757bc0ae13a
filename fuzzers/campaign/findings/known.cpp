#include "fuzzers/campaign/findings/known.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "fuzzers/campaign/findings/store.hpp"
#include "fuzzers/campaign/folders.hpp"
#include "oracles/verdict/text.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::campaign {
namespace {

std::string_view trimmed(std::string_view line) {
  constexpr std::string_view kSpace = " \t\r";
  line.remove_prefix(std::min(line.find_first_not_of(kSpace), line.size()));
  return line.substr(0, line.find_last_not_of(kSpace) + 1);
}

}  // namespace

KnownFindings::KnownFindings(std::span<const std::string> paths) {
  for (const std::string& path : paths) {
    const bool is_named = !is_folder(path);
    for (const std::string& file : is_named ? std::vector{path} : files_below(path)) {
      if (std::filesystem::path(file).filename() == kFindingFileName ||
          (is_named && file.ends_with(".json"))) {
        records_.push_back(read_record(file));
      } else if (is_named || file.ends_with(kSuppressionsExtension)) {
        read_patterns(file);
      }
    }
  }
}

void KnownFindings::add(const KnownBug& bug) {
  for (const std::string& pattern : bug.patterns) patterns_.push_back({pattern, bug.id});
}

void KnownFindings::read_patterns(const std::string& path) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  const std::string content = formats::read_file(path);
  if (content.find('\0') != std::string::npos)
    throw BadInput(fmt::format("{}: suppression patterns must be UTF-8 text", path));
  const size_t start = content.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
  for (const std::string_view line : verdict::split(std::string_view(content).substr(start), '\n')) {
    const std::string_view pattern = trimmed(line);
    if (!pattern.empty() && !pattern.starts_with('#')) patterns_.push_back({std::string(pattern)});
  }
}

std::optional<std::string> KnownFindings::covering(const triage::Signature& signature) const {
  if (const Record* record = triage::find_same_bug(signature, records_)) return record->id;
  for (const Pattern& pattern : patterns_) {
    if (matches(pattern.text, signature.to_string())) return pattern.id;
  }
  return std::nullopt;
}

bool matches(std::string_view pattern, std::string_view text) {
  const bool at_start = pattern.starts_with('^');
  if (at_start) pattern.remove_prefix(1);
  const bool at_end = pattern.ends_with('$');
  if (at_end) pattern.remove_suffix(1);

  const std::vector<std::string_view> pieces = verdict::split(pattern, '*');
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

}  // namespace cilfuzz::campaign
