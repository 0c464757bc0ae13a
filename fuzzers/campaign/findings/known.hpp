// What --known names: findings that are not news, and patterns for those that a user does not want to hear
// of.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fuzzers/campaign/findings/finding.hpp"
#include "fuzzers/campaign/findings/known_bugs.hpp"

namespace cilfuzz::campaign {

inline constexpr std::string_view kSuppressionsExtension = ".supp";

class KnownFindings {
 public:
  /// Each path is a folder to search, a finding.json, or a file of patterns. Throws BadInput.
  explicit KnownFindings(std::span<const std::string> paths);

  void add(const KnownBug& bug);

  /// The id of the known finding or bug, or the pattern, that covers a signature.
  std::optional<std::string> covering(const triage::Signature& signature) const;

 private:
  struct Pattern {
    std::string text;
    std::string id = text;
  };

  void read_patterns(const std::string& path);

  std::vector<Record> records_;
  std::vector<Pattern> patterns_;
};

/// A pattern may match any part of the text. `*` stands for anything, `^` for the start and `$` for the end.
bool matches(std::string_view pattern, std::string_view text);

}  // namespace cilfuzz::campaign
