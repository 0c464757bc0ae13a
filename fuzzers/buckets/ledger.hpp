// The bugs that one command has met, each in a bucket, and either known or saved.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "fuzzers/buckets/known.hpp"

namespace cilfuzz::buckets {

using store::Bucket;

/// For reductions that lead to a bug which was met before. The buckets have equal shares of it.
struct Budget {
  Seconds time = kNoTimeLimit;
  bool is_pressed = false;  ///< Triage as a whole has had more than its share.
};

/// It only adds to `buckets`, so an index in them lasts. Their programs are for the caller to count.
class Ledger {
 public:
  /// `cilfuzz` is how commands name the binary.
  Ledger(const store::OutFolder& out, KnownFindings& known, const std::string& cilfuzz,
         std::vector<Bucket>& buckets)
      : out_(out), known_(known), findings_(out, cilfuzz), buckets_(buckets) {}

  KnownFindings& known() { return known_; }
  const store::Findings& findings() const { return findings_; }

  /// The most frequent first. A new bug that is confirmed, and has used up its share, may be presumed for
  /// failures that appear as its own have. A known one never is.
  std::vector<triage::Suspect> suspects(Budget budget) const;
  /// Whether a failure that peeling has put down to a bug should be reduced all the same, as a check.
  bool is_audit_due(size_t bucket, Budget budget) const;
  /// Notes that the reduction of a failure has led to a bucket.
  void charge(size_t bucket, const triage::Failure& failure, Seconds cost);

  bool is_known(size_t bucket) const { return buckets_[bucket].is_known; }
  /// The one whose evidence agrees.
  std::optional<size_t> find(const triage::Signature& signature) const;
  /// Whether a finding of a bucket's bug, or of a new one, would be the repro that its report shows.
  bool would_lead(const triage::Finding& finding, std::optional<size_t> bucket) const;

  // These return the bucket, and throw BadInput if something cannot be saved.
  size_t enter_known(const triage::Finding& finding, const std::string& id);
  /// `source` names the campaign or the file.
  size_t enter(const triage::Finding& finding, std::optional<size_t> bucket, const std::string& source);

 private:
  bool is_within(Seconds budget, size_t bucket) const;
  /// A reduction has led to it, or to a new bug that looks alike, for each doubling of their programs.
  bool is_confirmed(size_t bucket) const;
  /// Nothing short of a reduction can tell their failures apart.
  bool look_alike(size_t first, size_t second) const;
  size_t index_of(const std::string& id, bool is_known, const triage::Finding& finding);

  struct Notes {
    uint64_t reductions = 0;
    Seconds cost{};  ///< Of all but the first.
    Seconds latest{};
    triage::Repro repro;                          ///< The latest.
    std::vector<triage::Appearance> appearances;  ///< Of the failures that were reduced.
  };

  const store::OutFolder& out_;
  KnownFindings& known_;
  store::Findings findings_;
  std::vector<Bucket>& buckets_;
  std::map<size_t, Notes> notes_;
};

}  // namespace cilfuzz::buckets
