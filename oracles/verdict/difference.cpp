#include "oracles/verdict/difference.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "oracles/verdict/text.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::verdict {
namespace {

std::string line_from(std::string_view text, size_t start) {
  const size_t end = text.find('\n', start);
  return std::string(text.substr(start, end == std::string_view::npos ? end : end + 1 - start));
}

/// A run that was cut short has not parted from the other merely by printing less.
std::optional<Parting> first_parting(std::string_view expected, std::string_view actual, bool cut_short) {
  if (cut_short ? expected.starts_with(actual) : expected == actual) return std::nullopt;
  const auto common = static_cast<size_t>(
      std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end()).first - expected.begin());
  const std::string_view same = expected.substr(0, common);
  const size_t start = same.rfind('\n') + 1;
  return Parting{.line = static_cast<size_t>(std::count(same.begin(), same.end(), '\n')) + 1,
                 .column = common - start + 1,
                 .expected = line_from(expected, start),
                 .actual = line_from(actual, start)};
}

std::optional<Parting> first_parting(const Observation& expected, const Observation& actual) {
  if (auto parting = first_parting(expected.output, actual.output, !actual.finished())) return parting;
  if (std::max(expected.view, actual.view) != View::Whole) return std::nullopt;
  auto parting = first_parting(expected.error_output, actual.error_output, !actual.finished());
  if (parting) parting->on_error_output = true;
  return parting;
}

std::string shape_of(const Parting& parting) {
  if (parting.actual.empty()) return "missing lines";
  if (parting.expected.empty()) return "extra lines";
  return without_numbers(parting.expected) == without_numbers(parting.actual) ? "another number"
                                                                              : "other text";
}

/// A message without the words that name a method or a place in one.
std::string shape_of(std::string_view message) {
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

/// Each runtime has its own way to write type arguments and nested classes.
std::string plain_name(std::string name) {
  name.erase(std::min(name.find_first_of("<["), name.size()));
  std::replace(name.begin(), name.end(), '+', '/');
  return name;
}

/// Whether a process that ended as `actual` did could have run a program that ends as `expected` does.
bool could_end_so(const Observation& expected, const Observation& actual, View view) {
  constexpr int32_t kVisibleBits = 0xFF;
  if (expected.outcome == Outcome::Exited) {
    return (actual.outcome == Outcome::Exited || actual.exit_code != 0) &&
           (expected.exit_code & kVisibleBits) == (actual.exit_code & kVisibleBits);
  }
  if (view == View::Command) {
    return actual.outcome == Outcome::UnhandledException ||
           (actual.outcome == Outcome::Exited && actual.exit_code != 0) ||
           (actual.outcome == Outcome::Crash && actual.reason.ends_with("SIGABRT"));
  }
  // A class that overrides ToString() keeps its name from being printed.
  return actual.outcome == Outcome::UnhandledException &&
         (expected.exception.empty() || actual.exception.empty() ||
          plain_name(expected.exception) == plain_name(actual.exception));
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

}  // namespace

std::string_view name_of(DifferenceKind kind) {
  switch (kind) {
    case DifferenceKind::WrongOutput: return "wrong-output";
    case DifferenceKind::WrongExitCode: return "wrong-exit-code";
    case DifferenceKind::WrongException: return "wrong-exception";
    case DifferenceKind::EndlessLoop: return "endless-loop";
    case DifferenceKind::Fault: return "fault";
    case DifferenceKind::Assertion: return "assertion";
    case DifferenceKind::Crash: return "crash";
    case DifferenceKind::Hang: return "hang";
    case DifferenceKind::Machine: break;
  }
  return "machine-difference";
}

Difference breakage_of(const Observation& actual) {
  const auto with_reason = [&](DifferenceKind kind) { return Difference{kind, {}, shape_of(actual.reason)}; };
  switch (actual.outcome) {
    case Outcome::OutOfSteps:
      return {DifferenceKind::EndlessLoop, {}, actual.view == View::Whole ? "out of fuel" : "endless output"};
    case Outcome::Fault: return with_reason(DifferenceKind::Fault);
    case Outcome::Assertion: return with_reason(DifferenceKind::Assertion);
    case Outcome::Crash: return with_reason(DifferenceKind::Crash);
    case Outcome::Hang: return with_reason(DifferenceKind::Hang);
    default: fail_invariant("only a run that broke is a difference by itself");
  }
}

std::optional<Difference> find_difference(const Observation& expected, const Observation& actual) {
  const View view = std::max(expected.view, actual.view);
  if (view != View::Whole && could_end_so(expected, actual, view)) {
    std::optional<Parting> parting = first_parting(expected.output, actual.output, false);
    return parting ? std::optional(Difference{DifferenceKind::WrongOutput, parting, shape_of(*parting)})
                   : std::nullopt;
  }
  std::optional<Parting> parting = first_parting(expected, actual);
  Difference difference;
  if (!actual.finished()) {
    difference = breakage_of(actual);
  } else if (thrown(expected) != thrown(actual)) {
    difference.kind = DifferenceKind::WrongException;
    difference.shape = shape_of(fmt::format("{} for {}", thrown(actual), thrown(expected)));
  } else if (parting) {
    difference.kind = DifferenceKind::WrongOutput;
    difference.shape = shape_of(*parting);
  } else if (expected.outcome == Outcome::Exited && expected.exit_code != actual.exit_code) {
    difference.kind = DifferenceKind::WrongExitCode;
    difference.shape = "another number";
  } else {
    return std::nullopt;
  }
  difference.parting = std::move(parting);
  return difference;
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

}  // namespace cilfuzz::verdict
