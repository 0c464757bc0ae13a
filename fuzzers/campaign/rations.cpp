#include "fuzzers/campaign/rations.hpp"

#include <algorithm>

namespace cilfuzz::campaign {
namespace {

using verdict::Seconds;

/// Generous at first, when most bugs are still to be found, and a twentieth in the long run.
Seconds budget_after(Seconds effort, Seconds generous_for) {
  return 0.35 * std::min(effort, generous_for) + 0.05 * effort;
}

/// Frequent failures would use a budget up as it grows, so they get only half of it. The next quarter is kept
/// for the accounts that have had less than an even share. One bug can have a dozen symptoms, and so the last
/// is kept for such strata.
bool is_within(const std::map<Rations::Account, Seconds>& accounts, const Rations::Account& key,
               Seconds budget) {
  Seconds spent{};
  std::map<Stratum, Seconds> strata{{key.stratum, {}}};
  for (const auto& [account, cost] : accounts) {
    spent += cost;
    strata[account.stratum] += cost;
  }
  if (strata[key.stratum] < budget / static_cast<double>(strata.size() + 1)) return spent < budget;
  const auto own = accounts.find(key);
  const Seconds share = budget / static_cast<double>(2 * accounts.size() + 1);
  return spent < budget * (own == accounts.end() || own->second < share ? 0.75 : 0.5);
}

}  // namespace

bool Rations::allows_screen(const Account& account, Seconds effort) const {
  return is_within(screens_, account, 0.25 * effort);
}

bool Rations::allows_reduction(const Account& account, Seconds effort) const {
  // Even failures that nothing accounts for can turn out to be one bug, over and over.
  constexpr unsigned kMostFalseHopes = 5;
  return (account.stratum.empty() && false_hopes_ < kMostFalseHopes) ||
         is_within(reductions_, account, budget_after(effort, generous_for_));
}

void Rations::note_reduction(const Account& account, Seconds cost, bool found_new_group) {
  // The first reduction of each bug is outside the budget.
  if (!found_new_group) reductions_[account] += cost;
  if (account.stratum.empty()) false_hopes_ = found_new_group ? 0 : false_hopes_ + 1;
}

}  // namespace cilfuzz::campaign
