#include "fuzzers/campaign/findings/ledger.hpp"

#include <algorithm>

namespace cilfuzz::campaign {

size_t count_new(const std::vector<FindingGroup>& groups) {
  return static_cast<size_t>(
      std::count_if(groups.begin(), groups.end(), [](const FindingGroup& group) { return !group.is_known; }));
}

size_t Ledger::enter(const Finding& finding, const std::string& source) {
  const triage::Signature& signature = finding.report.signature;
  if (const std::optional<std::string> id = known_.covering(signature)) return enter_known(finding, *id);
  const FindingGroup* seen = triage::find_same_bug(signature, groups_);
  if (seen != nullptr && seen->is_known) return enter_known(finding, seen->id);

  Record record = store_.add(finding, source);
  const size_t index = index_of(record.id, false, finding);
  static_cast<Record&>(groups_[index]) = std::move(record);
  return index;
}

size_t Ledger::enter_known(const Finding& finding, const std::string& id) {
  const size_t index = index_of(id, true, finding);
  FindingGroup& group = groups_[index];
  if (group.signatures.empty()) {
    group.kind = name_of(finding.report.comparison.verdicts.front().difference->kind);
    group.engine = finding.report.engine;
  }
  triage::remember(finding.report.signature, group.signatures);
  return index;
}

size_t Ledger::index_of(const std::string& id, bool is_known, const Finding& finding) {
  for (size_t index = 0; index < groups_.size(); ++index) {
    if (groups_[index].id == id && groups_[index].is_known == is_known) return index;
  }
  groups_.push_back({{.id = id}, is_known});
  if (finding.generated) groups_.back().seed = finding.generated->seed;
  return groups_.size() - 1;
}

}  // namespace cilfuzz::campaign
