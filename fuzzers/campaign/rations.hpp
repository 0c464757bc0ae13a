// Which failures a campaign looks into. A reduction costs as much as a hundred programs, so a frequent bug
// must not get one each time; but a rare bug must not be lost among its failures either. So a failure that no
// group accounts for is always reduced, and the other strata share a budget evenly, however many failures
// each has.
#pragma once

#include <map>

#include "fuzzers/campaign/strata.hpp"

namespace cilfuzz::campaign {

class Rations {
 public:
  /// Each symptom_of() in a stratum has its own share, since two bugs in one pass often show differently.
  struct Account {
    Stratum stratum;
    std::string symptom;

    auto operator<=>(const Account&) const = default;
  };

  /// A real runtime has many bugs in one pass, and any large program has the shape of each. So it takes a
  /// reduction to tell a new one from the old, and they keep their first, generous budget.
  explicit Rations(bool is_for_real_runtime = false)
      : generous_for_(is_for_real_runtime ? verdict::kNoTimeLimit : verdict::Seconds(120)) {}

  // `effort` is the campaign's time so far, summed over its jobs.
  bool allows_screen(const Account& account, verdict::Seconds effort) const;
  bool allows_reduction(const Account& account, verdict::Seconds effort) const;

  void note_screen(const Account& account, verdict::Seconds cost) { screens_[account] += cost; }
  void note_reduction(const Account& account, verdict::Seconds cost, bool found_new_group);

 private:
  verdict::Seconds generous_for_;
  std::map<Account, verdict::Seconds> screens_;
  std::map<Account, verdict::Seconds> reductions_;
  /// Of failures that no group accounted for, since the last that was a new bug.
  unsigned false_hopes_ = 0;
};

}  // namespace cilfuzz::campaign
