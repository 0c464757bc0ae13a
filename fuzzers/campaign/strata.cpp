#include "fuzzers/campaign/strata.hpp"

#include <algorithm>

#include "fuzzers/triage/blame.hpp"
#include "oracles/verdict/registry.hpp"

namespace cilfuzz::campaign {
namespace {

using verdict::EngineSpec;

const verdict::Switch* find_switch(const std::vector<verdict::Switch>& switches, const std::string& name) {
  const auto found = std::find_if(switches.begin(), switches.end(),
                                  [&](const verdict::Switch& row) { return row.name == name; });
  return found == switches.end() ? nullptr : &*found;
}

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

std::string symptom_of(const triage::Failure& failure) {
  const verdict::Difference& difference = *failure.comparison.verdicts.front().difference;
  if (!difference.parting || difference.shape == "another number") return difference.shape;
  const auto exception_in = [](std::string_view line) {
    const size_t end = line.find("Exception");
    return std::string(end == std::string_view::npos ? ""
                                                     : line.substr(0, end).substr(line.rfind(' ', end) + 1));
  };
  return exception_in(difference.parting->actual) + " for " + exception_in(difference.parting->expected);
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

EngineSpec without_frequent_bugs(EngineSpec engine, const std::vector<FindingGroup>& groups,
                                 uint64_t programs) {
  constexpr uint64_t kFewest = 3;
  constexpr uint64_t kOneIn = 25;
  for (const FindingGroup& group : groups) {
    const triage::Signature& signature = group.signatures.front();
    if (group.programs < std::max(kFewest, programs / kOneIn) || signature.engine != engine.family())
      continue;
    const std::vector<verdict::Switch> switches = switches_of(engine);
    if (const verdict::Switch* guilty = find_switch(switches, signature.guilty_pass()))
      engine.add(guilty->option);
  }
  return engine;
}

}  // namespace cilfuzz::campaign
