// The findings of a campaign on disk. Nothing that is already there is ever changed or removed, and a folder
// or a line of the log appears whole or not at all, so campaigns may share a folder and may be killed at any
// moment.
#pragma once

#include <set>
#include <span>
#include <string>

#include "fuzzers/campaign/finding.hpp"

namespace cilfuzz::campaign {

/// Every error is BadInput, and names the path.
class FindingStore {
 public:
  /// Makes the folder, and proves that it can be written before any time is spent.
  FindingStore(std::string folder, std::string cilfuzz);

  struct Saved {
    std::string folder;  ///< OUT/findings/ID
    std::string replay;  ///< The command for this very program.
  };

  /// Writes OUT/findings/ID. If that holds another program, this one goes to OUT/more/ID/SEED.il. The
  /// command that replays it is added to OUT/failures.log.
  Saved save(const Finding& finding) const;
  /// Only adds a command to the log, one that makes the program again from its seed.
  void note(const Finding& finding) const;

 private:
  /// Returns its path.
  std::string save_further_program(const Finding& finding, const std::string& first_program) const;
  void log(const Finding& finding, const std::string& replay) const;
  /// False if another process has just created it.
  bool create_folder(const Finding& finding, const Saved& saved) const;

  std::string folder_;
  std::string cilfuzz_;
};

/// The signature in each finding.json at any depth below the folders.
std::set<std::string> signatures_below(std::span<const std::string> folders);

}  // namespace cilfuzz::campaign
