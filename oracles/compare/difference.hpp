// How one observation differs from the one that the oracle made. Nothing here runs a program.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <tuple>

#include "oracles/verdict/observation.hpp"

namespace cilfuzz::compare {

using verdict::Observation;
using verdict::Outcome;
using verdict::View;

/// The first line at which two outputs differ.
struct Parting {
  bool on_error_output = false;
  size_t line = 0;    ///< From 1.
  size_t column = 0;  ///< In bytes, from 1.
  /// Each with its line break, if it has one. Empty where that output has ended.
  std::string expected;
  std::string actual;

  static auto fields(auto& self) {
    return std::tie(self.on_error_output, self.line, self.column, self.expected, self.actual);
  }
};

enum class DifferenceKind : uint8_t {
  WrongOutput,
  WrongExitCode,
  WrongException,  ///< One run ends in an unhandled exception, and the other in none or in another class.
  EndlessLoop,
  Fault,
  Assertion,
  Crash,
  Hang,
  Machine,  ///< The same code does one thing on the real CPU, and another under Unicorn.
};

/// "wrong-output"
std::string_view name_of(DifferenceKind kind);

struct Difference {
  DifferenceKind kind = DifferenceKind::WrongOutput;
  std::optional<Parting> parting;

  static auto fields(auto& self) { return std::tie(self.kind, self.parting); }
};

/// `expected` finished, and `actual` finished, broke or ran out of steps.
std::optional<Difference> find_difference(const Observation& expected, const Observation& actual);

/// A run that broke or ran out of steps, taken by itself.
Difference breakage_of(const Observation& actual);

/// Whether a run ended before the program did, and not for want of time.
bool stops_early(const Observation& expected, const Observation& actual);

/// Runs that broke are not compared by their reasons, which each machine words in its own way.
bool end_alike(const Observation& first, const Observation& second);

}  // namespace cilfuzz::compare
