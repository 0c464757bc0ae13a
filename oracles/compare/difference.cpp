#include "oracles/compare/difference.hpp"

#include <algorithm>
#include <csignal>

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::compare {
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

/// None if there is no exception, and empty if its class is not known.
std::optional<std::string_view> thrown(const Observation& run) {
  if (run.outcome != Outcome::UnhandledException) return std::nullopt;
  return run.exception;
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
    // What a program writes to standard error can look like a runtime's last words.
    const bool may_be_misread =
        actual.exit_code != 0 &&
        (view == View::Command || expected.view != View::Whole || !expected.error_output.empty() ||
         actual.outcome != Outcome::UnhandledException);
    return (actual.outcome == Outcome::Exited || may_be_misread) &&
           (expected.exit_code & kVisibleBits) == (actual.exit_code & kVisibleBits);
  }
  if (view == View::Command) {
    return actual.outcome == Outcome::UnhandledException ||
           (actual.outcome == Outcome::Exited && actual.exit_code != 0) ||
           (actual.outcome == Outcome::Crash && actual.breakage.signal == SIGABRT);
  }
  // A class that overrides ToString() keeps its name from being printed.
  return actual.outcome == Outcome::UnhandledException &&
         (expected.exception.empty() || actual.exception.empty() ||
          plain_name(expected.exception) == plain_name(actual.exception));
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
  switch (actual.outcome) {
    case Outcome::OutOfSteps: return {DifferenceKind::EndlessLoop};
    case Outcome::Fault: return {DifferenceKind::Fault};
    case Outcome::Assertion: return {DifferenceKind::Assertion};
    case Outcome::Crash: return {DifferenceKind::Crash};
    case Outcome::Hang: return {DifferenceKind::Hang};
    default: fail_invariant("only a run that broke is a difference by itself");
  }
}

std::optional<Difference> find_difference(const Observation& expected, const Observation& actual) {
  const View view = std::max(expected.view, actual.view);
  if (view != View::Whole && could_end_so(expected, actual, view)) {
    std::optional<Parting> parting = first_parting(expected.output, actual.output, false);
    return parting ? std::optional(Difference{DifferenceKind::WrongOutput, parting}) : std::nullopt;
  }
  std::optional<Parting> parting = first_parting(expected, actual);
  Difference difference;
  if (!actual.finished()) {
    difference = breakage_of(actual);
  } else if (thrown(expected) != thrown(actual)) {
    difference.kind = DifferenceKind::WrongException;
  } else if (parting) {
    difference.kind = DifferenceKind::WrongOutput;
  } else if (expected.outcome == Outcome::Exited && expected.exit_code != actual.exit_code) {
    difference.kind = DifferenceKind::WrongExitCode;
  } else {
    return std::nullopt;
  }
  difference.parting = std::move(parting);
  return difference;
}

bool stops_early(const Observation& expected, const Observation& actual) {
  return expected.outcome == Outcome::Exited && actual.outcome != Outcome::LimitExceeded &&
         (actual.outcome != Outcome::Exited || (expected.exit_code == 0 && actual.exit_code != 0));
}

bool end_alike(const Observation& first, const Observation& second) {
  if (first.outcome != second.outcome) return false;
  if (first.finished()) return !find_difference(first, second);
  // One whose process died has lost output.
  return first.output.starts_with(second.output) || second.output.starts_with(first.output);
}

}  // namespace cilfuzz::compare
