// What is not news: the findings and patterns that --known names, and the known bugs of released runtimes.
//
// A known bug is its repro. That is put through the same experiments as a new failure, on the engine under
// test, when the first failure comes that might be of it. So one that has been fixed excuses nothing.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "fuzzers/buckets/known_bugs.hpp"
#include "fuzzers/store/store.hpp"

namespace cilfuzz::buckets {

class KnownFindings {
 public:
  /// Each path is a folder to search, a finding.json, or a file of patterns. Throws BadInput.
  KnownFindings(std::span<const std::string> paths, const compare::Lineup& lineup);

  /// `engine` gets its repro wrong.
  void add(const KnownBug& bug, const verdict::Runtime& engine);

  struct Exhibit {
    std::string id;
    triage::Repro repro;
    verdict::EngineSpec named_engine;
    triage::Operations operations;
    std::optional<triage::Symptom> symptom;  ///< If it has been run.
    bool is_studied = false;
    std::optional<triage::Signature> signature;  ///< None if the repro passes, or has another bug now.
    std::vector<triage::Signature> stored;       ///< With the finding that it is of.

    void take_study(const std::optional<triage::Finding>& studied);
  };

  /// The likeliest that has not been studied and might be of the same bug, or null. It lasts until add().
  Exhibit* next_to_study(const triage::Finding& finding, const std::set<const Exhibit*>& passed_over);
  bool has_exhibits_for(const verdict::EngineSpec& named_engine) const;

  /// The id of the studied exhibit that is of the same bug, or else the pattern that matches.
  std::optional<std::string> covering(const triage::Signature& signature) const;
  /// The id of the exhibit that shares the most evidence with it, or nothing.
  std::string nearest(const triage::Finding& finding) const;

  std::vector<std::string> patterns_unused_by(const std::vector<store::Bucket>& buckets) const;
  /// Changes whenever what is known does.
  std::string fingerprint() const;

 private:
  void add(const store::Record& finding, const verdict::Runtime& engine);

  std::vector<Exhibit> exhibits_;
  std::vector<std::string> patterns_;
};

}  // namespace cilfuzz::buckets
