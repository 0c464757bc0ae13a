// Triage for programs in files, such as those that libFuzzer and AFL++ leave.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "fuzzers/buckets/ledger.hpp"

namespace cilfuzz::buckets {

struct TriagedFile {
  compare::FileResult result;    ///< Without its comparison.
  std::vector<std::string> ids;  ///< Of its buckets.
};

struct TriageOptions {
  std::vector<std::string> files;
  compare::Lineup lineup;
  std::string out;
  std::vector<std::string> known;  ///< See KnownFindings.
  std::string cilfuzz;

  /// Called when a file is done, with the buckets that it belongs to.
  std::function<void(const compare::FileResult&, std::span<const Bucket* const>)> done;
  std::function<bool()> wants_to_stop;
};

struct TriageSummary {
  /// One with a failure that is in no bucket is inconclusive.
  std::vector<TriagedFile> files;
  std::vector<Bucket> buckets;
  std::vector<std::string> unused_patterns;
  bool interrupted = false;
};

/// Throws BadInput if the folders cannot be read or written.
TriageSummary triage_files(const TriageOptions& options);

}  // namespace cilfuzz::buckets
