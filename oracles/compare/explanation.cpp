#include "oracles/compare/explanation.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "reference-runtime/support/text.hpp"

namespace cilfuzz::compare {
namespace {

std::string describe(const Parting& parting) {
  if (parting.actual.empty()) return "missing lines";
  if (parting.expected.empty()) return "extra lines";
  return without_numbers(parting.expected) == without_numbers(parting.actual) ? "another number"
                                                                              : "other text";
}

/// A message without the words that name a method or a place in one.
std::string masked(std::string_view message) {
  std::vector<std::string_view> words;
  ptrdiff_t open_brackets =
      0;  // Type arguments may hold spaces, and so may what follows the name of a wrapper.
  for (const std::string_view word : split(message, ' ')) {
    const bool goes_on =
        open_brackets > 0 || (word.starts_with('(') && !words.empty() && words.back() == "METHOD");
    const bool is_name =
        goes_on || word.find("::") != std::string_view::npos || word.find('`') != std::string_view::npos;
    if (!goes_on) words.push_back(is_name ? "METHOD" : word);
    for (const char letter : is_name ? word : "")
      open_brackets += letter == '<' || letter == '(' ? 1 : letter == '>' || letter == ')' ? -1 : 0;
  }
  return without_numbers(one_line(join(words, " ")));
}

std::string_view thrown(const Observation& run) {
  if (run.outcome != Outcome::UnhandledException) return "no exception";
  return run.exception.empty() ? "an exception" : std::string_view(run.exception);
}

/// At most a screen's width of a line, around the column that matters.
std::string excerpt(std::string_view line, size_t column) {
  constexpr size_t kBefore = 60;
  constexpr size_t kWidth = 100;
  if (line.empty()) return "(the output has ended)";
  const bool has_break = line.ends_with('\n');
  if (has_break) line.remove_suffix(1);
  if (line.empty()) return "(an empty line)";
  const auto character_start = [line](size_t at) {
    while (at > 0 && at < line.size() && (line[at] & 0xC0) == 0x80) --at;
    return std::min(at, line.size());
  };
  const size_t begin = character_start(line.size() > kWidth && column > kBefore ? column - kBefore : 0);
  const size_t end = character_start(begin + kWidth);
  const std::string_view tail = end < line.size() ? "..." : has_break ? "" : " (no line break)";
  return fmt::format("{}{}{}", begin > 0 ? "..." : "", one_line(line.substr(begin, end - begin)), tail);
}

std::string side_by_side(std::string_view reference, std::string_view expected, std::string_view engine,
                         std::string_view actual) {
  return fmt::format("    {1:{0}}  {2}\n    {3:{0}}  {4}\n", std::max(reference.size(), engine.size()),
                     reference, expected, engine, actual);
}

std::string explain(const Difference& difference, const Observation& expected, const Observation& actual,
                    std::string_view engine, std::string_view reference) {
  std::string text;
  if (const auto& parting = difference.parting) {
    text += fmt::format("  {} first parts at line {}, column {}:\n",
                        parting->on_error_output ? "error output" : "output", parting->line, parting->column);
    text += side_by_side(reference, excerpt(parting->expected, parting->column), engine,
                         excerpt(parting->actual, parting->column));
  }
  if (!expected.finished()) {
    text += fmt::format("  {}\n", actual.ending());
  } else if (expected.ending() != actual.ending() &&
             (actual.view == View::Whole || difference.kind != DifferenceKind::WrongOutput)) {
    text +=
        "  the runs end differently:\n" + side_by_side(reference, expected.ending(), engine, actual.ending());
  } else {
    return text;
  }
  return text + actual.details("    ");
}

std::string explain_emulated(const Verdict& verdict, const Reference& reference) {
  const Observation& expected = reference.expected;
  const Observation& actual = verdict.emulated->actual;
  const std::string engine = verdict.emulated->engine.to_string();
  const std::string opening = fmt::format("  replayed under Unicorn, {}", engine);
  if (actual.gave_up()) return fmt::format("{} is inconclusive: {}\n", opening, actual.ending());
  if (verdict.difference->kind != DifferenceKind::Machine) return opening + " fails in the same way\n";
  const std::optional<Difference> difference = find_difference(expected, actual);
  if (!difference) return fmt::format("{} agrees with {}\n", opening, reference.engine);
  return fmt::format("{} fails in another way:\n{}", opening,
                     explain(*difference, expected, actual, engine, reference.engine));
}

}  // namespace

std::string explain(const Verdict& verdict, const Reference& reference) {
  // A runtime's path, or a command, would push the lines apart.
  const bool is_long = verdict.actual.view != View::Whole && reference.engine == kOracleName;
  std::string text = explain(*verdict.difference, reference.expected, verdict.actual,
                             is_long ? verdict.family : verdict.engine.to_string(), reference.engine);
  if (verdict.emulated) text += explain_emulated(verdict, reference);
  if (verdict.baseline)
    text +=
        fmt::format("  the baseline, {}, is right there\n", one_line(verdict.baseline->engine.to_string()));
  return text;
}

std::string describe_symptom(const Verdict& verdict, const Reference& reference) {
  const auto kind_of = [&](const Observation& run) {
    const std::optional<Difference> difference = find_difference(reference.expected, run);
    return difference ? name_of(difference->kind) : "right";
  };
  switch (verdict.difference->kind) {
    case DifferenceKind::WrongOutput: return describe(*verdict.difference->parting);
    case DifferenceKind::WrongExitCode: return "another number";
    case DifferenceKind::WrongException:
      return masked(fmt::format("{} for {}", thrown(verdict.actual), thrown(reference.expected)));
    case DifferenceKind::EndlessLoop:
      return verdict.actual.view == View::Whole ? "out of fuel" : "endless output";
    case DifferenceKind::Machine:
      return fmt::format("{} on the CPU, {} under Unicorn", kind_of(verdict.actual),
                         kind_of(verdict.emulated->actual));
    default: return describe_breakage(verdict.actual);
  }
}

std::string summarize(const Verdict& verdict, const Reference& reference) {
  return fmt::format("{} {}: {}", verdict.family, name_of(verdict.difference->kind),
                     describe_symptom(verdict, reference));
}

std::string describe_breakage(const Observation& run) { return masked(run.reason); }

}  // namespace cilfuzz::compare
