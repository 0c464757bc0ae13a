// One bug: a program that shows it, and what triage made of that. docs/findings.md describes the files.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "fuzzers/generator/generator.hpp"
#include "fuzzers/triage/triage.hpp"

namespace cilfuzz::campaign {

inline constexpr int kFindingFormatVersion = 1;
inline constexpr std::string_view kFindingFileName = "finding.json";
inline constexpr std::string_view kOriginalFileName = "original.il";
inline constexpr std::string_view kReproFileName = "repro.il";
inline constexpr std::string_view kExpectedFileName = "repro.expected";
inline constexpr std::string_view kBugReportFileName = "report.md";

struct Finding {
  /// Of a generated program. Any other is the file at `failure.path`.
  std::optional<generator::Options> generated;
  triage::Failure failure;
  triage::Report report;

  /// On which the repro fails. For a failure of the harness, that which it was to be run on.
  verdict::EngineSpec engine() const;
  /// "jit-wrong-code-cse": what its folder is called, unless another bug has that name.
  std::string name() const;
  /// The repro, under comments that say what is wrong, and what a file test should expect.
  std::string repro_file() const;
};

/// What is read back from a finding's folder.
struct Record {
  std::string id;
  std::string folder;
  /// The repro's, and then each other one that the bug has had.
  std::vector<triage::Signature> signatures;
  std::string kind;  ///< Of the repro's difference.
  std::string method;
  std::string explanation;  ///< Where the runs of the repro part, and how each ends.
  std::string replay;
  size_t instructions = 0;
  uint64_t count = 0;           ///< Of the programs that have shown it.
  std::string engine;           ///< On which the repro fails.
  std::string original_engine;  ///< On which the original does.
  std::string named_engine;     ///< As the user named it, without the options that a campaign added.
  std::string reference{verdict::kOracleName};
};

/// The rest of what a report shows.
struct Evidence {
  std::string engine_version;
  verdict::Observation expected;
  verdict::Observation actual;
  size_t first_line = 0;  ///< Of the output that differs.
};

/// "--size 2000 --features all"
std::string generator_flags(const generator::Options& program);

// Shell commands. `cilfuzz` is the name by which the binary was started, so that they work where that did.
std::string generate_command(std::string_view cilfuzz, const generator::Options& program);
std::string replay_command(std::string_view cilfuzz, const generator::Options& program,
                           std::string_view engine, std::string_view reference = verdict::kOracleName);
std::string replay_command(std::string_view cilfuzz, const std::string& path, std::string_view engine,
                           std::string_view reference = verdict::kOracleName);

/// Eight hexadecimal digits that are the same on every machine.
std::string stable_hash(std::string_view text);

}  // namespace cilfuzz::campaign
