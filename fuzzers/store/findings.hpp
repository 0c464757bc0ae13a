// The findings in an output folder, one for each bug. A finding appears whole or not at all, and no repro is
// ever dropped from it.
#pragma once

#include <map>
#include <set>
#include <string>

#include "fuzzers/store/out_folder.hpp"
#include "fuzzers/store/record.hpp"

namespace cilfuzz::store {

/// Every error is BadInput, and names the path.
class Findings {
 public:
  /// `cilfuzz` is as in commands.hpp.
  Findings(const OutFolder& out, std::string cilfuzz);

  /// Joins it to the finding with the id `same_as`, or to another of the same bug; or else makes a new
  /// folder. `source` names the campaign or the file, and is counted as one program if it is new there.
  Record add(const triage::Finding& finding, std::string_view bug_report, const std::string& source,
             const std::string& same_as = {});
  /// The same for a finding in another folder, whose counts it takes over. It joins none of the ids in
  /// `apart`.
  Record adopt(const Record& other, const std::set<std::string>& apart);
  /// Copies a folder that cannot be read as a finding, unless that was done before.
  void shelter(const std::string& folder);

  /// How many programs of one source have shown the bug. It does nothing if the user has removed the finding.
  void set_count(const std::string& id, const std::string& source, uint64_t programs) const;

 private:
  void read_index();
  const Record* find_same(const Record& finding, const std::set<std::string>& apart) const;
  std::string free_folder(const std::string& name);
  /// Fills the draft with the finding, as if it stood in `folder`.
  void draft_copy(const OutFolder::Draft& draft, const Record& finding, const std::string& folder) const;
  Record create(const OutFolder::Draft& draft, const Record& finding, const std::string& name);
  Record join(const OutFolder::Draft& draft, const Record& finding, const std::string& folder);
  Record reread(const std::string& folder);

  const OutFolder& out_;
  std::string cilfuzz_;
  std::map<std::string, Record> index_;      ///< By folder.
  std::map<std::string, int> last_numbers_;  ///< That free_folder() gave to each name.
};

}  // namespace cilfuzz::store
