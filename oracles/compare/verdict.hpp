// The outcome of comparing engines with the oracle on one program, and the rules that decide it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "oracles/compare/difference.hpp"
#include "oracles/compare/lineup.hpp"
#include "oracles/interpreter/rules.hpp"

namespace cilfuzz::compare {

using verdict::kOracleName;

/// In rising order of weight.
enum class Conclusion : uint8_t { Agrees, Inconclusive, Differs };

/// "inconclusive"
std::string_view name_of(Conclusion conclusion);

/// A rule of open or de facto behaviour that applied.
struct Mark {
  interpreter::Rule rule{};
  std::string text;  ///< One line, which also says where.

  static auto fields(auto& self) { return std::tie(self.rule, self.text); }
};

/// What a program should do.
struct Reference {
  Observation expected;
  uint64_t steps = 0;
  std::vector<Mark> open_behaviour;
  std::vector<Mark> de_facto_behaviour;
  /// Which gave `expected`. The rest is the oracle's, whatever this is.
  std::string engine{kOracleName};
  /// If not, the oracle cannot run the program, and nothing says that it has one right result.
  bool is_understood = true;
  /// The runtime that told the oracle the results of some library calls, if any did.
  std::optional<EngineSpec> lender;

  static auto fields(auto& self) {
    return std::tie(self.expected, self.steps, self.open_behaviour, self.de_facto_behaviour, self.engine,
                    self.is_understood, self.lender);
  }
};

/// The same program on a second engine.
struct SecondRun {
  EngineSpec engine;
  Observation actual;

  static auto fields(auto& self) { return std::tie(self.engine, self.actual); }
};

/// On one engine.
struct Verdict {
  EngineSpec engine;
  // See Runtime.
  std::string family;
  std::string version{verdict::version()};
  Observation actual;
  std::optional<Difference> difference;
  std::string doubt;  ///< Why nothing follows from this run, if nothing does. Then there is no difference.
  /// Of a run that failed on the real processor: the same under an emulator.
  std::optional<SecondRun> emulated;

  /// With a baseline, the difference is the first that the baseline does not have.
  std::optional<SecondRun> baseline;
  bool has_old_failure = false;  ///< Both are wrong, and the engine nowhere that the baseline is right.
  bool has_fix = false;          ///< The baseline is wrong somewhere that the engine is right.

  Conclusion conclusion() const;

  static auto fields(auto& self) {
    return std::tie(self.engine, self.family, self.version, self.actual, self.difference, self.doubt,
                    self.emulated, self.baseline, self.has_old_failure, self.has_fix);
  }
};

struct Comparison {
  Reference reference;
  /// Why the program can judge no engine: it has no single right result, or the oracle could not find it.
  std::string doubt;
  /// One for each engine, unless there is a doubt. If the oracle itself broke, the one verdict is on that.
  std::vector<Verdict> verdicts;

  /// The weightiest of them all. Open behaviour on which the engines agree is agreement.
  Conclusion conclusion() const;
  /// The first reason for which something is inconclusive, or nothing.
  std::string first_doubt() const;

  static auto fields(auto& self) { return std::tie(self.reference, self.doubt, self.verdicts); }
};

/// The oracle must have finished. A difference stands only once the program is known to be well defined.
Verdict weigh(const Reference& reference, const Runtime& engine, Observation actual,
              std::optional<SecondRun> baseline = {});

/// Adds the run under an emulator to a verdict with a difference. If the two do not fail alike, the
/// difference becomes DifferenceKind::Machine.
void weigh_emulated(Verdict& verdict, SecondRun emulated);

/// A failure of cilfuzz's own part of that name, and of no engine under test.
Verdict failure_of(std::string_view name, Observation broken);

}  // namespace cilfuzz::compare
