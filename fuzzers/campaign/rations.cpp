#include "fuzzers/campaign/rations.hpp"

#include <algorithm>

#include "fuzzers/triage/blame.hpp"
#include "oracles/verdict/registry.hpp"

namespace cilfuzz::campaign {
namespace {

using verdict::EngineSpec;
using verdict::Seconds;

const verdict::Switch* find_switch(const std::vector<verdict::Switch>& switches, const std::string& name) {
  const auto found = std::find_if(switches.begin(), switches.end(),
                                  [&](const verdict::Switch& row) { return row.name == name; });
  return found == switches.end() ? nullptr : &*found;
}

/// Generous at first, when most bugs are still to be found, and a twentieth in the long run.
Seconds reduction_budget(Seconds effort) { return 0.2 * std::min(effort, Seconds(120)) + 0.05 * effort; }

}  // namespace

Stratum stratum_of(const triage::Failure& failure, const triage::Shape& program,
                   const std::vector<FindingGroup>& groups) {
  const triage::Signature beginning = triage::Signature::of(failure.comparison.verdicts.front());
  const std::vector<verdict::Switch> switches = switches_of(failure.engine);
  const auto accounts_for_it = [&](const triage::Signature& signature) {
    return signature.begins_like(beginning) &&
           (signature.passes.empty() || find_switch(switches, signature.guilty_pass()) != nullptr) &&
           triage::could_reduce_to(program, signature.shape);
  };
  Stratum stratum;
  for (size_t index = 0; index < groups.size(); ++index) {
    const std::vector<triage::Signature>& signatures = groups[index].signatures;
    if (std::any_of(signatures.begin(), signatures.end(), accounts_for_it)) stratum.push_back(index);
  }
  return stratum;
}

Screen::Screen(const triage::Failure& failure, const Stratum& stratum,
               const std::vector<FindingGroup>& groups) {
  const std::vector<verdict::Switch> switches = switches_of(failure.engine);
  // A crash has a symptom of its own, and a hang takes too long to repeat.
  if (switches.empty() ||
      triage::Signature::of(failure.comparison.verdicts.front()).kind != triage::kWrongCode)
    return;
  const EngineSpec unoptimized = triage::with_only(failure.engine, {});

  EngineSpec innocent = failure.engine;
  for (const size_t index : stratum) {
    const verdict::Switch* guilty = find_switch(switches, groups[index].signatures.front().guilty_pass());
    if (guilty != nullptr) innocent.add(guilty->option);
    suspects_.push_back({index, guilty != nullptr,
                         add_engine(guilty != nullptr ? failure.engine.with(guilty->option) : unoptimized)});
  }
  if (innocent != failure.engine) without_guilty_passes_ = add_engine(innocent);
}

std::string Screen::add_engine(const EngineSpec& engine) {
  if (std::find(engines_.begin(), engines_.end(), engine) == engines_.end()) engines_.push_back(engine);
  return engine.to_string();
}

Screen::Result Screen::weigh(const std::vector<verdict::Verdict>& failures) const {
  const auto failure_on = [&](const std::string& engine) {
    const auto found = std::find_if(failures.begin(), failures.end(), [&](const verdict::Verdict& verdict) {
      return verdict.engine == engine;
    });
    return found == failures.end() ? nullptr : &*found;
  };
  Result result;
  for (const Suspect& suspect : suspects_) {
    if ((failure_on(suspect.engine) == nullptr) == suspect.has_pass) result.stratum.push_back(suspect.group);
  }
  if (!result.stratum.empty()) return result;
  result.other_bug = failure_on(without_guilty_passes_);
  // The program may show several of the bugs at once.
  for (const Suspect& suspect : suspects_) {
    if (suspect.has_pass && result.other_bug == nullptr) result.stratum.push_back(suspect.group);
  }
  return result;
}

bool Rations::allows_screen(Seconds effort) const { return screening_ <= 0.2 * effort; }

bool Rations::allows_reduction(const Stratum& stratum, Seconds effort) const {
  const auto found = accounts_.find(stratum);
  if (found == accounts_.end() && stratum.size() <= 1) return true;
  const Account own = found == accounts_.end() ? Account() : found->second;
  // Even failures that nothing accounts for can turn out to be one bug, over and over.
  constexpr unsigned kFreeRepeats = 5;
  if (stratum.empty() && own.repeats < kFreeRepeats) return true;

  // Frequent strata would use the budget up as it grows, so one that has had less than an even share
  // may go beyond it.
  Seconds spent{};
  for (const auto& entry : accounts_) spent += entry.second.spent;
  const Seconds budget = reduction_budget(effort);
  const Seconds share = budget / static_cast<double>(accounts_.size() + 1);
  return spent < budget || (own.spent < share && spent < 1.5 * budget);
}

void Rations::note_reduction(const Stratum& stratum, Seconds cost, bool found_new_group) {
  Account& account = accounts_[stratum];
  account.spent += cost;
  account.repeats = found_new_group ? 0 : account.repeats + 1;
}

}  // namespace cilfuzz::campaign
