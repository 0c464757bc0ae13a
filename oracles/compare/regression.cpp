#include "oracles/compare/regression.hpp"

#include <vector>

namespace cilfuzz::compare {
namespace {

/// Each with its line break, if it has one.
std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (; !text.empty(); text.remove_prefix(lines.back().size()))
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
  return lines;
}

/// `actual`, with each line put right that the baseline does not get right either. It ends where `actual`
/// does, unless the baseline gets nothing right from there on.
std::string without_old_faults(std::string_view expected, std::string_view baseline,
                               std::string_view actual) {
  const std::vector<std::string_view> right = lines_of(expected);
  const std::vector<std::string_view> before = lines_of(baseline);
  const std::vector<std::string_view> now = lines_of(actual);
  std::string text;
  for (size_t i = 0; i < right.size(); ++i) {
    const bool was_right = i < before.size() && before[i] == right[i];
    if (was_right && i >= now.size()) return text;
    text += was_right ? now[i] : right[i];
  }
  for (size_t i = right.size(); before.size() <= right.size() && i < now.size(); ++i) text += now[i];
  return text;
}

/// As if it had printed what it should.
Observation ending_of(Observation run, const Observation& expected) {
  if (run.outcome == Outcome::Unsupported) run.outcome = Outcome::Exited;
  run.output = expected.output;
  run.error_output = expected.error_output;
  return run;
}

}  // namespace

std::optional<Difference> find_regression(const Observation& expected, const Observation& baseline,
                                          const Observation& actual) {
  Observation judged = ending_of(actual, expected);
  judged.output = without_old_faults(expected.output, baseline.output, actual.output);
  judged.error_output = without_old_faults(expected.error_output, baseline.error_output, actual.error_output);

  const bool is_cut_off = judged.output != expected.output && expected.output.starts_with(judged.output);
  const bool ended_rightly =
      baseline.outcome != Outcome::Unsupported && !find_difference(expected, ending_of(baseline, expected));
  if (!is_cut_off && !ended_rightly) {
    judged.outcome = expected.outcome;
    judged.exit_code = expected.exit_code;
    judged.exception = expected.exception;
    if (judged.outcome == Outcome::UnhandledException) judged.exit_code = 1;
  } else if (actual.outcome == Outcome::Unsupported) {
    const std::optional<Difference> difference = find_difference(expected, judged);
    return Difference{DifferenceKind::WrongExitCode, difference ? difference->parting : std::nullopt};
  }
  return find_difference(expected, judged);
}

}  // namespace cilfuzz::compare
