// The findings in an output folder, one for each bug. A finding appears, or changes, whole or not at all.
#pragma once

#include <string>
#include <vector>

#include "fuzzers/campaign/findings/finding.hpp"
#include "fuzzers/campaign/out_folder.hpp"

namespace cilfuzz::campaign {

/// Every error is BadInput, and names the path.
class FindingStore {
 public:
  FindingStore(const OutFolder& out, std::string cilfuzz);

  /// Joins the finding to that of the same bug, whose repro it replaces if it is smaller; or else makes a new
  /// folder. `source` names the campaign or the file, and is counted as one program if it is new there.
  Record add(const Finding& finding, const std::string& source) const;
  /// The same for a finding in another folder, whose counts it takes over. It joins none of the ids in
  /// `apart`.
  Record adopt(const Record& other, std::span<const std::string> apart) const;
  /// How many programs of one source have shown the bug. It does nothing if the user has removed the finding.
  void set_count(const std::string& id, const std::string& source, uint64_t programs) const;

 private:
  std::vector<Record> records() const;
  std::string free_folder(const std::string& name) const;
  /// Returns the text of finding.json.
  std::string fill(const OutFolder::Draft& draft, const Finding& finding, const std::string& folder) const;

  const OutFolder& out_;
  std::string cilfuzz_;
};

/// `path` is that of a finding.json.
Record read_record(const std::string& path);
/// Those at any depth below a folder.
std::vector<Record> records_below(const std::string& folder);

}  // namespace cilfuzz::campaign
