// A finding's folder, as it is read back. Every error is BadInput, and names the path.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "fuzzers/store/commands.hpp"
#include "fuzzers/triage/triage.hpp"

namespace cilfuzz::store {

inline constexpr std::string_view kFindingFile = "finding.json";
inline constexpr std::string_view kOriginalFile = "original.il";
inline constexpr std::string_view kReproFile = "repro.il";
inline constexpr std::string_view kExpectedFile = "repro.expected";
inline constexpr std::string_view kCSharpFile = "repro.cs";
inline constexpr std::string_view kBugReportFile = "report.md";

/// A triage::Repro, by the names of its files.
struct ReproFiles {
  std::string file;
  std::vector<std::string> earlier;
  std::string engine;
};

/// What it takes to list a finding, to tell it from others, and to run it again.
struct Record {
  std::string id;
  std::string folder;
  std::string title;
  /// That of the first repro, and then each other one that the bug has had.
  std::vector<triage::Signature> signatures;
  std::vector<ReproFiles> repros;  ///< The smallest first. The next five members are of that.
  std::string kind;                ///< Of its difference.
  std::string method;
  std::string explanation;  ///< Where the runs part, and how each ends.
  std::string replay;
  size_t instructions = 0;
  uint64_t count = 0;                  ///< Of the programs that have shown it.
  std::vector<std::string> resembles;  ///< The ids of findings that were kept apart from it in doubt.

  std::string original_engine;
  std::string named_engine;  ///< As the user named it, without the options that a campaign added.
  Yardsticks yardsticks;
  std::string generate;  ///< The command that makes the original, if that was generated.

  triage::Repro read(const ReproFiles& repro) const;
  /// All that was stored of the first repro. Of the original, it has no text.
  triage::Finding read_finding() const;
};

/// `path` is that of a finding.json.
Record read_record(const std::string& path);

/// Findings that are there, and those that should be.
struct Survey {
  std::vector<Record> records;

  struct Damage {
    std::string folder;
    std::string message;
  };
  std::vector<Damage> damaged;
};

/// Of files_below() some folder. A folder in `findings` without a finding.json is damaged.
Survey survey(const std::vector<std::string>& files);

}  // namespace cilfuzz::store
