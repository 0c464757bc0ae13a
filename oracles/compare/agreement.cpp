#include "oracles/compare/agreement.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "reference-runtime/support/text.hpp"

namespace cilfuzz::compare {

std::string Agreement::describe(std::string_view indent) const {
  if (camps.size() < 2 || (camps.size() == 2 && camps[0].size() + camps[1].size() == 2)) return {};
  std::vector<std::string> names;
  for (const std::vector<std::string>& camp : camps) names.push_back(one_line(join(camp, " and ")));
  std::string text = fmt::format("{}who agrees: {}\n", indent, join(names, ", against "));
  if (oracle_is_suspect)
    text += fmt::format("{}the oracle is the suspect: every outside runtime agrees against it\n", indent);
  return text;
}

Agreement agreement_in(const Comparison& comparison) {
  Agreement agreement{{{comparison.reference.engine}}};
  std::vector<const Observation*> leaders{&comparison.reference.expected};
  std::multiset<size_t> outside_camps;
  for (const Verdict& verdict : comparison.verdicts) {
    if (verdict.conclusion() == Conclusion::Inconclusive || verdict.has_old_failure) continue;
    size_t camp = verdict.difference ? 1 : 0;
    while (verdict.difference && camp < leaders.size() && !end_alike(*leaders[camp], verdict.actual)) ++camp;
    if (camp == leaders.size()) {
      leaders.push_back(&verdict.actual);
      agreement.camps.emplace_back();
    }
    agreement.camps[camp].push_back(verdict.engine.to_string());
    if (verdict.actual.view != View::Whole) outside_camps.insert(camp);
  }
  if (outside_camps.size() < 2 || comparison.reference.engine != kOracleName) return agreement;
  const size_t camp = *outside_camps.begin();
  agreement.oracle_is_suspect = camp != 0 && camp == *outside_camps.rbegin() && leaders[camp]->finished();
  return agreement;
}

}  // namespace cilfuzz::compare
