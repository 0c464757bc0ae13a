// The outcome of comparing engines with the oracle on one program, and the rules that decide it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "oracles/verdict/difference.hpp"
#include "oracles/verdict/engine_spec.hpp"

namespace cilfuzz::verdict {

/// In rising order of weight.
enum class Conclusion : uint8_t { Agrees, Inconclusive, Differs };

/// "inconclusive"
std::string_view name_of(Conclusion conclusion);

/// What a program should do.
struct Reference {
  Observation expected;
  uint64_t steps = 0;
  /// One line for each rule that applied, saying where.
  std::vector<std::string> open_behaviour;
  std::vector<std::string> de_facto_behaviour;
  /// Which gave `expected`. The rest is the oracle's, whatever this is.
  std::string engine{kOracleName};
  /// If not, the oracle cannot run the program, and nothing says that it has one right result.
  bool is_understood = true;

  static auto fields(auto& self) {
    return std::tie(self.expected, self.steps, self.open_behaviour, self.de_facto_behaviour, self.engine,
                    self.is_understood);
  }
};

/// A native run that failed, repeated under Unicorn.
struct Replay {
  std::string engine;
  Observation actual;

  static auto fields(auto& self) { return std::tie(self.engine, self.actual); }
};

/// On one engine.
struct Verdict {
  std::string engine;  ///< As EngineSpec::to_string() gives it.
  Observation actual;
  std::optional<Difference> difference;
  std::string doubt;  ///< Why nothing follows from this run, if nothing does. Then there is no difference.
  std::optional<Replay> replay;

  Conclusion conclusion() const;
  /// "jit wrong-output: another number". It leaves out the engine's options and version.
  std::string signature() const;

  static auto fields(auto& self) {
    return std::tie(self.engine, self.actual, self.difference, self.doubt, self.replay);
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
Verdict weigh(const Reference& reference, std::string engine, bool follows_open_rules, Observation actual);

/// Adds the replay to a verdict with a difference. If the two runs do not fail alike, the difference becomes
/// DifferenceKind::Machine.
void weigh_replay(Verdict& verdict, const Reference& reference, Replay replay);

/// Of a verdict with a difference: where the runs part and how each ended, in indented lines.
std::string explain(const Verdict& verdict, const Reference& reference);

/// Runs that broke are not compared by their reasons, which each machine words in its own way.
bool end_alike(const Observation& first, const Observation& second);

}  // namespace cilfuzz::verdict
