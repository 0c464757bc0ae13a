// The bugs that one command has met, each either known or saved.
#pragma once

#include <string>
#include <vector>

#include "fuzzers/campaign/findings/known.hpp"
#include "fuzzers/campaign/findings/store.hpp"

namespace cilfuzz::campaign {

/// The failures of one bug.
struct FindingGroup : Record {
  /// Then nothing was saved, and `id` is that of the known finding, or the pattern.
  bool is_known = false;
  uint64_t programs = 0;
  std::optional<uint64_t> seed;  ///< Of the first, if that was generated.
};

size_t count_new(const std::vector<FindingGroup>& groups);

class Ledger {
 public:
  /// It only adds to `groups`, so an index in them lasts. Throws BadInput if a finding cannot be read.
  Ledger(const OutFolder& out, const KnownFindings& known, const std::string& cilfuzz,
         std::vector<FindingGroup>& groups)
      : known_(known), store_(out, cilfuzz), groups_(groups) {}

  /// Returns the index of the finding's group, whose programs are for the caller to count.
  size_t enter(const Finding& finding, const std::string& source);
  const FindingStore& store() const { return store_; }

 private:
  size_t enter_known(const Finding& finding, const std::string& id);
  size_t index_of(const std::string& id, bool is_known, const Finding& finding);

  const KnownFindings& known_;
  FindingStore store_;
  std::vector<FindingGroup>& groups_;
};

}  // namespace cilfuzz::campaign
